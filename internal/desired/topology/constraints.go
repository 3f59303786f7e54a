package topology

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

// Constraint is a limit on a daemon's nodes that follows from its disks or the layout, not from a placement rule.
type Constraint struct {
	// Field is the field that it follows from, and Why says how, as in "the topology of the StorageClass gp3".
	Field, Why string
	// Terms allow the nodes that match any of them.
	Terms []corev1.NodeSelectorTerm
}

// ForOSDs returns the limits on the OSDs and prepare jobs of a device set.
func (l Layout) ForOSDs(group rook.OSDGroup) []Constraint {
	limits := l.constraints(spec.GroupPVCClasses(group)...)
	if l.Stretched() {
		limits = append(limits, Constraint{"spec.nodeTopologies.arbiterLocation", "the data zones",
			[]corev1.NodeSelectorTerm{{
				MatchExpressions: []corev1.NodeSelectorRequirement{in(corev1.LabelTopologyZone, l.DataZones)},
			}}})
	}
	return limits
}

// ForMons returns the limits on the mons, the arbiter aside.
func (l Layout) ForMons(s *ocsv1.StorageClusterSpec) []Constraint {
	return l.constraints(spec.MonPVCClasses(s)...)
}

// ForArbiter returns the limits on the arbiter, beyond the zone that Rook gives it.
func (l Layout) ForArbiter(s *ocsv1.StorageClusterSpec) []Constraint {
	return l.constraints(spec.ArbiterPVCClasses(s)...)
}

func (l Layout) constraints(claims ...spec.PVCClass) []Constraint {
	var limits []Constraint
	for _, claim := range claims {
		name := ptr.Deref(claim.Class, defaultClass)
		if terms := l.Disks[name]; len(terms) > 0 {
			limits = append(limits, Constraint{
				claim.Field, "the topology of the StorageClass " + classInWords(name), terms,
			})
		}
	}
	// The scheduler would count a fault domain as one more zone.
	if len(l.AzureRegions) > 0 {
		limits = append(limits, Constraint{fieldDomain, "Azure's availability zones", zonedNodes(l.AzureRegions)})
	}
	return limits
}

// within returns the nodes that meet all the limits.
func within(nodes nodeindex.List, limits []Constraint) nodeindex.List {
	for _, limit := range limits {
		selector := nodeaffinity.NewLazyErrorNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: limit.Terms})
		nodes = nodeindex.Where(nodes, nodeindex.NewQuery("within", limit.Terms), func(node *corev1.Node) bool {
			matches, _ := selector.Match(node) // a term that does not parse matches no node
			return matches
		})
	}
	return nodes
}
