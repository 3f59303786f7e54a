// Package gate stands between deciding and applying: it says which part of an outcome may be written now.
// Like the pipeline it has no client and no clock, and both the operator and the CLI call it.
package gate

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

const maxApproval = 64

// Decision is what may be written, and what waits.
type Decision struct {
	// Granted has the racks and the children to write, CephCluster first. It has no children if nothing may be written.
	Granted pipeline.Outcome
	// Remove are the live children to delete.
	Remove rook.Children
	Holds  []Hold
	// Approved is the plan that these writes begin to carry out, if there is one.
	Approved string
	// StartsTurn and EndsTurn say that the cluster takes its turn to restart, or gives it up. Only At sets them.
	StartsTurn, EndsTurn bool

	judge   *judge
	granted state
	found   finding.List
	// rollout is the operator's change, if there is one that needs no further approval.
	rollout *rollout
}

// judge is what a decision is made from.
type judge struct {
	snapshot pipeline.Snapshot
	// asked is the outcome of the whole of spec, under the operator's settings as they are now.
	asked  pipeline.Outcome
	spec   map[string]any
	record Record
	last   state
	// takeover says that the children are still as ocs-operator left them.
	takeover bool
	withheld withheld
}

// Decide grants what is safe or approved of the user's own edit. A change that comes from the operator stays held until At gives it its turn.
func Decide(snapshot pipeline.Snapshot, out pipeline.Outcome) Decision {
	j := &judge{snapshot: operatorsView(snapshot), asked: out}
	d := Decision{judge: j}
	if out.PlainRook || out.Waiting || out.Held != nil {
		return d
	}
	if cluster := out.Live.Cluster(); cluster != nil {
		j.record, j.takeover = ReadRecord(cluster.Annotations), !pipeline.Managed(cluster)
	}
	j.spec = specOf(out.Raw)
	if j.last = j.lastGranted(); out.Children == nil || out.Cluster.DeletionTimestamp != nil {
		return d
	}
	d.granted = d.decideEdit()
	d.decideRollout()
	if out.Orders.Paused && (out.Live.Cluster() == nil || !same(j.last.children, d.granted.children)) {
		d.Holds = append(d.Holds, j.paused(j.hold(ocsv1.SourceEdit, j.weigh(j.last, d.granted))))
	}
	if !j.takeover && !out.Orders.Paused {
		d.grant(d.granted)
	}
	return d
}

// operatorsView leaves out the pods that only the CLI sees, so that both come to the same plan.
func operatorsView(snapshot pipeline.Snapshot) pipeline.Snapshot {
	if snapshot.AllPods {
		snapshot.AllPods, snapshot.Pods = false, slices.DeleteFunc(slices.Clone(snapshot.Pods), func(pod corev1.Pod) bool {
			_, ceph := rook.KindOf(pod.Labels)
			return !ceph && pod.Labels[rook.LabelApp] != rook.OperatorApp
		})
	}
	return snapshot
}

func (j *judge) manual() bool {
	return j.asked.Cluster.Spec.Rollout.Strategy == ocsv1.RolloutManual && j.asked.Live.Cluster() != nil
}

func (d *Decision) decideEdit() state {
	j := d.judge
	whole := j.edited(j.spec)
	if whole.children == nil {
		// The spec is valid only under the operator's new settings, so it brings them along.
		whole = j.render(j.spec, j.asked.Options)
	}
	if same(j.last.children, whole.children) {
		return whole
	}
	s := j.weigh(j.last, whole)
	if !j.manual() {
		if len(s.harms) == 0 {
			return j.overtaking(whole)
		}
		if rest := j.weigh(j.safePart(whole), whole); len(rest.harms) > 0 {
			s = rest
		}
	}
	hold := j.hold(ocsv1.SourceEdit, s)
	if j.approves(hold) {
		return d.release(hold, whole)
	}
	if s.from = j.overtaking(s.from); hold.Plan != "" {
		hold.Plan = j.planHash(s)
	}
	d.Holds = append(d.Holds, j.awaitingApproval(hold))
	return s.from
}

// overtaking spends an approval that is still unused when an edit goes through without it. Its plan might otherwise come again, long after.
func (j *judge) overtaking(s state) state {
	if !same(j.last.children, s.children) {
		s.approval = cmp.Or(text.Truncate(j.asked.Orders.Approved, maxApproval), s.approval)
	}
	return s
}

// release keeps the harm in sight, for whoever reviews an edit that comes with its approval.
func (d *Decision) release(hold Hold, to state) state {
	for _, harm := range hold.Harms {
		harm.Severity, harm.Message = finding.Warning, "Approved as plan "+hold.Plan+": "+harm.Message
		d.found = append(d.found, harm)
	}
	to.approval, to.released = hold.Plan, true
	return to
}

// grant makes a state the one to write.
func (d *Decision) grant(s state) {
	j := d.judge
	d.granted, d.Granted, d.Remove = s, s.out, j.removals(s)
	if s.released {
		d.Approved = s.approval
	}
	document := rook.Copy(s.children.ClusterDocument())
	cluster := rook.Children{document}.Cluster()
	cluster.Annotations = labels.Merge(cluster.Annotations, labels.Set{AnnotationGranted: j.recordOf(s).String()})
	if since := RollingSince(j.asked.Live); since != "" {
		cluster.Annotations[AnnotationRolling] = since
	}
	d.Granted.Children = append(rook.Children{document}, s.children[1:]...)
}

// Eventual is the outcome that the operator writes in time, without another edit or approval.
// Where it writes nothing at all for now, it is the one that the spec asks for.
func (d Decision) Eventual() pipeline.Outcome {
	s := d.granted
	if d.rollout != nil {
		s = d.rollout.to
	} else if s.children == nil || d.judge.takeover {
		return d.judge.asked
	}
	s.out.Children = s.children
	return s.out
}

// FindingsBeside returns the findings of the outcome and of a check of its fit, with those about what is held and what is left to do.
func (d Decision) FindingsBeside(fit finding.List) finding.List {
	j := d.judge
	found := slices.Clone(d.found)
	var plans []string
	for _, h := range d.Holds {
		if found = append(append(found, h.Harms...), h.Why); h.Plan != "" {
			plans = append(plans, h.Plan)
		}
	}
	if approved := j.asked.Orders.Approved; len(plans) > 0 && !slices.Contains(append(plans, "", j.record.Approval, d.granted.approval), approved) {
		found.Add(finding.Warning, finding.ApprovalMismatch, spec.AnnotationPath(ocsv1.AnnotationApprove),
			"The approval names %q, and the plan that is held is %s. A plan gets another hash whenever it changes.", approved, plans[0])
	}
	has := func(reason finding.Reason) bool {
		return slices.ContainsFunc(found, func(f finding.Finding) bool { return f.Reason == reason })
	}
	if j.asked.Orders.Paused && !has(finding.Paused) {
		found = append(found, j.paused(Hold{}).Why)
	}
	if d.granted.children != nil {
		found = append(found, j.leftovers(d.granted)...)
	}
	// The pipeline's warning says less than the harm of the same name.
	own := slices.DeleteFunc(slices.Clone(j.asked.Findings), func(f finding.Finding) bool { return f.Reason == finding.DataWillMove && has(f.Reason) })
	// The gate's own word on a stranded daemon is the one that goes with the plan.
	fit = slices.DeleteFunc(slices.Clone(fit), func(f finding.Finding) bool {
		return slices.ContainsFunc(found, func(harm finding.Finding) bool {
			return harm.Reason == f.Reason && harm.Daemon == f.Daemon && harm.Field == f.Field
		})
	})
	return slices.Concat(own, found, fit).Sorted()
}

func (j *judge) paused(h Hold) Hold {
	const what = "This cluster is paused, so Roost writes nothing to its Ceph."
	why := finding.New(finding.Warning, finding.Paused, spec.AnnotationPath(ocsv1.AnnotationPaused), what)
	if h.Plan = ""; h.Source != "" {
		why.Message = h.subject() + " waits. " + what
	}
	h.Harms = nil
	return h.Waiting(why, Annotate(j.asked.Cluster, ocsv1.AnnotationPaused+"-"))
}
