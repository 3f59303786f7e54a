package gate

import (
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// Foresee is Decide for a caller that is not the operator. For what a rollout or a deletion
// waits for, which depends on the time and on much that is not in a snapshot, it takes the word of the status.
func Foresee(snapshot pipeline.Snapshot, out pipeline.Outcome) Decision {
	return Decide(snapshot, out).Foreseen()
}

// Foreseen is Foresee for a caller that has the decision.
func (d Decision) Foreseen() Decision {
	out := d.judge.asked
	if d.Holds = slices.Clone(d.Holds); out.PlainRook {
		return d
	}
	if out.Cluster.DeletionTimestamp != nil {
		d.Holds = append(d.Holds, Hold{Source: ocsv1.SourceDeletion, Why: finding.New(finding.Warning, finding.DeletionBlocked, "metadata.deletionTimestamp",
			"This StorageCluster is being deleted, so no edit reaches Ceph.")})
	}
	for _, stored := range spec.Held(out.Raw) {
		for i, hold := range d.Holds {
			if why := &d.Holds[i].Why; hold.Source == stored.Source && hold.Plan == stored.Plan && (why.Reason == finding.RolloutQueued || why.Reason == finding.DeletionBlocked) {
				if why.Reason, why.Message = finding.Reason(stored.Reason), stored.Message; why.Reason == finding.RolloutStopped || why.Reason == finding.NotHealthy {
					why.Severity = finding.Warning
				}
			}
		}
	}
	return d
}
