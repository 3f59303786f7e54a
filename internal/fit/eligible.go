package fit

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Eligible names the nodes that a pod may use, wherever Ceph's other pods are.
func (s *Site) Eligible(template rook.Pod) []string {
	names := []string{}
	for n, w := range s.newBatch().alone(template) {
		if names = append(names, s.withoutCeph().Eligible(w)...); n > 0 {
			slices.Sort(names)
			names = slices.Compact(names)
		}
	}
	return names
}

var nothingToFollow = Cause{Cause: schedule.PodAffinity, Says: "can have no Ceph daemon for it to follow", Source: "Rook"}

// RuledOut is the nodes that one cause keeps a pod off.
type RuledOut struct {
	Cause
	Nodes []string
}

// RuledOut sorts the nodes that are not Eligible by the first thing that is in the way.
func (s *Site) RuledOut(template rook.Pod) []RuledOut {
	var groups []RuledOut
	b, done, numbers := s.newBatch(), sets.New(s.Eligible(template)...), map[Cause]int{}
	// Of a mon's zones, a node is held against the one that it comes nearest to.
	type verdict struct {
		wording
		obstacles []schedule.Obstacle
	}
	nearest := map[string]verdict{}
	for _, w := range b.alone(template) {
		words := b.wording(w.Pod)
		for _, v := range s.withoutCeph().Explain(w) {
			if known, seen := nearest[v.Node.Name]; !done.Has(v.Node.Name) && (!seen || len(v.Obstacles) < len(known.obstacles)) {
				nearest[v.Node.Name] = verdict{words, v.Obstacles}
			}
		}
		if template.Daemon.PerNode() {
			break
		}
	}
	for _, name := range slices.Sorted(maps.Keys(nearest)) {
		cause := nothingToFollow
		if v := nearest[name]; !template.Daemon.PerNode() {
			cause = v.cause(v.obstacles[0], false)
		}
		if _, seen := numbers[cause]; !seen {
			numbers[cause], groups = len(groups), append(groups, RuledOut{Cause: cause})
		}
		groups[numbers[cause]].Nodes = append(groups[numbers[cause]].Nodes, name)
	}
	return groups
}

// WhyNot lists what keeps a pod off a node, wherever Ceph's other pods are.
func (s *Site) WhyNot(template rook.Pod, node string) []Cause {
	b := s.newBatch()
	if template.Daemon.PerNode() {
		if slices.Contains(s.Eligible(template), node) {
			return nil
		}
		return []Cause{nothingToFollow}
	}
	var nearest []Cause
	for n, w := range b.alone(template) {
		if causes := b.causesAt(s.withoutCeph(), w, node); n == 0 || len(causes) < len(nearest) {
			nearest = causes
		}
	}
	return nearest
}

// WhyNotNow lists, by name, what keeps each of a template's replicas off a node, with the other daemons where they are.
func (s *Site) WhyNotNow(template rook.Pod, replicas []Daemon, node string) map[string][]Cause {
	b, causes := s.newBatch(), map[string][]Cause{}
	if s.settled == nil {
		s.settled = s.simulator(s.lowestPriority())
	}
	for _, d := range replicas {
		// A daemon that does not exist yet is tied to nothing.
		w, found := schedule.Workload{Replaces: d.Name}, true
		if n := slices.IndexFunc(s.Instances, func(i rook.Instance) bool { return i.Name == d.Name }); n >= 0 && !d.New {
			w, found = b.next(&s.Instances[n])
		} else {
			w.Pod = b.object(template, nil)
		}
		if found {
			causes[d.Name] = append([]Cause{}, b.causesAt(s.settled, w, node)...)
		}
	}
	return causes
}

func (b *batch) causesAt(sim *schedule.Simulator, w schedule.Workload, node string) []Cause {
	var causes []Cause
	words := b.wording(w.Pod)
	for _, verdict := range sim.Explain(w, node) {
		for _, o := range verdict.Obstacles {
			causes = append(causes, words.cause(o, false))
		}
	}
	return causes
}

func (s *Site) withoutCeph() *schedule.Simulator {
	if s.vacant == nil {
		empty := s.clone()
		empty.Instances, empty.halfMade, empty.others = nil, nil, s.withoutProvisioners()
		s.vacant = empty.simulator(s.lowestPriority())
	}
	return s.vacant
}

// alone returns the pods that a template stands for, as if each were the first of Ceph's.
func (b *batch) alone(template rook.Pod) []schedule.Workload {
	s, templates := b.site, []rook.Pod{template}
	switch {
	case template.Daemon.PerNode():
		var workloads []schedule.Workload
		for _, other := range s.Templates() {
			if rook.BringsNodePods(other.Daemon) {
				workloads = append(workloads, b.alone(other)...)
			}
		}
		return workloads
	case template.Daemon == daemon.CSIPlugin:
		templates = []rook.Pod{csi.AsDaemonSet(template)}
	case template.Daemon == daemon.Mon:
		templates = nil
		for _, zone := range sets.List(sets.New(rook.MonZones(s.Subject.Cluster())...)) {
			zoned, _ := s.Predictor.Find(daemon.Mon, "", "", zone)
			templates = append(templates, zoned)
		}
	}
	var workloads []schedule.Workload
	for _, t := range templates {
		pod := b.object(t, nil)
		dropAffinity(pod, s.selectsCeph)
		workloads = append(workloads, schedule.Workload{Pod: pod, Count: 1, Claims: t.Claims})
	}
	return workloads
}
