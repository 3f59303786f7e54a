package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
)

// Applied returns a snapshot as the operator would have left it. In files, a StorageCluster that comes without
// its CephCluster gets its children. Any CephCluster gets the record by which the gate tells what an edit changes.
func Applied(snapshot pipeline.Snapshot, options pipeline.Options) pipeline.Snapshot {
	for _, cluster := range snapshot.Clusters {
		out := pipeline.Run(snapshot, cluster, pipeline.Options{}.OrFromStatus(cluster))
		live := out.Live.Cluster()
		switch {
		case live == nil && snapshot.Offline:
			out = pipeline.Run(snapshot, cluster, options.OrFromStatus(cluster))
			out.Orders.Paused = false
			snapshot.Put(gate.Decide(snapshot, out).Granted.Children...)
			snapshot.LabelRacks(out)
		case live != nil && live.Annotations[gate.AnnotationGranted] == "":
			if granted := gate.Decide(snapshot, out).Granted.Children.Cluster(); granted != nil {
				recorded := rook.Copy(out.Live.ClusterDocument())
				recorded.SetAnnotations(labels.Merge(live.Annotations, labels.Set{gate.AnnotationGranted: granted.Annotations[gate.AnnotationGranted]}))
				snapshot.Rook = slices.Clone(snapshot.Rook)
				snapshot.Rook[slices.Index(snapshot.Rook, out.Live.ClusterDocument())] = recorded
			}
		}
	}
	return snapshot
}
