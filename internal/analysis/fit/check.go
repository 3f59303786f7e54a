package fit

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/analysis/restart"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/storageclass"
	"github.com/roost-operator/roost/pkg/text"
)

// maxPods bounds the time of a check, which grows with the square of the pods to place.
const maxPods = 10_000

// Report is whether the daemons of a model fit.
type Report struct {
	Findings finding.List
	// Verdict is about the daemons that are new, restarting or waiting. It is empty if nothing could be checked.
	Verdict schedule.Verdict
	// Short has the pods without a node, by names such as "mon", "osd (device set data)" and "mon, existing".
	Short map[string]schedule.Tally
	// Daemons are those that exist and those to come, each on its node in one of the ways that things can go.
	Daemons []Daemon
	// Worst is the same in the way that leaves the most without a node. Only Move sets it.
	Worst []Daemon
	// CannotReschedule counts the running daemons that would stay Pending if their pods were deleted.
	CannotReschedule map[daemon.Kind]int
}

// Check places the daemons that are new, restarting or waiting, and tries the running ones as if each were deleted.
func (m *ClusterModel) Check() Report {
	if m.NodesUnknown || len(m.Modelled) == 0 {
		return Report{}
	}
	b, restarts := m.podsToSchedule()
	if pods := b.size(); pods > maxPods {
		return Report{Findings: finding.List{finding.New(finding.Info, finding.NotChecked, spec.FieldOSDGroups,
			"There are %d pods to place, and Roost checks the fit of at most %d.", pods, maxPods)}}
	}
	sim := m.simulator(m.lowestPriority())
	result := sim.Solve(b.workloads)
	stuck, cannotReschedule := b.checkRunning(sim, restarts)
	b, result, evictions := b.withEvictions(result)
	report := Report{
		Verdict:          result.Verdict(),
		Short:            map[string]schedule.Tally{},
		Daemons:          b.model.daemons(b, result.Example),
		CannotReschedule: cannotReschedule,
	}
	for key, short := range result.Groups {
		report.Short[key] = short.Tally
	}
	report.Findings = slices.Concat(b.shortfalls(result), evictions, stuck, b.unchecked(),
		m.checkProvisioners()).Sorted()
	report.Findings = m.withTriedFixes(report.Findings, b.size())
	return report
}

// podsToSchedule returns the pods that need a node, and the restarts among them by the name of the old pod.
func (m *ClusterModel) podsToSchedule() (*batch, map[string]restart.Restart) {
	b, restarts := m.newBatch(), map[string]restart.Restart{}
	for _, r := range m.Restarts() {
		restarts[r.Pod.Name] = r
	}
	for n := range m.Instances {
		i := &m.Instances[n]
		r, restarting := restarts[i.Pod.Name]
		if replaced, surges := rook.Replaces(r.Before, r.After); replaced {
			b.addReplacement(i, r.After, surges)
		} else if i.Node() == "" || restarting {
			b.addExisting(i, rook.Surges(i.Daemon))
		}
	}
	b.addNew()
	return b, restarts
}

// Restarts returns the daemons that Rook would restart for the subject. An OSD whose volume cannot grow is not told a
// new size.
func (m *ClusterModel) Restarts() []restart.Restart {
	var restarts []restart.Restart
	for _, r := range restart.Predict(m.Live, m.Modelled, m.Restartable()) {
		if r.Daemon == daemon.OSD && len(r.After.Claims) > 0 {
			class := storageclass.Find(m.observed.StorageClasses, r.After.Claims[0].StorageClassName)
			if class != nil && !ptr.Deref(class.AllowVolumeExpansion, false) {
				r.Aspects = slices.DeleteFunc(r.Aspects, func(a rook.Aspect) bool { return a == rook.AspectVolumeSize })
			}
		}
		if len(r.Aspects) > 0 {
			restarts = append(restarts, r)
		}
	}
	return restarts
}

// baseline returns the result of the same simulation under the live resources.
func (m *ClusterModel) baseline(result schedule.Result) schedule.Result {
	if !slices.ContainsFunc(m.Modelled, func(object rook.Object) bool {
		return children.SpecHash(m.Live.Find(object)) != children.SpecHash(object)
	}) {
		return result
	}
	live := m.clone()
	live.Modelled = m.Live
	live.Predictor = rook.NewPredictor(m.Live)
	if b, _ := live.podsToSchedule(); b.size() <= maxPods {
		return live.simulator(live.lowestPriority()).Solve(b.workloads)
	}
	return schedule.Result{}
}

func (b *batch) shortfalls(result schedule.Result) finding.List {
	var found finding.List
	var before schedule.Result
	if b.model.hasStarted() && result.Verdict() == schedule.Pending {
		before = b.model.baseline(result)
	}
	// No one group is sure to be short, and yet they never all fit.
	jointly, candidates := result.Least, sets.New[string]()
	for key, short := range result.Groups {
		jointly -= short.Least
		if short.Least == 0 {
			candidates.Insert(b.groups[key].name)
		}
	}
	for key, short := range result.Groups {
		g := b.groups[key]
		why := b.explain(short.Refusal.Pod, short.Refusal.Nodes)
		stuck := b.stuckIn(key, result)
		why.avoidable = short.Least == 0
		why.currentNodes = b.model.nodesOf(stuck)
		severity, reason, headline := finding.Warning, finding.Unschedulable, ""
		switch worse := short.Least > before.Groups[key].Least; {
		case short.Least == 0 && jointly > 0:
			headline = fmt.Sprintf("The pods of %s cannot all be scheduled, in any order. For a Pending pod of %s",
				text.List(sets.List(candidates)), g.name)
			if result.Least > before.Least {
				severity = finding.Error
				if g.existing && b.model.hasStarted() {
					reason = finding.WouldStrand
				}
			}
		case short.Least == 0:
			reason = finding.AtRisk
			headline = fmt.Sprintf("%s is at risk: in some scheduling orders, up to %s would stay Pending", g.name,
				text.Count(short.Most, "pod"))
		case g.existing && worse && b.model.hasStarted():
			severity, reason = finding.Error, finding.WouldStrand
			headline = fmt.Sprintf("This edit restarts %s, which could then not be scheduled", text.List(stuck)) +
				why.exampleClause(stuck)
		case g.existing:
			headline = "There is no node for " + text.List(stuck) + why.exampleClause(stuck)
			if worse {
				severity = finding.Error
			}
		default:
			headline = why.shortfallSummary(g, short.Least)
			if worse {
				severity = finding.Error
			}
		}
		found = append(found, why.finding(severity, reason, headline).For(g.daemon))
	}
	return found
}

// stuckIn names the existing daemons of a group that the example leaves without a node.
func (b *batch) stuckIn(key string, result schedule.Result) []string {
	var names []string
	for _, p := range result.Example {
		if p.Node == nil && p.Workload.Group == key && b.groups[key].existing {
			names = append(names, b.origins[p.Pod].instance.Name)
		}
	}
	slices.SortFunc(names, rook.CompareNames)
	return names
}

func (m *ClusterModel) nodesOf(names []string) []string {
	wanted := sets.New(names...)
	nodes := sets.New[string]()
	for _, i := range m.Instances {
		if wanted.Has(i.Name) {
			nodes.Insert(i.Node())
		}
	}
	return sets.List(nodes.Delete(""))
}

func (b *batch) unchecked() finding.List {
	var found finding.List
	for _, pod := range b.unseen {
		found = append(found, finding.New(finding.Info, finding.NotChecked, b.model.keyOf(pod),
			"%s has a pod affinity to pods that are not Ceph's. Roost does not see those pods here, and assumes that "+
				"the affinity is met. To check it, run \"roost check\" on the cluster or on a dump.",
			b.model.nameOf(pod)).For(pod.Daemon))
	}
	return found
}
