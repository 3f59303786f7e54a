package status

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

const (
	maxHeldFields  = 16
	maxHeldMessage = 2 * maxMessage
)

func (in Input) held() []ocsv1.HeldChange {
	var list []ocsv1.HeldChange
	for _, hold := range in.Holds {
		change := hold.Status()
		change.Message = text.Truncate(change.Message, maxHeldMessage)
		change.Fields = nil
		for _, field := range hold.Fields[:min(len(hold.Fields), maxHeldFields)] {
			change.Fields = append(change.Fields, text.Truncate(field, maxMessage))
		}
		list = append(list, change)
	}
	return list
}

// pendingChanges returns why Ceph does not run what the spec asks for: a cause that needs a person, or one that only
// needs time. A change that comes from the operator leaves the cluster Ready.
func (in Input) pendingChanges() (stalled, waiting cause) {
	for _, change := range in.held() {
		switch why := (cause{change.Reason, change.Message}); {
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
	var why cause
	if held := in.held(); len(held) > 0 {
		why = cause{held[0].Reason, held[0].Message}
	}
	return in.flag(ocsv1.ConditionChangeHeld, why, true)
}
