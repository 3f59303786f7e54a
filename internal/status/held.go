package status

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

const (
	maxHeldFields  = 16
	maxHeldMessage = 2 * maxMessage
)

func (in Input) held() []ocsv1.HeldChange {
	var list []ocsv1.HeldChange
	for _, hold := range in.Holds {
		change := hold.Status()
		change.Message, change.Fields = text.Truncate(change.Message, maxHeldMessage), nil
		for _, field := range hold.Fields[:min(len(hold.Fields), maxHeldFields)] {
			change.Fields = append(change.Fields, text.Truncate(field, maxMessage))
		}
		list = append(list, change)
	}
	return list
}

// unmet is why Ceph does not run what the spec asks for: something that needs a person, or only time.
// A change that comes from the operator is not the user's wish, and leaves the cluster ready.
func (in Input) unmet() (stalled, waiting verdict) {
	for _, change := range in.held() {
		switch why := (verdict{change.Reason, change.Message}); {
		case change.Source == ocsv1.SourceOperator:
		case change.Reason != string(finding.RolloutQueued) && change.Reason != string(finding.OutsideWindow):
			stalled = cmp.Or(stalled, why)
		default:
			waiting = cmp.Or(waiting, why)
		}
	}
	return stalled, waiting
}

func (in Input) changeHeld() metav1.Condition {
	var why verdict
	if held := in.held(); len(held) > 0 {
		why = verdict{held[0].Reason, held[0].Message}
	}
	return in.flag(ocsv1.ConditionChangeHeld, why, true)
}
