package desired

import (
	"maps"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

func decideTopology(
	s *ocsv1.StorageClusterSpec, observed snapshot.Snapshot, live topology.Layout, racks map[string]string,
) (topology.Topology, finding.List) {
	storage := placement.StorageNodes(s, observed.Nodes, nil)
	mons := placement.MonNodes(s, observed.Nodes)
	disks, problems := topology.ReadDisks(topology.DiskInput{
		Spec:           s,
		Classes:        observed.StorageClasses,
		ClassesPartial: observed.Offline,
		Nodes:          storage,
		MonNodes:       mons,
		Live:           live.Disks,
	})
	limits := func(terms []corev1.NodeSelectorTerm) bool { return len(terms) > 0 }
	if slices.ContainsFunc(slices.Collect(maps.Values(disks)), limits) {
		storage = placement.StorageNodes(s, storage, disks)
	}
	topo, found := topology.Decide(topology.Input{
		Spec:         s,
		Nodes:        storage,
		NodeRules:    placement.StorageNodeRules(s),
		MonNodes:     mons,
		AllNodes:     observed.Nodes,
		NodesUnknown: observed.NodesUnknown,
		Classes:      observed.StorageClasses,
		Disks:        disks,
		Live:         live,
		FormerRacks:  racks,
		NodesPlanned: nodesPlanned(observed.Platform),
	})
	return topo, append(problems, found...)
}

// osdTopology is a label that Rook may tie a portable OSD to. Which value it takes shows only at run time.
func osdTopology(topo topology.Topology, nodesUnknown bool) rook.Label {
	if nodesUnknown {
		return rook.Label{Key: corev1.LabelTopologyZone, Value: "unknown"}
	}
	return nodeindex.Memoize(topo.Nodes, nodeindex.NewQuery("OSD topology"), func() (label rook.Label) {
		for i := 0; i < len(topo.Nodes.Items) && label.Key == ""; i++ {
			label = rook.OSDTopology(topo.Nodes.Items[i].Labels)
		}
		return label
	})
}

// nodesPlanned is how many nodes OpenShift was installed to have at least, if its control plane is on them.
func nodesPlanned(platform ocsv1.PlatformStatus) int {
	return map[configv1.TopologyMode]int{
		configv1.SingleReplicaTopologyMode:   1,
		configv1.DualReplicaTopologyMode:     2,
		configv1.HighlyAvailableArbiterMode:  2,
		configv1.HighlyAvailableTopologyMode: 3,
	}[configv1.TopologyMode(platform.ControlPlaneTopology)]
}
