package fit

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/text"
)

// misspeltLabel is a sentence about a label that no node has, if some have one much like it.
func misspeltLabel(nodes nodeindex.List, wanted corev1.NodeSelectorRequirement) string {
	const hint = "No node has the label %s. Did you mean %s?"
	keys := nodeindex.Memoize(nodes, nodeindex.NewQuery("label keys"), func() []string {
		all := sets.New[string]()
		for i := range nodes.Items {
			all.Insert(slices.Collect(maps.Keys(nodes.Items[i].Labels))...)
		}
		return sets.List(all)
	})
	if !slices.Contains(keys, wanted.Key) {
		if meant, found := text.Nearest(wanted.Key, keys); found {
			return fmt.Sprintf(hint, wanted.Key, meant)
		}
		return ""
	}
	values := nodeindex.Labelled(nodes, wanted.Key)
	if sets.New(values...).HasAny(wanted.Values...) {
		return ""
	}
	for _, value := range wanted.Values {
		if meant, found := text.Nearest(value, values); found && value != "" {
			return fmt.Sprintf(hint, wanted.Key+"="+value, wanted.Key+"="+meant)
		}
	}
	return ""
}

// misspeltToleration is a sentence about a toleration whose key is much like a taint's, and is that of no taint.
func misspeltToleration(nodes nodeindex.List, tolerations []corev1.Toleration, taint corev1.Taint) string {
	for _, t := range tolerations {
		if _, alike := text.Nearest(t.Key, []string{taint.Key}); !alike || t.Key == "" {
			continue
		}
		if !nodeindex.Any(nodes, nodeindex.NewQuery("tainted with", t.Key), func(node *corev1.Node) bool {
			return slices.ContainsFunc(node.Spec.Taints, func(other corev1.Taint) bool { return other.Key == t.Key })
		}) {
			return fmt.Sprintf("No node has the taint %s, which the pod tolerates. Did you mean %s? ", t.Key, taint.Key)
		}
	}
	return ""
}
