package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/rook"
)

// Applied returns a snapshot as the operator would have left it. In files, a StorageCluster that comes without
// its CephCluster gets its resources. Any CephCluster gets the record by which the gate tells what an edit changes.
func Applied(observed snapshot.Snapshot, options desired.Options) snapshot.Snapshot {
	for _, cluster := range observed.Clusters {
		state := desired.Compute(observed, cluster, desired.Options{}.OrFromStatus(cluster))
		live := state.Live.Cluster()
		switch {
		case live == nil && observed.Offline:
			state = desired.Compute(observed, cluster, options.OrFromStatus(cluster))
			state.Directives.Paused = false
			observed.Put(gate.Decide(observed, state).Accepted.Resources...)
			observed.LabelRacks(state.Topology.NewRacks)
		case live != nil && live.Annotations[gate.AnnotationAccepted] == "":
			if accepted := gate.Decide(observed, state).Accepted.Resources.Cluster(); accepted != nil {
				recorded := rook.Copy(state.Live.ClusterDocument())
				recorded.SetAnnotations(labels.Merge(live.Annotations, labels.Set{
					gate.AnnotationAccepted: accepted.Annotations[gate.AnnotationAccepted],
				}))
				observed.Rook = slices.Clone(observed.Rook)
				observed.Rook[slices.Index(observed.Rook, state.Live.ClusterDocument())] = recorded
			}
		}
	}
	return observed
}
