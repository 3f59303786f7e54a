package fit

import (
	"fmt"
	"slices"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/text"
)

// On returns the model on other nodes.
func (m *ClusterModel) On(nodes nodeindex.List) *ClusterModel {
	next := m.clone()
	next.setNodes(nodes)
	return next
}

// Move takes the evicted daemons off their nodes all at once, and places them again.
// Their exporters and crash collectors go permanently. Each daemon that has moved, or has not, has its From.
func (m *ClusterModel) Move(evicted func(rook.Instance) bool) Report {
	next, from := m.clone(), map[string]string{}
	next.Instances = nil
	for _, i := range m.Instances {
		if i.Node() != "" && evicted(i) {
			from[i.Name], i.Pod = i.Node(), new(*i.Pod)
			i.Pod.Spec.NodeName = ""
			if i.Daemon.PerNode() {
				continue
			}
		}
		next.Instances = append(next.Instances, i)
	}
	b := next.newBatch()
	for n := range next.Instances {
		if i := &next.Instances[n]; from[i.Name] != "" {
			// The Deployment makes a pod like the last one.
			successors := b.successors(i)
			w := successors[len(successors)-1]
			b.add(b.origins[w.Pod].template, w)
		}
	}
	result := next.simulator(next.lowestPriority()).Solve(b.workloads)
	report := Report{
		Verdict: result.Verdict(), Daemons: next.daemons(b, result.Example), Worst: next.daemons(b, result.Worst),
	}
	for _, daemons := range [][]Daemon{report.Daemons, report.Worst} {
		for i, d := range daemons {
			daemons[i].From = from[d.Name]
		}
	}
	for key, short := range result.Groups {
		g, stuck := b.groups[key], b.stuckIn(key, result)
		reason := finding.AtRisk
		headline := fmt.Sprintf("In some orders of scheduling, up to %s of %s could not be scheduled",
			text.Count(short.Most, "pod"), g.name)
		if len(stuck) > 0 {
			reason = finding.NowhereToGo
			headline = text.List(stuck) + " could not be scheduled"
		}
		why := b.explain(short.Refusal.Pod, short.Refusal.Nodes)
		headline += why.exampleClause(stuck)
		report.Findings = append(report.Findings,
			finding.New(finding.Warning, reason, m.keyOf(why.template), "%s: %s.", headline,
				why.reasons()).For(g.daemon))
	}
	return report
}

// Replacements returns where Rook would put new mons in place of those that have no node.
func (m *ClusterModel) Replacements() []Daemon {
	next := m.clone()
	next.Instances = slices.DeleteFunc(slices.Clone(m.Instances), func(i rook.Instance) bool {
		return i.Daemon.IsMon() && i.Node() == ""
	})
	// The old mons keep their volumes until the new ones have joined.
	sim := m.simulator(m.lowestPriority())
	b := next.newBatch()
	b.addNew()
	b.workloads = slices.DeleteFunc(b.workloads, func(w schedule.Workload) bool {
		return !b.groups[w.Group].daemon.IsMon()
	})
	mons := slices.DeleteFunc(next.daemons(b, sim.Solve(b.workloads).Example), func(d Daemon) bool {
		return !d.Daemon.IsMon() || !d.New
	})
	for i := range mons {
		mons[i].Name = "a new " + string(mons[i].Daemon)
	}
	return mons
}
