package fit

import (
	"fmt"

	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/plan"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// checkRunning finds the daemons that only run because the scheduler does not look at a pod twice.
func (b *batch) checkRunning(sim *schedule.Simulator, restarts map[string]plan.Restart) (finding.List, map[daemon.Kind]int) {
	counts, names, first := map[daemon.Kind]int{}, map[string][]string{}, map[string]schedule.Workload{}
	for n := range b.site.Instances {
		i := &b.site.Instances[n]
		if _, restarting := restarts[i.Pod.Name]; i.Node() == "" || i.Daemon.PerNode() || restarting {
			continue
		}
		for _, w := range b.successors(i) {
			if !sim.Fits(w) {
				counts[i.Daemon]++
				if names[w.Group] = append(names[w.Group], i.Name); len(names[w.Group]) == 1 {
					first[w.Group] = w
				}
				break
			}
		}
	}
	var found finding.List
	for key, w := range first {
		headline := fmt.Sprintf("If its pod were deleted, %s would stay Pending", names[key][0])
		if len(names[key]) > 1 {
			headline = fmt.Sprintf("If their pods were deleted, %s would stay Pending. Take %s", text.List(names[key]), names[key][0])
		}
		found = append(found, b.explain(w.Pod, sim.Explain(w)).finding(finding.Warning, finding.CannotReschedule, headline).For(b.groups[key].daemon))
	}
	return found, counts
}

// successors are the pods that could follow a running one: one with the rules that Rook should have given it, and one like itself.
func (b *batch) successors(i *rook.Instance) []schedule.Workload {
	same, template := new(*i.Pod), rook.Pod{Daemon: i.Daemon, Set: i.Set(), Labels: i.Pod.Labels}
	var workloads []schedule.Workload
	if predicted, found := b.next(i); found {
		template, workloads = b.origins[predicted.Pod].template, append(workloads, predicted)
	}
	b.register(same, origin{template, i})
	return append(workloads, schedule.Workload{Group: b.groupOf(template, true), Pod: same, Count: 1, Replaces: i.Pod.Name})
}
