// Package ruletext puts scheduling rules in words. Rules that differ only in spelling get the same words,
// so the words also serve to compare pods.
package ruletext

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/pkg/finding"
)

// Line is one rule of a pod.
type Line struct {
	Field finding.RuleField
	Text  string
	// Slot is the same for rules that should not stand together: repeats, and those that differ only in seconds or
	// weight.
	Slot   string
	Source placement.Source
}

// Of lists a pod's rules, tracing them to the given ones.
func Of(pod corev1.PodSpec, given placement.Rules) []Line {
	rules := placement.Trace(pod, given)
	var lines []Line
	add := func(field finding.RuleField, source placement.Source, slot, detail string) {
		lines = append(lines, Line{field, slot + detail, slot, source})
	}
	if selector := rules.NodeSelector; len(selector.Value) > 0 {
		add(finding.NodeAffinity, selector.Source, "selects nodes with "+labels.Set(selector.Value).String(), "")
	}
	for i, term := range rules.Required {
		where := "on nodes with "
		if len(rules.Required) > 1 {
			where = fmt.Sprintf("(alternative %d) %s", i+1, where)
		}
		for _, r := range slices.Concat(term.Value.Expressions, term.Value.Fields) {
			add(finding.NodeAffinity, r.Source, where+Requirement(r.Value), "")
		}
	}
	for _, r := range rules.Preferred {
		add(finding.NodeAffinity, r.Source, "prefers nodes with "+wholeTerm(r.Value.Preference), weight(r.Value.Weight))
	}
	for _, r := range rules.Tolerations {
		add(finding.Tolerations, r.Source, "tolerates "+toleration(r.Value), seconds(r.Value))
	}
	pods := func(field finding.RuleField, rules placement.PodRules, verb string) {
		for _, r := range rules.Required {
			add(field, r.Source, verb+podTerm(r.Value), "")
		}
		for _, r := range rules.Preferred {
			add(field, r.Source, "preferred "+verb+podTerm(r.Value.PodAffinityTerm), weight(r.Value.Weight))
		}
	}
	pods(finding.PodAffinity, rules.PodAffinity, "affinity to ")
	pods(finding.PodAntiAffinity, rules.PodAntiAffinity, "anti-affinity to ")
	for _, r := range rules.Spread {
		verb := "spreads over "
		if r.Value.WhenUnsatisfiable != corev1.DoNotSchedule {
			verb = "prefers to spread over "
		}
		add(finding.SpreadConstraints, r.Source, verb+r.Value.TopologyKey, spread(r.Value))
	}
	return lines
}

// Repeats pairs each line with the first earlier one in its slot.
func Repeats(lines []Line) [][2]Line {
	var pairs [][2]Line
	firsts := map[string]Line{}
	for _, line := range lines {
		if first, repeated := firsts[line.Slot]; repeated {
			pairs = append(pairs, [2]Line{first, line})
		} else {
			firsts[line.Slot] = line
		}
	}
	return pairs
}

// Without returns the words of the lines that the others do not have, or not as often.
func Without(lines, others []Line) []string {
	counts := map[string]int{}
	for _, line := range others {
		counts[line.Text]++
	}
	var left []string
	for _, line := range lines {
		counts[line.Text]--
		if counts[line.Text] < 0 {
			left = append(left, line.Text)
		}
	}
	return left
}

// Requirement is written as in kubectl's --selector.
func Requirement(r corev1.NodeSelectorRequirement) string {
	values := sets.List(sets.New(r.Values...))
	signs := map[corev1.NodeSelectorOperator]string{
		corev1.NodeSelectorOpIn:    "=",
		corev1.NodeSelectorOpNotIn: "!=",
		corev1.NodeSelectorOpGt:    ">",
		corev1.NodeSelectorOpLt:    "<",
	}
	switch {
	case r.Operator == corev1.NodeSelectorOpExists:
		return r.Key
	case r.Operator == corev1.NodeSelectorOpDoesNotExist:
		return "!" + r.Key
	case len(values) == 1 && signs[r.Operator] != "":
		return r.Key + signs[r.Operator] + values[0]
	default:
		return fmt.Sprintf("%s %s (%s)", r.Key, strings.ToLower(string(r.Operator)), strings.Join(values, ", "))
	}
}

// wholeTerm is all the requirements of a term.
func wholeTerm(t corev1.NodeSelectorTerm) string {
	words := sets.New[string]()
	for _, r := range slices.Concat(t.MatchExpressions, t.MatchFields) {
		words.Insert(Requirement(r))
	}
	return strings.Join(sets.List(words), " and ")
}

func toleration(t corev1.Toleration) string {
	words := t.Key + map[corev1.TolerationOperator]string{
		corev1.TolerationOpLt: "<", corev1.TolerationOpGt: ">",
	}[t.Operator] + t.Value
	switch {
	case t.Operator == "" || t.Operator == corev1.TolerationOpEqual:
		words = t.Key + "=" + t.Value
	case t.Key == "":
		return strings.Join(strings.Fields("any "+string(t.Effect)+" taint"), " ")
	}
	return strings.TrimSuffix(words+":"+string(t.Effect), ":")
}

func seconds(t corev1.Toleration) string {
	if t.TolerationSeconds == nil {
		return ""
	}
	return fmt.Sprintf(" for %ds", *t.TolerationSeconds)
}

func weight(w int32) string { return fmt.Sprintf(", weight %d", w) }

// selector leaves out the keys that the API server adds to it from the pod's own labels.
func selector(s *metav1.LabelSelector, noun string, same, other []string) string {
	if s == nil {
		return "no " + noun
	}
	var term corev1.NodeSelectorTerm
	add := func(key string, operator corev1.NodeSelectorOperator, values ...string) {
		if !slices.Contains(same, key) && !slices.Contains(other, key) {
			term.MatchExpressions = append(term.MatchExpressions,
				corev1.NodeSelectorRequirement{Key: key, Operator: operator, Values: values})
		}
	}
	for key, value := range s.MatchLabels {
		add(key, corev1.NodeSelectorOpIn, value)
	}
	for _, e := range s.MatchExpressions {
		add(e.Key, corev1.NodeSelectorOperator(e.Operator), e.Values...)
	}
	words := "all " + noun
	if len(term.MatchExpressions) > 0 {
		words = noun + " with " + wholeTerm(term)
	}
	if len(same) > 0 {
		words += " of the same " + strings.Join(sets.List(sets.New(same...)), " and ")
	}
	if len(other) > 0 {
		words += " of another " + strings.Join(sets.List(sets.New(other...)), " and ")
	}
	return words
}

func podTerm(t corev1.PodAffinityTerm) string {
	where := sets.List(sets.New(t.Namespaces...))
	if t.NamespaceSelector != nil {
		where = append(where, selector(t.NamespaceSelector, "namespaces", nil, nil))
	}
	words := selector(t.LabelSelector, "pods", t.MatchLabelKeys, t.MismatchLabelKeys)
	if len(where) > 0 {
		words += " in " + strings.Join(where, " or ")
	}
	return words + ", by " + t.TopologyKey
}

func spread(c corev1.TopologySpreadConstraint) string {
	words := fmt.Sprintf(" with maxSkew %d, counting %s", c.MaxSkew,
		selector(c.LabelSelector, "pods", c.MatchLabelKeys, nil))
	if domains := ptr.Deref(c.MinDomains, 1); domains > 1 {
		words += fmt.Sprintf(", in at least %d domains", domains)
	}
	if ptr.Deref(c.NodeAffinityPolicy, "") == corev1.NodeInclusionPolicyIgnore {
		words += ", on nodes outside its affinity too"
	}
	if ptr.Deref(c.NodeTaintsPolicy, "") == corev1.NodeInclusionPolicyHonor {
		words += ", on nodes whose taints it tolerates"
	}
	return words
}
