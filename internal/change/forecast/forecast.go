// Package forecast tells the CLI and the webhook what the operator will do.
package forecast

import (
	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// Of is the gate's decision, with the reason why a rollout or a deletion waits.
func Of(observed snapshot.Snapshot, state desired.State) gate.Decision {
	d := gate.Decide(observed, state)
	if state.PlainRook {
		return d
	}
	if state.Cluster.DeletionTimestamp != nil {
		d.Holds = append(d.Holds, deletion(observed, state))
	}
	// The operator's own reason is better, because it depends on the time and on objects that a snapshot lacks.
	for _, stored := range spec.Held(state.Raw) {
		for i, hold := range d.Holds {
			why := &d.Holds[i].Why
			if hold.Source == stored.Source && hold.Plan == stored.Plan &&
				(why.Reason == finding.RolloutQueued || hold.Source == ocsv1.SourceDeletion) {
				why.Reason = finding.Reason(stored.Reason)
				why.Message = stored.Message
				if why.Reason == finding.RolloutStopped || why.Reason == finding.NotHealthy {
					why.Severity = finding.Warning
				}
			}
		}
	}
	return d
}

func deletion(observed snapshot.Snapshot, state desired.State) gate.Hold {
	if step := teardown.Next(teardown.FromSnapshot(observed, state)); step.Hold != nil {
		return *step.Hold
	}
	return gate.Hold{
		Source: ocsv1.SourceDeletion,
		Why: finding.New(finding.Warning, finding.DeletionBlocked, "metadata.deletionTimestamp",
			"This StorageCluster is being deleted, so no edit reaches Ceph. If that lasts, its status names the "+
				"buckets, snapshots or data that the operator waits for."),
	}
}
