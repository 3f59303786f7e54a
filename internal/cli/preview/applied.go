package preview

import (
	"fmt"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
)

// Applied returns a snapshot as the operator would have left it. In files, a StorageCluster that comes without
// its CephCluster gets its resources. Any CephCluster gets the record by which the gate tells what an edit changes.
func Applied(observed snapshot.Snapshot, options desired.Options) (snapshot.Snapshot, error) {
	for _, cluster := range observed.Clusters {
		state := desired.Compute(observed, cluster, desired.Options{}.OrFromStatus(cluster))
		var decision gate.Decision
		switch exists := state.Live.Cluster() != nil; {
		case !exists && observed.Offline:
			state = desired.Compute(observed, cluster, options.OrFromStatus(cluster))
			// A dump shows that nothing was made from a spec with an error. A manifest may have run before.
			if state.Resources == nil && !state.Inactive && !observed.AllVolumes {
				if state.Draft == nil {
					return observed, fmt.Errorf("the StorageCluster %s to compare with has an error, so Roost cannot "+
						"tell what runs; use a dump or the last manifest that was applied: %s", cluster.GetName(),
						state.Findings[0].Message)
				}
				state = *state.Draft
			}
			state.Directives.Paused = false
			decision = gate.Decide(observed, state)
			observed.Put(decision.Accepted.Resources...)
			observed.LabelRacks(state.Topology.NewRacks)
		case exists && state.Record.CephImage == "":
			decision = gate.Decide(observed, state)
		}
		if decision.Record != nil {
			observed.PutRecord(cluster.GetNamespace(), *decision.Record)
		}
	}
	return observed, nil
}
