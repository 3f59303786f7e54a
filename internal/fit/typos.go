package fit

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/suggest"
)

// misspeltLabel is a sentence about a label that no node has, if some have one much like it.
func misspeltLabel(nodes []corev1.Node, wanted corev1.NodeSelectorRequirement) string {
	const hint = "No node has the label %s. Did you mean %s?"
	keys := nodeindex.Answer(nodes, nodeindex.About("label keys"), func() []string {
		all := sets.New[string]()
		for i := range nodes {
			all.Insert(slices.Collect(maps.Keys(nodes[i].Labels))...)
		}
		return sets.List(all)
	})
	if !slices.Contains(keys, wanted.Key) {
		if meant, found := suggest.Nearest(wanted.Key, keys); found {
			return fmt.Sprintf(hint, wanted.Key, meant)
		}
		return ""
	}
	values := nodeindex.Labelled(nodes, wanted.Key)
	if sets.New(values...).HasAny(wanted.Values...) {
		return ""
	}
	for _, value := range wanted.Values {
		if meant, found := suggest.Nearest(value, values); found && value != "" {
			return fmt.Sprintf(hint, wanted.Key+"="+value, wanted.Key+"="+meant)
		}
	}
	return ""
}

// misspeltToleration is a sentence about a toleration whose key is much like a taint's, and is that of no taint.
func misspeltToleration(nodes []corev1.Node, tolerations []corev1.Toleration, taint corev1.Taint) string {
	for _, t := range tolerations {
		if _, alike := suggest.Nearest(t.Key, []string{taint.Key}); !alike || t.Key == "" {
			continue
		}
		if !nodeindex.Any(nodes, nodeindex.About("tainted with", t.Key), func(node *corev1.Node) bool {
			return slices.ContainsFunc(node.Spec.Taints, func(other corev1.Taint) bool { return other.Key == t.Key })
		}) {
			return fmt.Sprintf("No node has the taint %s, which the pod tolerates. Did you mean %s? ", t.Key, taint.Key)
		}
	}
	return ""
}
