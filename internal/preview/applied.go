package preview

import (
	"slices"

	"github.com/roost-operator/roost/internal/pipeline"
)

// Applied returns files as a cluster would have them: a StorageCluster that comes without its CephCluster gets its children.
func Applied(snapshot pipeline.Snapshot, options pipeline.Options) pipeline.Snapshot {
	if !snapshot.Offline {
		return snapshot
	}
	for _, cluster := range snapshot.Clusters {
		if out := pipeline.Run(snapshot, cluster, options.OrFromStatus(cluster)); out.Live.Cluster() == nil {
			snapshot.Rook = slices.Concat(snapshot.Rook, out.Children)
			snapshot.LabelRacks(out)
		}
	}
	return snapshot
}
