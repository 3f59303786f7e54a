package nodeindex

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Any reports whether some node is one that the question is about.
func Any(nodes []corev1.Node, q Question, is func(*corev1.Node) bool) bool {
	return Answer(nodes, q, func() bool {
		for i := range nodes {
			if is(&nodes[i]) {
				return true
			}
		}
		return false
	})
}

// Tally counts the nodes by the value that each gives. The result is not for writing to.
func Tally(nodes []corev1.Node, q Question, value func(*corev1.Node) string) map[string]int {
	return Answer(nodes, q, func() map[string]int {
		counts := map[string]int{}
		for i := range nodes {
			counts[value(&nodes[i])]++
		}
		return counts
	})
}

// Values returns those that the nodes give, but for the empty one, sorted and each once.
func Values(nodes []corev1.Node, q Question, value func(*corev1.Node) string) []string {
	return slices.Clone(Answer(nodes, q, func() []string {
		found := map[string]bool{}
		for i := range nodes {
			found[value(&nodes[i])] = true
		}
		delete(found, "")
		return slices.Sorted(maps.Keys(found))
	}))
}

// Labelled returns the values that a label has, as Values does.
func Labelled(nodes []corev1.Node, key string) []string {
	return Values(nodes, About("label", key), func(node *corev1.Node) string { return node.Labels[key] })
}

// Where returns the nodes that the question is about, in their order. Questions that choose the same nodes share one list.
func Where(nodes []corev1.Node, q Question, is func(*corev1.Node) bool) []corev1.Node {
	type choice struct {
		bits  big.Int
		count int
	}
	chosen := Answer(nodes, q, func() *choice {
		var c choice
		for i := range nodes {
			if is(&nodes[i]) {
				c.bits.SetBit(&c.bits, i, 1)
				c.count++
			}
		}
		return &c
	})
	return derive(nodes, chosen.count == len(nodes), "where "+string(chosen.bits.Bytes()), func() (found []corev1.Node) {
		found = slices.Grow(found, chosen.count)
		for i := range nodes {
			if chosen.bits.Bit(i) == 1 {
				found = append(found, nodes[i])
			}
		}
		return found
	})
}

// Sorted returns the nodes in order of name.
func Sorted(nodes []corev1.Node) []corev1.Node {
	byName := func(a, b corev1.Node) int { return cmp.Compare(a.Name, b.Name) }
	inOrder := Answer(nodes, About("sorted"), func() bool { return slices.IsSortedFunc(nodes, byName) })
	return derive(nodes, inOrder, "sorted", func() []corev1.Node {
		sorted := slices.Clone(nodes)
		slices.SortFunc(sorted, byName)
		return sorted
	})
}

// derive gives a list that is made from an indexed one an Index of its own. From any other, it is a copy that its caller may write to.
func derive(nodes []corev1.Node, unchanged bool, key string, work func() []corev1.Node) []corev1.Node {
	switch index := indexOf(nodes); {
	case index == nil:
		return work()
	case unchanged:
		return nodes
	default:
		return remember(index.derived, key, func() *Index { return New(slices.Clip(work())) }).Nodes
	}
}
