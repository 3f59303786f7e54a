package gate

import (
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// Forecast is Decide for the CLI. It takes the reason why a rollout or a deletion waits from the status, because that
// reason depends on the time and on objects that a snapshot lacks.
func Forecast(observed snapshot.Snapshot, state desired.State) Decision {
	return Decide(observed, state).Forecast()
}

// Forecast is the function Forecast for a caller that has the decision already.
func (d Decision) Forecast() Decision {
	state := d.evaluator.desired
	d.Holds = slices.Clone(d.Holds)
	if state.PlainRook {
		return d
	}
	if state.Cluster.DeletionTimestamp != nil {
		d.Holds = append(d.Holds, Hold{
			Source: ocsv1.SourceDeletion,
			Why: finding.New(finding.Warning, finding.DeletionBlocked, "metadata.deletionTimestamp",
				"This StorageCluster is being deleted, so no edit reaches Ceph."),
		})
	}
	for _, stored := range spec.Held(state.Raw) {
		for i, hold := range d.Holds {
			why := &d.Holds[i].Why
			if hold.Source == stored.Source && hold.Plan == stored.Plan &&
				(why.Reason == finding.RolloutQueued || why.Reason == finding.DeletionBlocked) {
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
