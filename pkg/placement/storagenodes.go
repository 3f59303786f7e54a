package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// StorageNodes returns the nodes that the OSDs of any device set may use, whatever their taints or health.
// A rule about racks does not count against a node that has yet to be given one.
func StorageNodes(s *ocsv1.StorageClusterSpec, nodes []corev1.Node, disks topology.Disks) []corev1.Node {
	r := &resolver{spec: s}
	var racked, unracked []func(*corev1.Node) bool
	for i := range s.StorageDeviceSets {
		terms := r.confine(r.required(osdStack(s, i)), topology.Layout{Disks: disks}.ForOSDs(s, i), daemon.OSD, false)
		racked, unracked = append(racked, matcher(terms)), append(unracked, matcher(withoutRacks(terms)))
	}
	var storage []corev1.Node
	for i := range nodes {
		node, matchers := &nodes[i], racked
		if node.Labels[rook.LabelRack] == "" {
			matchers = unracked
		}
		if slices.ContainsFunc(matchers, func(matches func(*corev1.Node) bool) bool { return matches(node) }) {
			storage = append(storage, *node)
		}
	}
	return storage
}

// HostingNodes returns the nodes on which a mon or an OSD may keep files. A node may be there twice.
func HostingNodes(s *ocsv1.StorageClusterSpec, nodes []corev1.Node) []corev1.Node {
	r := &resolver{spec: s}
	takesMon := matcher(r.required(keyLayers(s, ocsv1.KeyAll, ocsv1.KeyMon)))
	return append(StorageNodes(s, nodes, nil), slices.DeleteFunc(slices.Clone(nodes), func(node corev1.Node) bool {
		isArbiters := s.Arbiter.Enable && s.NodeTopologies != nil && node.Labels[corev1.LabelTopologyZone] == s.NodeTopologies.ArbiterLocation
		return !takesMon(&node) && !isArbiters
	})...)
}

// NodeLabels returns the node labels that decide where disks may be prepared.
func NodeLabels(s *ocsv1.StorageClusterSpec) sets.Set[string] {
	r, keys := &resolver{spec: s}, sets.New[string]()
	for i := range s.StorageDeviceSets {
		for _, term := range slices.Concat(r.required(osdStack(s, i)), r.required(prepareStack(s, i))) {
			for _, e := range term.Value.Expressions {
				keys.Insert(e.Value.Key)
			}
		}
	}
	return keys
}

func matcher(terms []Rule[Term]) func(*corev1.Node) bool {
	if len(terms) == 0 {
		return func(*corev1.Node) bool { return true }
	}
	selector := nodeaffinity.NewLazyErrorNodeSelector(nodeSelector(terms))
	return func(node *corev1.Node) bool {
		matches, _ := selector.Match(node) // Check has refused selectors that do not parse
		return matches
	}
}

// withoutRacks drops the rules about racks from terms that say something else too. A term about racks
// alone stays: without it, every node of the cluster would be taken for a storage node.
func withoutRacks(terms []Rule[Term]) []Rule[Term] {
	terms = slices.Clone(terms)
	for i, term := range terms {
		rest := slices.DeleteFunc(slices.Clone(term.Value.Expressions), func(e requirement) bool {
			return e.Value.Key == rook.LabelRack && e.Value.Operator == corev1.NodeSelectorOpIn
		})
		if len(rest) > 0 {
			terms[i].Value.Expressions = rest
		}
	}
	return terms
}
