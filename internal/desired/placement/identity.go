package placement

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// Two rules have the same identity if they differ only in spelling: the order of values,
// matchLabels against In, or a default written out.

func tolerationIdentity(t corev1.Toleration) string {
	seconds := "forever"
	if t.TolerationSeconds != nil {
		seconds = fmt.Sprint(*t.TolerationSeconds)
	}
	return fmt.Sprintf("%q %s %q %q %s", t.Key, cmp.Or(t.Operator, corev1.TolerationOpEqual), t.Value, t.Effect,
		seconds)
}

func requirementIdentity(r corev1.NodeSelectorRequirement) string {
	return fmt.Sprintf("%q %s %q", r.Key, r.Operator, unordered(r.Values))
}

func termRequirements(t corev1.NodeSelectorTerm) sets.Set[string] {
	demands := sets.New[string]()
	for _, r := range t.MatchExpressions {
		demands.Insert(requirementIdentity(r))
	}
	for _, r := range t.MatchFields {
		demands.Insert("field " + requirementIdentity(r))
	}
	return demands
}

func termIdentity(t corev1.NodeSelectorTerm) string {
	return fmt.Sprint(sets.List(termRequirements(t)))
}

func selectorIdentity(s *metav1.LabelSelector) string {
	if s == nil {
		return "nothing"
	}
	var term corev1.NodeSelectorTerm
	for key, value := range s.MatchLabels {
		term.MatchExpressions = append(term.MatchExpressions,
			corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value}})
	}
	for _, e := range s.MatchExpressions {
		term.MatchExpressions = append(term.MatchExpressions,
			corev1.NodeSelectorRequirement{
				Key: e.Key, Operator: corev1.NodeSelectorOperator(e.Operator), Values: e.Values,
			})
	}
	return termIdentity(term)
}

func podTermIdentity(t corev1.PodAffinityTerm) string {
	return fmt.Sprintf("%q %s %q %s %q %q", t.TopologyKey, selectorIdentity(t.LabelSelector),
		unordered(t.Namespaces), selectorIdentity(t.NamespaceSelector), unordered(t.MatchLabelKeys),
		unordered(t.MismatchLabelKeys))
}

// constraintKey is what Kubernetes allows once in a pod, whatever the rest of the constraint says.
func constraintKey(c corev1.TopologySpreadConstraint) string {
	return fmt.Sprintf("%q %s", c.TopologyKey, c.WhenUnsatisfiable)
}

func constraintIdentity(c corev1.TopologySpreadConstraint) string {
	return fmt.Sprintf("%s %d %d %s %s %s %q", constraintKey(c), c.MaxSkew, ptr.Deref(c.MinDomains, 1),
		ptr.Deref(c.NodeAffinityPolicy, corev1.NodeInclusionPolicyHonor),
		ptr.Deref(c.NodeTaintsPolicy, corev1.NodeInclusionPolicyIgnore),
		selectorIdentity(c.LabelSelector), unordered(c.MatchLabelKeys))
}

func unordered(values []string) []string { return sets.List(sets.New(values...)) }
