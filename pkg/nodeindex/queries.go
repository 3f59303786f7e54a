package nodeindex

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Any reports whether some node is one that the question is about.
func Any(nodes List, q Query, is func(*corev1.Node) bool) bool {
	return Memoize(nodes, q, func() bool {
		for i := range nodes.Items {
			if is(&nodes.Items[i]) {
				return true
			}
		}
		return false
	})
}

// Tally counts the nodes by the value that each gives. The result is read-only.
func Tally(nodes List, q Query, value func(*corev1.Node) string) map[string]int {
	return Memoize(nodes, q, func() map[string]int {
		counts := map[string]int{}
		for i := range nodes.Items {
			counts[value(&nodes.Items[i])]++
		}
		return counts
	})
}

// Values returns those that the nodes give, but for the empty one, sorted and each once.
func Values(nodes List, q Query, value func(*corev1.Node) string) []string {
	return slices.Clone(Memoize(nodes, q, func() []string {
		found := map[string]bool{}
		for i := range nodes.Items {
			found[value(&nodes.Items[i])] = true
		}
		delete(found, "")
		return slices.Sorted(maps.Keys(found))
	}))
}

// Labelled returns the values that a label has, as Values does.
func Labelled(nodes List, key string) []string {
	return Values(nodes, NewQuery("label", key), func(node *corev1.Node) string { return node.Labels[key] })
}

// Where returns the nodes that the question is about, in their order. Questions that choose the same nodes share one
// list.
func Where(nodes List, q Query, is func(*corev1.Node) bool) List {
	type choice struct {
		bits  big.Int
		count int
	}
	chosen := Memoize(nodes, q, func() *choice {
		var c choice
		for i := range nodes.Items {
			if is(&nodes.Items[i]) {
				c.bits.SetBit(&c.bits, i, 1)
				c.count++
			}
		}
		return &c
	})
	return derive(nodes, chosen.count == len(nodes.Items),
		"where "+string(chosen.bits.Bytes()), func() (found []corev1.Node) {
			found = slices.Grow(found, chosen.count)
			for i := range nodes.Items {
				if chosen.bits.Bit(i) == 1 {
					found = append(found, nodes.Items[i])
				}
			}
			return found
		})
}

// Sorted returns the nodes in order of name.
func Sorted(nodes List) List {
	byName := func(a, b corev1.Node) int { return cmp.Compare(a.Name, b.Name) }
	inOrder := Memoize(nodes, NewQuery("sorted"), func() bool { return slices.IsSortedFunc(nodes.Items, byName) })
	return derive(nodes, inOrder, "sorted", func() []corev1.Node {
		sorted := slices.Clone(nodes.Items)
		slices.SortFunc(sorted, byName)
		return sorted
	})
}

// derive returns a list that is made from another. It has an index if the other has one.
func derive(nodes List, unchanged bool, key string, compute func() []corev1.Node) List {
	switch {
	case nodes.index == nil:
		return List{Items: compute()}
	case unchanged:
		return nodes
	default:
		return memoize(nodes.index.derived, key, func() List { return New(slices.Clip(compute())) })
	}
}

// WithLabel returns the list with a label set on some nodes. The values are by node name.
func (l List) WithLabel(key string, values map[string]string) List {
	if len(values) == 0 {
		return l
	}
	nodes := slices.Clone(l.Items)
	for i := range nodes {
		if value, has := values[nodes[i].Name]; has {
			nodes[i].Labels = labels.Merge(nodes[i].Labels, labels.Set{key: value})
		}
	}
	return List{Items: nodes}
}
