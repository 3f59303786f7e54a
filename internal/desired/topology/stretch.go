package topology

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/text"
)

// A stretch cluster has two replicas and two mons in each of two zones, and a fifth mon in a third.
const (
	dataZones            = 2
	perDataZone          = 2
	fieldArbiterLocation = "spec.nodeTopologies.arbiterLocation"
)

// Stretched reports whether this is a stretch cluster.
func (l Layout) Stretched() bool { return l.ArbiterZone != "" }

// ReplicasPerDomain is how many of the replicas share a failure domain.
func (l Layout) ReplicasPerDomain() int {
	if l.Stretched() {
		return perDataZone
	}
	return 1
}

// DomainsPerPool is how many failure domains the replicas lie in.
func (l Layout) DomainsPerPool() int { return l.Replicas / l.ReplicasPerDomain() }

func (t *Topology) stretch(in Input) {
	t.FailureDomain = ocsv1.FailureDomainZone
	t.Replicas = dataZones * perDataZone
	t.Mons = dataZones*perDataZone + 1
	t.Mgrs = spec.MgrCount(in.Spec)
	t.ArbiterZone = in.Spec.NodeTopologies.ArbiterLocation
	switch {
	case in.Live.Stretched():
		t.DataZones = in.Live.DataZones
	case in.NodesUnknown:
		t.DataZones = []string{"unknown-zone-1", "unknown-zone-2"}
	default:
		t.DataZones = slices.DeleteFunc(in.zones(t.Nodes), func(zone string) bool { return zone == t.ArbiterZone })
	}
	t.Nodes = nodeindex.Where(t.Nodes, nodeindex.NewQuery("in zones", t.DataZones), func(node *corev1.Node) bool {
		return slices.Contains(t.DataZones, node.Labels[corev1.LabelTopologyZone])
	})
}

// reportStretchEdit refuses what Ceph cannot do to a running cluster.
func (t Topology) reportStretchEdit(in Input) finding.List {
	var found finding.List
	switch {
	case in.Live.Mons == 0 || in.Live.ArbiterZone == t.ArbiterZone:
	case in.Live.Stretched() && t.Stretched():
		found.Add(finding.Error, finding.ImmutableFieldEdit, fieldArbiterLocation,
			"The arbiter is in %s, and Roost does not move it. Undo the change.", in.Live.ArbiterZone)
	default:
		found.Add(finding.Error, finding.ImmutableFieldEdit, "spec.arbiter.enable",
			"A running cluster cannot become a stretch cluster, or stop being one. Undo the change.")
	}
	return found
}

func (t Topology) reportStretchShortage(in Input, severity finding.Severity) finding.List {
	var found finding.List
	if len(t.DataZones) != dataZones {
		_, addNodes := in.chosenBy()
		found.Add(finding.Error, finding.NotEnoughDomains, fieldArbiterLocation,
			"A stretch cluster needs storage nodes in exactly %d zones other than the arbiter's zone, %s. "+
				"They are in %s. %s",
			dataZones, t.ArbiterZone, countAndNames(t.DataZones), addNodes)
		return found
	}
	count := func(nodes nodeindex.List, zone string) int { return sizes(nodes, corev1.LabelTopologyZone)[zone] }
	monNodes := t.monNodes(in)
	for _, zone := range t.DataZones {
		if n := min(count(t.Nodes, zone), count(monNodes, zone)); n < perDataZone {
			found.Add(severity, finding.NotEnoughDomains, "spec.arbiter.enable",
				"Each data zone needs %d nodes for OSDs and as many for mons, and %s has %d. Add one there.",
				perDataZone, zone, n)
		}
	}
	if count(in.AllNodes, t.ArbiterZone) == 0 {
		found.Add(severity, finding.NotEnoughDomains, fieldArbiterLocation,
			"No node is in the zone %s, so the arbiter has nowhere to run. The nodes are in %s.",
			t.ArbiterZone, text.List(values(in.AllNodes, corev1.LabelTopologyZone)))
	} else if count(within(in.AllNodes, t.ForArbiter(in.Spec)), t.ArbiterZone) == 0 {
		found.Add(severity, finding.NotEnoughDomains, "spec.arbiter.arbiterMonPVCTemplate",
			"The arbiter's StorageClass does not allow the zone %s. Set arbiterMonPVCTemplate to a StorageClass that "+
				"does.", t.ArbiterZone)
	}
	return found
}
