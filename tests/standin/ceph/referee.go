package ceph

import (
	"fmt"
	"slices"
	"time"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
)

// The referee knows which plans were approved, and nothing of how Roost decides.

func (r *Rook) violation(format string, args ...any) {
	if what := fmt.Sprintf(format, args...); !slices.Contains(r.state.Violations, what) {
		r.state.Violations = append(r.state.Violations, what)
	}
}

// noteApprovals remembers them, since an operation may be gone by the time its last write is seen.
func (r *Rook) noteApprovals(operations []opsv1.StorageOperation) {
	active := 0
	for _, op := range operations {
		if op.Status.Phase.Active() {
			active++
		}
		if plan := op.Status.Plan; plan != nil && plan.Hash == op.Spec.ApprovedPlan {
			for _, osd := range plan.OSDs {
				r.approved[osd.UUID] = osd.Method
				r.lossConfirmed[osd.UUID] = slices.Contains(op.Spec.ConfirmDataLoss, osd.UUID)
			}
		}
	}
	if active > 1 {
		r.violation("%d operations run at once", active)
	}
}

func (r *Rook) judgeChange(osd *OSD, verb string) {
	if r.approved[osd.UUID] == "" {
		r.violation("osd.%d is %s, and no approved plan has its disk", osd.ID, verb)
	}
}

func (r *Rook) judgeMarkOut(osd *OSD) {
	r.judgeChange(osd, "marked out")
	for _, other := range r.state.OSDs {
		if other != osd && osd.Up && other.Up && !other.In && other.pgs() > 0 {
			r.violation("osd.%d is marked out while osd.%d is being drained", osd.ID, other.ID)
		}
	}
}

// judgeStop goes by Ceph's last answer, because any disk may fail or come back just after it.
func (r *Rook) judgeStop(osd *OSD) {
	r.judgeChange(osd, "stopped")
	if time.Since(r.answered[osd.UUID]) > time.Minute {
		r.violation("osd.%d is stopped, and Ceph has said nothing of it for a minute", osd.ID)
	}
	if !r.drained[osd.UUID] && r.approved[osd.UUID] == opsv1.Drain {
		r.violation("osd.%d is stopped before it is drained", osd.ID)
	}
	if osd.pgs() > 0 && !r.said[answer{osd.UUID, "ok-to-stop"}] {
		r.violation("osd.%d is stopped, and Ceph has not said ok-to-stop", osd.ID)
	}
}

func (r *Rook) judgeDestruction(osd *OSD, verb string, forced bool) {
	r.judgeChange(osd, verb)
	if osd.Up {
		r.violation("osd.%d is %s while it is up", osd.ID, verb)
	}
	if (forced || !r.said[answer{osd.UUID, "safe-to-destroy"}]) && !r.lossConfirmed[osd.UUID] {
		r.violation("osd.%d is %s, and Ceph has not said safe-to-destroy", osd.ID, verb)
	}
}
