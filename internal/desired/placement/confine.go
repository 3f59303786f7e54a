package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/pkg/daemon"
)

// constrain narrows a daemon's terms to the nodes that its disks and the layout allow.
// single says that Rook can serve only a single term on this pod.
func (r *resolver) constrain(
	terms []Rule[Term], limits []topology.Constraint, kind daemon.Kind, single bool,
) []Rule[Term] {
	for _, limit := range limits {
		source := Source{Field: limit.Field, Default: true, daemon: kind, why: limit.Why}
		var allowed []Rule[Term]
		for _, written := range limit.Terms {
			var term Term
			for _, e := range written.MatchExpressions {
				term.Expressions = append(term.Expressions, requirement{e, source})
			}
			allowed = append(allowed, Rule[Term]{term, source})
		}
		allowed = asOneTerm(allowed)
		if single && len(allowed) > 1 {
			allowed = enclosingTerm(allowed)
		}
		terms = r.and(terms, allowed)
	}
	if single {
		return asOneTerm(terms)
	}
	return terms
}

// enclosingTerm is one term that allows at least what a StorageClass's alternatives do. It is enough for a pod whose
// volume exists already: the prepare job had the exact terms, and the scheduler keeps a pod with its volume.
func enclosingTerm(terms []Rule[Term]) []Rule[Term] {
	var common []requirement
	for _, first := range terms[0].Value.Expressions {
		union := sets.New[string]()
		inEvery := !slices.ContainsFunc(terms, func(term Rule[Term]) bool {
			i := slices.IndexFunc(term.Value.Expressions, func(e requirement) bool {
				return e.Value.Key == first.Value.Key
			})
			if i >= 0 {
				union.Insert(term.Value.Expressions[i].Value.Values...)
			}
			return i < 0
		})
		if inEvery {
			first.Value = corev1.NodeSelectorRequirement{
				Key: first.Value.Key, Operator: corev1.NodeSelectorOpIn, Values: sets.List(union),
			}
			common = append(common, first)
		}
	}
	return oneTerm(terms[0].Source, common)
}
