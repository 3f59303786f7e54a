package schedule

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/roost-operator/roost/pkg/nodeindex"
)

// nodeTable numbers the nodes in order of name, and indexes their labels as they are asked for.
// What it says follows from the nodes alone, and is shared with other simulators on the same list.
type nodeTable struct {
	*numbering
	source     nodeindex.List
	topologies map[string]*topology
	selected   map[string]*nodeSet
}

type numbering struct {
	list   []*corev1.Node
	byName map[string]int
	all    *nodeSet
	// taints has each that any node has, once.
	taints []corev1.Taint
}

func newNodeTable(nodes nodeindex.List) *nodeTable {
	numbered := nodeindex.Memoize(nodes, nodeindex.NewQuery("numbering"), func() *numbering { return number(nodes) })
	return &nodeTable{numbered, nodes, map[string]*topology{}, map[string]*nodeSet{}}
}

func number(nodes nodeindex.List) *numbering {
	n := &numbering{
		list:   make([]*corev1.Node, len(nodes.Items)),
		byName: make(map[string]int, len(nodes.Items)),
		all:    &nodeSet{},
		taints: []corev1.Taint{cordon},
	}
	for i := range nodes.Items {
		n.list[i] = &nodes.Items[i]
	}
	slices.SortFunc(n.list, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	seen := map[corev1.Taint]bool{}
	for i, node := range n.list {
		n.byName[node.Name] = i
		n.all.add(i)
		for _, taint := range node.Spec.Taints {
			taint.TimeAdded = nil
			if !seen[taint] {
				seen[taint], n.taints = true, append(n.taints, taint)
			}
		}
	}
	return n
}

// shared has the index keep an answer that takes a look at many nodes. Those about one host are many, and would push
// the others out.
func shared[T any](t *nodeTable, candidates []int, q nodeindex.Query, work func() T) T {
	if len(candidates) <= 1 {
		return work()
	}
	return nodeindex.Memoize(t.source, q, work)
}

// nodeSet is node numbers in rising order.
type nodeSet struct {
	list []int
	bits big.Int
}

func (s *nodeSet) add(node int) {
	s.list = append(s.list, node)
	s.bits.SetBit(&s.bits, node, 1)
}

func (s *nodeSet) has(node int) bool { return s.bits.Bit(node) == 1 }

func (s *nodeSet) where(keep func(node int) bool) *nodeSet {
	kept := &nodeSet{}
	for _, node := range s.list {
		if keep(node) {
			kept.add(node)
		}
	}
	return kept
}

const noDomain = -1

// topology numbers the values of one label.
type topology struct {
	key string
	// domain has each node's, or noDomain.
	domain  []int
	byValue map[string]int
	members [][]int
}

func (t *nodeTable) topology(key string) *topology {
	if t.topologies[key] == nil {
		t.topologies[key] = shared(t, t.all.list,
			nodeindex.NewQuery("topology", key), func() *topology { return t.topologyOf(key) })
	}
	return t.topologies[key]
}

func (n *numbering) topologyOf(key string) *topology {
	made := &topology{key: key, domain: make([]int, len(n.list)), byValue: map[string]int{}}
	for i, node := range n.list {
		value, labelled := node.Labels[key]
		if !labelled {
			made.domain[i] = noDomain
			continue
		}
		if _, seen := made.byValue[value]; !seen {
			made.byValue[value] = len(made.members)
			made.members = append(made.members, nil)
		}
		made.domain[i] = made.byValue[value]
		made.members[made.domain[i]] = append(made.members[made.domain[i]], i)
	}
	return made
}

// matching returns the nodes that have these labels and meet the selector, which may be nil.
func (t *nodeTable) matching(labels map[string]string, selector *corev1.NodeSelector) *nodeSet {
	id := identity(labels, selector)
	if known := t.selected[id]; known != nil {
		return known
	}
	// A pinned pod or a local volume is then compared with its own host only.
	shortlist := t.all.list
	for _, r := range alwaysRequired(labels, selector) {
		if r.Operator == corev1.NodeSelectorOpIn && len(r.Values) == 1 {
			if nodes := t.labelled(r.Key, r.Values[0]); len(nodes) < len(shortlist) {
				shortlist = nodes
			}
		}
	}
	t.selected[id] = shared(t, shortlist, nodeindex.NewQuery("selected", id), func() *nodeSet {
		required := nodeaffinity.NewRequiredNodeAffinity(labels, &corev1.Affinity{
			NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: selector},
		})
		return (&nodeSet{list: shortlist}).where(func(node int) bool {
			matches, _ := required.Match(t.list[node]) // a term that does not parse matches no node
			return matches
		})
	})
	return t.selected[id]
}

func (t *nodeTable) labelled(key, value string) []int {
	topo := t.topology(key)
	if domain, used := topo.byValue[value]; used {
		return topo.members[domain]
	}
	return nil
}

func alwaysRequired(labels map[string]string, selector *corev1.NodeSelector) []corev1.NodeSelectorRequirement {
	var required []corev1.NodeSelectorRequirement
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		required = append(required, corev1.NodeSelectorRequirement{
			Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{labels[key]},
		})
	}
	if selector != nil && len(selector.NodeSelectorTerms) == 1 {
		required = append(required, selector.NodeSelectorTerms[0].MatchExpressions...)
	}
	return required
}

// identity is a key under which to remember what follows from these API values.
func identity(values ...any) string {
	data, _ := json.Marshal(values) // API values always encode
	return string(data)
}
