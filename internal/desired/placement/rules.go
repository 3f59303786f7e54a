// Package placement resolves defaults and users' rules into one placement for each daemon.
// Every rule keeps its source.
package placement

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/roost-operator/roost/pkg/daemon"
)

// Source is where a rule comes from.
type Source struct {
	// Field is the path of the rule or, for a default, of the field that would override it.
	Field string
	// Default says that Roost supplied the rule.
	Default bool
	// Rook says that Rook adds the rule by itself. Field is then empty.
	Rook bool
	// daemon is whose key the rule stands under. It is empty under "all".
	daemon daemon.Kind
	// why says how a rule that Roost supplied follows from Field, where it is no plain default.
	why string
}

func (s Source) String() string {
	if s.Rook {
		return "Rook"
	}
	if s.why != "" {
		return s.why + " (" + s.Field + ")"
	}
	if s.Default {
		return "the default of " + s.Field
	}
	return s.Field
}

func sourceAt(path *field.Path, kind daemon.Kind) Source {
	return Source{Field: path.String(), daemon: kind}
}

// Rule is one scheduling rule and its source.
type Rule[T any] struct {
	Value  T
	Source Source
}

// Term is a node selector term: a node matches if it meets every requirement.
type Term struct {
	Expressions []Rule[corev1.NodeSelectorRequirement]
	Fields      []Rule[corev1.NodeSelectorRequirement]
}

// PodRules is a pod affinity or anti-affinity.
type PodRules struct {
	Required  []Rule[corev1.PodAffinityTerm]
	Preferred []Rule[corev1.WeightedPodAffinityTerm]
}

// Rules is all that a pod must end up with, short of what Rook adds.
type Rules struct {
	Tolerations []Rule[corev1.Toleration]
	// NodeSelector is the toolbox's alone. For other pods it is part of Required.
	NodeSelector Rule[map[string]string]
	// Required allows the nodes that match any term. Without terms, it allows every node.
	Required        []Rule[Term]
	Preferred       []Rule[corev1.PreferredSchedulingTerm]
	PodAffinity     PodRules
	PodAntiAffinity PodRules
	Spread          []Rule[corev1.TopologySpreadConstraint]

	// spreading is the default spreading that a user's field has replaced, if any.
	spreading replacedSpreading
}

// Placement returns the rules as a fresh value of Rook's type.
func (r Rules) Placement() cephv1.Placement {
	p := cephv1.Placement{Tolerations: values(r.Tolerations), TopologySpreadConstraints: values(r.Spread)}
	if len(r.Required)+len(r.Preferred) > 0 {
		p.NodeAffinity = &corev1.NodeAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution:  nodeSelector(r.Required),
			PreferredDuringSchedulingIgnoredDuringExecution: values(r.Preferred),
		}
	}
	if rules := r.PodAffinity; len(rules.Required)+len(rules.Preferred) > 0 {
		p.PodAffinity = &corev1.PodAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution:  values(rules.Required),
			PreferredDuringSchedulingIgnoredDuringExecution: values(rules.Preferred),
		}
	}
	if rules := r.PodAntiAffinity; len(rules.Required)+len(rules.Preferred) > 0 {
		p.PodAntiAffinity = &corev1.PodAntiAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution:  values(rules.Required),
			PreferredDuringSchedulingIgnoredDuringExecution: values(rules.Preferred),
		}
	}
	return *p.DeepCopy()
}

func (t Term) plain() corev1.NodeSelectorTerm {
	return corev1.NodeSelectorTerm{MatchExpressions: values(t.Expressions), MatchFields: values(t.Fields)}
}

func nodeSelector(terms []Rule[Term]) *corev1.NodeSelector {
	if len(terms) == 0 {
		return nil
	}
	selector := &corev1.NodeSelector{}
	for _, term := range terms {
		selector.NodeSelectorTerms = append(selector.NodeSelectorTerms, term.Value.plain())
	}
	return selector
}

func values[T any](rules []Rule[T]) []T {
	var list []T
	for _, rule := range rules {
		list = append(list, rule.Value)
	}
	return list
}

// sourced pairs each item of the list at path with its place in it.
func sourced[T any](list []T, path *field.Path, kind daemon.Kind) []Rule[T] {
	var rules []Rule[T]
	for i, item := range list {
		rules = append(rules, Rule[T]{item, sourceAt(path.Index(i), kind)})
	}
	return rules
}
