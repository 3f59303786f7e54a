package schedule

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// Cause is a kind of obstacle.
type Cause string

// The causes, in the order in which a node's obstacles are listed.
const (
	NodeSelector    Cause = "NodeSelector"
	NodeAffinity    Cause = "NodeAffinity"
	Cordon          Cause = "Cordon"
	Taint           Cause = "Taint"
	SpreadLabel     Cause = "SpreadLabel"
	VolumeElsewhere Cause = "VolumeElsewhere"
	NoFreeVolume    Cause = "NoFreeVolume"
	Resources       Cause = "Resources"
	HostPort        Cause = "HostPort"
	PodAffinity     Cause = "PodAffinity"
	PodAntiAffinity Cause = "PodAntiAffinity"
	// Repelled is the anti-affinity of a pod that is there already.
	Repelled Cause = "Repelled"
	Spread   Cause = "Spread"
)

// Obstacle is one thing that keeps a pod off a node. Only the fields of its cause are set.
type Obstacle struct {
	Cause Cause
	// Rule is the number of the pod's node term, required pod term or spread constraint.
	Rule int
	// Requirement is the one that the node does not meet.
	Requirement corev1.NodeSelectorRequirement
	Taint       corev1.Taint
	// TopologyKey is the label of a rule about other pods, and Peer is a pod that is in the way.
	TopologyKey string
	Peer        *corev1.Pod
	// Pods is how many a spread constraint counts in the node's domain, Least how many it compares with, and Domains
	// how many count.
	Pods, Least, Domains int
	// Volume is the one that does not reach the node. Class is that of the PVC that cannot be met.
	Volume *corev1.PersistentVolume
	Class  string
	// Need is what the pod or its PVC asks of Resource, and Free is what the node has left.
	Resource   corev1.ResourceName
	Need, Free resource.Quantity
	// Port is the host port that another pod has, as in 3300/TCP.
	Port string
}

// NodeVerdict is all that keeps a pod off one node. Without obstacles, the pod fits.
type NodeVerdict struct {
	Node      *corev1.Node
	Obstacles []Obstacle
}

// RuledOut is the nodes that share their first obstacle. Of numbers that differ, it has those nearest to fitting.
type RuledOut struct {
	Obstacle
	Nodes []*corev1.Node
}

// Group sorts the nodes that do not fit by their first obstacle, the smallest group first.
func Group(verdicts []NodeVerdict) []RuledOut {
	type key struct {
		cause                 Cause
		rule                  int
		taint                 corev1.Taint
		volume                *corev1.PersistentVolume
		label, topology, kind string
	}
	var groups []RuledOut
	numbers := map[key]int{}
	for _, v := range verdicts {
		if len(v.Obstacles) == 0 {
			continue
		}
		o := v.Obstacles[0]
		k := key{
			o.Cause, o.Rule, o.Taint, o.Volume, o.Requirement.Key + string(o.Requirement.Operator), o.TopologyKey,
			o.Class + string(o.Resource) + o.Port,
		}
		if _, seen := numbers[k]; !seen {
			numbers[k] = len(groups)
			groups = append(groups, RuledOut{Obstacle: o})
		}
		g := &groups[numbers[k]]
		g.Nodes = append(g.Nodes, v.Node)
		if o.Free.Cmp(g.Free) > 0 || o.Pods < g.Pods {
			g.Obstacle = o
		}
	}
	slices.SortStableFunc(groups, func(a, b RuledOut) int { return cmp.Compare(len(a.Nodes), len(b.Nodes)) })
	return groups
}

func (s *Simulator) explain(a *attempt, nodes []int) []NodeVerdict {
	unmet := s.unmetRequirements(a.pod)
	verdicts := make([]NodeVerdict, 0, len(nodes))
	for _, n := range nodes {
		node, obstacles := s.nodes.list[n], unmet(n)
		if cordoned(a.pod, node) {
			obstacles = append(obstacles, Obstacle{Cause: Cordon})
		}
		for _, taint := range untolerated(a.pod, node, corev1.TaintEffectNoSchedule, corev1.TaintEffectNoExecute) {
			if taint != cordon || !node.Spec.Unschedulable {
				obstacles = append(obstacles, Obstacle{Cause: Taint, Taint: taint})
			}
		}
		if i := missingSpreadLabel(a.pod, node); i >= 0 {
			obstacles = append(obstacles, Obstacle{Cause: SpreadLabel, Rule: i, TopologyKey: a.spread[i].topo.key})
		}
		a.check(n, func(h failedFilter) bool {
			o := a.describe(h, n)
			// Pods of one kind repel each other both ways.
			mutual := o.Cause == Repelled && slices.ContainsFunc(obstacles, func(own Obstacle) bool {
				return own.Cause == PodAntiAffinity && own.TopologyKey == o.TopologyKey
			})
			if !mutual {
				obstacles = append(obstacles, o)
			}
			return true
		})
		verdicts = append(verdicts, NodeVerdict{node, obstacles})
	}
	return verdicts
}

// unmetRequirements gives, for a node, what it lacks of the node selector and of the term that it comes nearest to.
func (s *Simulator) unmetRequirements(pod *corev1.Pod) func(node int) []Obstacle {
	type check struct {
		Obstacle
		met *nodeSet
	}
	checks := func(cause Cause, rule int, t corev1.NodeSelectorTerm) (list []check) {
		add := func(r corev1.NodeSelectorRequirement, alone corev1.NodeSelectorTerm) {
			met := s.nodes.matching(nil, &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{alone}})
			list = append(list, check{Obstacle{Cause: cause, Rule: rule, Requirement: r}, met})
		}
		for i, r := range t.MatchExpressions {
			add(r, corev1.NodeSelectorTerm{MatchExpressions: t.MatchExpressions[i : i+1]})
		}
		for i, r := range t.MatchFields {
			add(r, corev1.NodeSelectorTerm{MatchFields: t.MatchFields[i : i+1]})
		}
		return list
	}
	failed := func(list []check, node int) (obstacles []Obstacle) {
		for _, c := range list {
			if !c.met.has(node) {
				obstacles = append(obstacles, c.Obstacle)
			}
		}
		return obstacles
	}

	selector := checks(NodeSelector,
		0, corev1.NodeSelectorTerm{MatchExpressions: alwaysRequired(pod.Spec.NodeSelector, nil)})
	affinity, _, _ := affinityOf(pod)
	required := affinity.RequiredDuringSchedulingIgnoredDuringExecution
	var terms [][]check
	for i := 0; required != nil && i < len(required.NodeSelectorTerms); i++ {
		terms = append(terms, checks(NodeAffinity, i, required.NodeSelectorTerms[i]))
	}
	selected := s.nodes.matching(nil, required)
	return func(node int) []Obstacle {
		obstacles := failed(selector, node)
		if selected.has(node) {
			return obstacles
		}
		// An empty term, or none at all, matches no node and has no requirement to name.
		nearest := []Obstacle{{Cause: NodeAffinity}}
		for _, t := range terms {
			unmet := failed(t, node)
			if len(unmet) > 0 && (nearest[0].Requirement.Key == "" || len(unmet) < len(nearest)) {
				nearest = unmet
			}
		}
		return append(obstacles, nearest...)
	}
}

func (d demand) obstacle(node int) Obstacle {
	if port, isPort := portOf(d.name); isPort {
		return Obstacle{Cause: HostPort, Port: port}
	}
	return Obstacle{
		Cause: Resources, Resource: d.name, Need: d.quantity(d.amount), Free: d.quantity(max(d.free(node), 0)),
	}
}

func (a *attempt) describe(h failedFilter, node int) Obstacle {
	inTheWay := func(t tally, rule int) Obstacle {
		o := Obstacle{Cause: h.cause, Rule: rule, TopologyKey: t.topo.key}
		for _, peer := range t.pods {
			if t.topo.domain[peer.node] == t.topo.domain[node] && (o.Peer == nil || peer.pod.Name < o.Peer.Name) {
				o.Peer = peer.pod
			}
		}
		return o
	}
	switch h.cause {
	case VolumeElsewhere:
		return Obstacle{Cause: h.cause, Volume: a.volume(h.index).PersistentVolume}
	case NoFreeVolume:
		return Obstacle{
			Cause:    h.cause,
			Class:    h.claim.class,
			Resource: corev1.ResourceStorage,
			Need:     *h.claim.spec.Resources.Requests.Storage(),
		}
	case Resources:
		return a.demands[h.index].obstacle(node)
	case PodAffinity:
		return Obstacle{Cause: h.cause, Rule: h.index, TopologyKey: a.together[h.index].topo.key}
	case PodAntiAffinity:
		return inTheWay(a.apart[h.index], h.index)
	case Repelled:
		return inTheWay(a.repelled[h.index], 0)
	default:
		t := a.counts[h.index]
		return Obstacle{
			Cause:       Spread,
			Rule:        h.index,
			TopologyKey: t.topo.key,
			Pods:        int(t.at(node)),
			Least:       int(t.least),
			Domains:     len(a.reach.domains[h.index]),
		}
	}
}
