package fit

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/plan"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// maxPods bounds the time of a check, which grows with the square of the pods to place.
const maxPods = 10_000

// Report is whether the daemons of a site fit.
type Report struct {
	Findings finding.List
	// Verdict is about the daemons that are new, restarting or waiting. It is empty if nothing could be checked.
	Verdict schedule.Verdict
	// Short has the pods without a node, by names such as "mon", "osd of data" and "mon, existing".
	Short map[string]schedule.Tally
	// Daemons are those that exist and those to come, each on its node in one of the ways that things can go.
	Daemons []Daemon
	// Worst is the same in the way that leaves the most without a node. Only Move sets it.
	Worst []Daemon
	// CannotReschedule counts the running daemons that would stay Pending if their pods were deleted.
	CannotReschedule map[daemon.Kind]int
}

// Check places the daemons that are new, restarting or waiting, and tries the running ones as if each were deleted.
func (s *Site) Check() Report {
	if s.NodesUnknown || len(s.Subject) == 0 {
		return Report{}
	}
	b, restarts := s.wanting()
	if pods := b.size(); pods > maxPods {
		return Report{Findings: finding.List{finding.New(finding.Info, finding.NotChecked, "spec.storageDeviceSets",
			"There are %d pods to place, and Roost checks the fit of at most %d.", pods, maxPods)}}
	}
	sim := s.simulator(s.lowestPriority())
	result := sim.Solve(b.workloads)
	stuck, cannotReschedule := b.checkRunning(sim, restarts)
	b, result, evictions := b.withEvictions(result)
	report := Report{Verdict: result.Verdict(), Short: map[string]schedule.Tally{}, Daemons: b.site.daemons(b, result.Example), CannotReschedule: cannotReschedule}
	for key, short := range result.Groups {
		report.Short[key] = short.Tally
	}
	report.Findings = slices.Concat(b.shortfalls(result), evictions, stuck, b.unchecked(), s.checkProvisioners()).Sorted()
	return report
}

// wanting returns the pods that want a node, and the restarts among them by the name of the old pod.
func (s *Site) wanting() (*batch, map[string]plan.Restart) {
	b, restarts := s.newBatch(), map[string]plan.Restart{}
	for _, restart := range s.Restarts() {
		restarts[restart.Pod.Name] = restart
	}
	for n := range s.Instances {
		i := &s.Instances[n]
		restart, restarting := restarts[i.Pod.Name]
		if replaced, surges := rook.Replaces(restart.Before, restart.After); replaced {
			b.addReplacement(i, restart.After, surges)
		} else if i.Node() == "" || restarting {
			b.addExisting(i, rook.Surges(i.Daemon))
		}
	}
	b.addNew()
	return b, restarts
}

// Restarts returns the daemons that Rook would restart for the subject. An OSD whose volume cannot grow is not told a new size.
func (s *Site) Restarts() []plan.Restart {
	var restarts []plan.Restart
	for _, r := range plan.Restarts(s.Live, s.Subject, s.Restartable()) {
		if r.Daemon == daemon.OSD && len(r.After.Claims) > 0 {
			if class := storageclass.Find(s.snapshot.Classes, r.After.Claims[0].StorageClassName); class != nil && !ptr.Deref(class.AllowVolumeExpansion, false) {
				r.Aspects = slices.DeleteFunc(r.Aspects, func(a rook.Aspect) bool { return a == rook.AspectVolumeSize })
			}
		}
		if len(r.Aspects) > 0 {
			restarts = append(restarts, r)
		}
	}
	return restarts
}

// baseline is how the same groups fare under the live resources.
func (s *Site) baseline(result schedule.Result) schedule.Result {
	if changes, err := plan.Changes(s.Live, s.Subject); err == nil && len(changes) == 0 {
		return result
	}
	live := s.clone()
	live.Subject, live.Predictor = s.Live, rook.NewPredictor(s.Live)
	if b, _ := live.wanting(); b.size() <= maxPods {
		return live.simulator(live.lowestPriority()).Solve(b.workloads)
	}
	return schedule.Result{}
}

func (b *batch) shortfalls(result schedule.Result) finding.List {
	var found finding.List
	var before schedule.Result
	if b.site.established() && result.Verdict() == schedule.Pending {
		before = b.site.baseline(result)
	}
	// No one group is sure to be short, and yet they never all fit.
	jointly, rivals := result.Least, sets.New[string]()
	for key, short := range result.Groups {
		jointly -= short.Least
		if short.Least == 0 {
			rivals.Insert(b.groups[key].name)
		}
	}
	for key, short := range result.Groups {
		g, why := b.groups[key], b.explain(short.Refusal.Pod, short.Refusal.Nodes)
		stuck := b.stuckIn(key, result)
		why.avoidable, why.homes = short.Least == 0, b.site.nodesOf(stuck)
		severity, reason, headline := finding.Warning, finding.Unschedulable, ""
		switch worse := short.Least > before.Groups[key].Least; {
		case short.Least == 0 && jointly > 0:
			headline = fmt.Sprintf("The pods of %s do not all fit together, in any order. Where one of %s is left over", text.List(sets.List(rivals)), g.name)
			if result.Least > before.Least {
				severity = finding.Error
				if g.existing && b.site.established() {
					reason = finding.WouldStrand
				}
			}
		case short.Least == 0:
			reason, headline = finding.AtRisk, fmt.Sprintf("%s is at risk: in some orders of scheduling, up to %s of it would stay Pending", g.name, text.Count(short.Most, "pod"))
		case g.existing && worse && b.site.established():
			severity, reason = finding.Error, finding.WouldStrand
			headline = fmt.Sprintf("This edit restarts %s, which would then have nowhere to go", text.List(stuck)) + why.taking(stuck)
		case g.existing:
			if headline = "There is no node for " + text.List(stuck) + why.taking(stuck); worse {
				severity = finding.Error
			}
		default:
			if headline = why.arithmetic(g, short.Least); worse {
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

func (s *Site) nodesOf(names []string) []string {
	wanted, nodes := sets.New(names...), sets.New[string]()
	for _, i := range s.Instances {
		if wanted.Has(i.Name) {
			nodes.Insert(i.Node())
		}
	}
	return sets.List(nodes.Delete(""))
}

func (b *batch) unchecked() finding.List {
	var found finding.List
	for _, pod := range b.unseen {
		found = append(found, finding.New(finding.Info, finding.NotChecked, b.site.keyOf(pod),
			"%s has a pod affinity to pods that are not Ceph's, and those are unknown here, so it is taken as met. "+
				"\"roost check\" on the cluster or on a dump sees them.", b.site.nameOf(pod)).For(pod.Daemon))
	}
	return found
}
