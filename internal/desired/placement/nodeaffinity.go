package placement

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// maxTerms bounds the required terms of a pod, which multiply as layers narrow each other.
const maxTerms = 64

type requirement = Rule[corev1.NodeSelectorRequirement]

// required resolves the required half of the node affinity, with nodeSelector folded in.
func (r *resolver) required(layers stack) []Rule[Term] {
	terms := r.storageNodes(layers)
	var selector []Rule[Term]
	for _, l := range layers {
		if l.NodeSelector != nil {
			selector = oneTerm(l.source("nodeSelector"),
				labelRequirements(l.NodeSelector, l.path.Child("nodeSelector"), l.daemon))
		}
		if l.NodeAffinity == nil || l.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
			continue
		}
		if !l.narrows() {
			terms = nil
		}
		terms = r.and(terms, r.writtenTerms(l))
	}
	return r.and(terms, selector)
}

// checkPreparedWithin warns of the one way in which a prepare job can get nodes that its OSD has not.
func (r *resolver) checkPreparedWithin(osd, prepare stack) {
	last := func(layers stack) (found layer) {
		for _, l := range layers {
			if l.NodeSelector != nil {
				found = l
			}
		}
		return found
	}
	own, job := last(osd), last(prepare)
	if !labels.SelectorFromSet(own.NodeSelector).Matches(labels.Set(job.NodeSelector)) {
		r.found = append(r.found,
			finding.New(finding.Warning, finding.PreparedElsewhere, job.source("nodeSelector").Field,
				"This replaces %s for prepare jobs, so a disk may be prepared on a node where its OSD cannot run. "+
					"Repeat those labels here.",
				own.source("nodeSelector")).For(daemon.OSDPrepare))
	}
}

// storageNodes is the default affinity, or spec.labelSelector in its place.
func (r *resolver) storageNodes(layers stack) []Rule[Term] {
	if selector := r.spec.LabelSelector; selector != nil {
		path := spec.Path().Child("labelSelector")
		requirements := labelRequirements(selector.MatchLabels, path.Child("matchLabels"), "")
		for _, e := range sourced(selector.MatchExpressions, path.Child("matchExpressions"), "") {
			requirements = append(requirements, requirement{
				corev1.NodeSelectorRequirement{
					Key: e.Value.Key, Operator: corev1.NodeSelectorOperator(e.Value.Operator), Values: e.Value.Values,
				},
				e.Source,
			})
		}
		return oneTerm(sourceAt(path, ""), dropRepeats(r, finding.NodeAffinity, requirements, requirementIdentity))
	}
	// With an external Ceph there are no storage nodes.
	if layers.defaultsOff(false) || r.spec.ExternalStorage.Enable {
		return nil
	}
	source := Source{Field: keyPath(ocsv1.KeyAll).Child("nodeAffinity").String(), Default: true}
	return oneTerm(source, []requirement{{
		corev1.NodeSelectorRequirement{Key: spec.StorageLabel, Operator: corev1.NodeSelectorOpExists}, source,
	}})
}

func labelRequirements(selector map[string]string, path *field.Path, kind daemon.Kind) []requirement {
	var requirements []requirement
	for _, key := range slices.Sorted(maps.Keys(selector)) {
		requirements = append(requirements, requirement{
			corev1.NodeSelectorRequirement{
				Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{selector[key]},
			},
			sourceAt(path.Key(key), kind),
		})
	}
	return requirements
}

func oneTerm(source Source, expressions []requirement) []Rule[Term] {
	if len(expressions) == 0 {
		return nil
	}
	return []Rule[Term]{{Term{Expressions: expressions}, source}}
}

func (r *resolver) writtenTerms(l layer) []Rule[Term] {
	var terms []Rule[Term]
	for i, written := range l.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		path := l.path.Child("nodeAffinity", requiredField, "nodeSelectorTerms").Index(i)
		terms = append(terms, Rule[Term]{r.term(
			sourced(written.MatchExpressions, path.Child("matchExpressions"), l.daemon),
			sourced(written.MatchFields, path.Child("matchFields"), l.daemon),
		), sourceAt(path, l.daemon)})
	}
	return dropRepeats(r, finding.NodeAffinity, terms, func(t Term) string { return termIdentity(t.plain()) })
}

func (r *resolver) term(expressions, fields []requirement) Term {
	return Term{
		dropRepeats(r, finding.NodeAffinity, expressions, requirementIdentity),
		dropRepeats(r, finding.NodeAffinity, fields, requirementIdentity),
	}
}

// and multiplies out two lists of alternatives.
func (r *resolver) and(outer, inner []Rule[Term]) []Rule[Term] {
	if len(outer) == 0 || len(inner) == 0 {
		return slices.Concat(outer, inner)
	}
	if product := len(outer) * len(inner); product > maxTerms {
		r.found.Add(finding.Error, finding.LimitExceeded, inner[0].Source.Field,
			"The %d terms here and the %d of less specific layers multiply out to %d, and the limit is %d. "+
				"Merge terms with In and several values.",
			len(inner), len(outer), product, maxTerms)
		return outer
	}
	var terms []Rule[Term]
	for _, a := range outer {
		for _, b := range inner {
			term := r.term(slices.Concat(a.Value.Expressions, b.Value.Expressions),
				slices.Concat(a.Value.Fields, b.Value.Fields))
			source := b.Source
			if len(inner) == 1 && len(outer) > 1 {
				source = a.Source
			}
			terms = append(terms, Rule[Term]{term, source})
		}
	}
	return withoutCovered(terms)
}

// withoutCovered drops the terms that allow no node which another term does not. Multiplying out makes such terms.
func withoutCovered(terms []Rule[Term]) []Rule[Term] {
	demands := make([]sets.Set[string], len(terms))
	for i, term := range terms {
		demands[i] = termRequirements(term.Value.plain())
	}
	var kept []Rule[Term]
	for i, term := range terms {
		covered := false
		for j := range terms {
			covered = covered || demands[i].IsSuperset(demands[j]) && (j < i || demands[j].Len() < demands[i].Len())
		}
		if !covered {
			kept = append(kept, term)
		}
	}
	return kept
}

// asOneTerm rewrites alternatives as one term where that allows the same nodes, since Rook keeps only
// one for a portable OSD: "zone In [a]" or "zone In [b]" becomes "zone In [a, b]".
func asOneTerm(terms []Rule[Term]) []Rule[Term] {
	terms = withoutCovered(terms)
	for i := 0; i < len(terms); i++ {
		for j := i + 1; j < len(terms); j++ {
			if merged, ok := mergeTerms(terms[i].Value, terms[j].Value); ok {
				terms[i].Value = merged
				return asOneTerm(slices.Delete(terms, j, j+1))
			}
		}
	}
	return terms
}

// mergeTerms merges two terms that differ only in the values of one In.
func mergeTerms(a, b Term) (Term, bool) {
	inA := termRequirements(a.plain())
	inB := termRequirements(b.plain())
	if inA.Difference(inB).Len() != 1 || inB.Difference(inA).Len() != 1 {
		return Term{}, false
	}
	i := slices.IndexFunc(a.Expressions, func(e requirement) bool { return !inB.Has(requirementIdentity(e.Value)) })
	j := slices.IndexFunc(b.Expressions, func(e requirement) bool { return !inA.Has(requirementIdentity(e.Value)) })
	if i < 0 || j < 0 {
		return Term{}, false
	}
	x, y := a.Expressions[i].Value, b.Expressions[j].Value
	if x.Key != y.Key || x.Operator != corev1.NodeSelectorOpIn || y.Operator != corev1.NodeSelectorOpIn {
		return Term{}, false
	}
	x.Values = sets.List(sets.New(slices.Concat(x.Values, y.Values)...))
	merged := Term{slices.Clone(a.Expressions), a.Fields}
	merged.Expressions[i].Value = x
	if inA.Intersection(inB).Has(requirementIdentity(x)) {
		merged.Expressions = slices.Delete(merged.Expressions, i, i+1)
	}
	return merged, true
}

// preferred resolves the preferred half of the node affinity.
func preferred(layers stack) []Rule[corev1.PreferredSchedulingTerm] {
	var terms []Rule[corev1.PreferredSchedulingTerm]
	for _, l := range layers {
		if l.NodeAffinity == nil || l.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution == nil {
			continue
		}
		if !l.narrows() {
			terms = nil
		}
		terms = append(terms, sourced(l.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution,
			l.path.Child("nodeAffinity", preferredField), l.daemon)...)
	}
	return terms
}
