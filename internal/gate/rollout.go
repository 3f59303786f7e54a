package gate

import (
	"cmp"
	"slices"
	"time"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// rollout is a change that comes from the operator: from its version, its flags, or what it reads off the nodes.
type rollout struct {
	to       state
	hold     Hold
	approved bool
}

// Turn is what a rollout waits for.
type Turn struct {
	Now time.Time
	// Trouble is why this cluster is not healthy. It is empty if it is.
	Trouble string
	// Ahead is another cluster that has the turn. Only a decision that is Queued needs it.
	Ahead *Rolling
}

// Rolling is a cluster that has the turn.
type Rolling struct {
	Namespace, CephCluster string
	Failed                 bool
}

// RollingSince is empty unless a namespace's Ceph has the turn.
func RollingSince(live rook.Children) string {
	if cluster := live.Cluster(); cluster != nil {
		return cluster.Annotations[AnnotationRolling]
	}
	return ""
}

func (d *Decision) decideRollout() {
	j := d.judge
	next := j.render(d.granted.spec, j.asked.Options)
	if next.approval, next.released = d.granted.approval, d.granted.released; next.children == nil {
		return
	}
	d.granted = j.withCSIKeys(d.granted, next)
	if !j.takeover && onlyCountsGrow(d.granted.children, next.children) {
		d.granted = next
		return
	}
	s, source := j.weigh(d.granted, next), ocsv1.SourceOperator
	if j.takeover {
		source = ocsv1.SourceTakeover
	}
	hold := j.hold(source, s)
	approved := j.approves(hold)
	if approved {
		next, hold.Harms = d.release(hold, next), nil
	}
	switch {
	case !approved && (j.takeover || len(s.harms) > 0 || j.manual()):
		d.Holds = append(d.Holds, j.awaitingApproval(hold))
	case !j.takeover && !s.site.MayServe():
		// A Ceph that has never come up serves nobody, and may need this very change.
		d.granted = next
	case j.asked.Orders.Paused:
		d.rollout, d.Holds = &rollout{next, hold, approved}, append(d.Holds, j.paused(hold))
	default:
		d.rollout = &rollout{next, hold, approved}
		d.Holds = append(d.Holds, hold.Waiting(finding.New(finding.Info, finding.RolloutQueued, "spec.rollout", "%s waits for its turn.", hold.subject()), nil))
	}
}

// onlyCountsGrow is true of equal children, and of the mons and mgrs that a small cluster gets as nodes join.
// Anything else is taken to restart something, even where Roost cannot say what.
func onlyCountsGrow(from, to rook.Children) bool {
	was, now := from.Cluster(), to.Cluster()
	if was.Spec.Mon.Count < now.Spec.Mon.Count || was.Spec.Mgr.Count < now.Spec.Mgr.Count {
		from = append(rook.Children{rook.Copy(from.ClusterDocument())}, from[1:]...)
		grown := from.Cluster()
		grown.Spec.Mon.Count, grown.Spec.Mgr.Count = now.Spec.Mon.Count, now.Spec.Mgr.Count
	}
	return same(from, to)
}

// Queued reports whether a rollout needs nothing but its turn.
func (d Decision) Queued() bool { return d.rollout != nil && !d.judge.asked.Orders.Paused }

// At ends a rollout that is done, or starts a queued one if it is its turn.
func (d Decision) At(turn Turn) Decision {
	j := d.judge
	since := RollingSince(j.asked.Live)
	if since != "" && !j.asked.Waiting {
		// The next change has to queue like any other.
		if d.EndsTurn = turn.Trouble == "" && j.written(); d.EndsTurn {
			return d
		}
		d.found = append(slices.Clip(d.found), finding.New(finding.Info, finding.RolloutInProgress, "spec.rollout",
			"This cluster has had the turn since %s, and no other starts until it is healthy (%s).", since, cmp.Or(turn.Trouble, "ChildrenNotWritten")))
	}
	if !d.Queued() {
		return d
	}
	d.Holds = slices.Clone(d.Holds[:len(d.Holds)-1])
	if hold, waits := j.waitFor(turn, *d.rollout, since != ""); waits {
		d.Holds = append(d.Holds, hold)
		return d
	}
	d.grant(d.rollout.to)
	if d.rollout, d.StartsTurn = nil, since == ""; d.StartsTurn {
		d.Granted.Children.Cluster().Annotations[AnnotationRolling] = turn.Now.UTC().Format(time.RFC3339)
	}
	return d
}

// written reports whether every child is as it was granted.
func (j *judge) written() bool {
	return j.last.children != nil && !slices.ContainsFunc(j.last.children, func(child rook.Object) bool {
		live := j.asked.Live.Find(child)
		return live == nil || pipeline.SpecHash(live) != pipeline.SpecHash(child)
	})
}

// waitFor lets a cluster that has the turn take the next change while unhealthy, and a failed one at any time. That is how it is rolled back.
func (j *judge) waitFor(turn Turn, r rollout, hasTurn bool) (Hold, bool) {
	wait := func(severity finding.Severity, reason finding.Reason, field string, release []string, format string, args ...any) (Hold, bool) {
		return r.hold.Waiting(finding.New(severity, reason, field, "%s "+format, append([]any{r.hold.subject()}, args...)...), release), true
	}
	ahead := cmp.Or(turn.Ahead, &Rolling{})
	takeAway := []string{"kubectl", "-n", ahead.Namespace, "annotate", "cephcluster", ahead.CephCluster, AnnotationRolling + "-"}
	switch opens := spec.NextWindow(&j.asked.Cluster.Spec, turn.Now); {
	case ahead.Failed:
		return wait(finding.Warning, finding.RolloutStopped, "spec.rollout", takeAway,
			"waits, because the cluster in %s has failed during its own rollout. Mend that one, undo the operator's change, or take its turn away.", ahead.Namespace)
	case !opens.IsZero() && (!hasTurn || !HasFailed(j.asked.Raw)):
		return wait(finding.Info, finding.OutsideWindow, "spec.rollout.maintenanceWindows", nil,
			"waits for the maintenance window that opens on %s.", opens.Format("Monday 2006-01-02 at 15:04 MST"))
	case turn.Trouble != "" && !r.approved && !hasTurn:
		return wait(finding.Warning, finding.NotHealthy, "spec.rollout", j.approvalOf(r.hold),
			"waits until this cluster is healthy (%s). To start it all the same, approve plan %s.", turn.Trouble, r.hold.Plan)
	case turn.Ahead != nil:
		return wait(finding.Info, finding.RolloutQueued, "spec.rollout", takeAway,
			"waits until the cluster in %s has finished its own rollout and is healthy. Only if it never will, take its turn away.", ahead.Namespace)
	default:
		return Hold{}, false
	}
}
