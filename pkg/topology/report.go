package topology

import (
	"maps"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	fieldDomain = "spec.failureDomain"
	fieldNodes  = "spec.labelSelector"
	addNodes    = "A storage node is one that the OSDs' node affinity allows: by default, one with the label " + spec.StorageLabel + "."
)

func (t Topology) report(in Input) finding.List {
	var found finding.List
	if live := in.Live.FailureDomain; live != "" && live != t.FailureDomain {
		found.Add(finding.Warning, finding.DataWillMove, fieldDomain,
			"The pools keep copies apart by %s and will do so by %s, which makes Ceph move data. Remove the field to stay with %s.",
			live, t.FailureDomain, live)
	}
	if in.Spec.FlexibleScaling && t.FailureDomain != ocsv1.FailureDomainHost && t.FailureDomain != ocsv1.FailureDomainOSD {
		found.Add(finding.Warning, finding.NoEffect, "spec.flexibleScaling",
			"flexibleScaling has no effect: the failure domain is already %s. To change it, set spec.failureDomain to host.", t.FailureDomain)
	}
	if osds := spec.OSDCount(in.Spec); osds < t.Copies {
		found.Add(finding.Warning, finding.TooFewOSDs, "spec.storageDeviceSets",
			"The pools keep %d copies and the device sets make %s, so Ceph will not be healthy. Raise count or replica.",
			t.Copies, text.Count(osds, "OSD"))
	}
	if in.NodesUnknown {
		found.Add(finding.Info, finding.NodesUnknown, fieldDomain,
			"The input has no nodes, so this assumes the failure domain %s and enough of them. "+
				"For the real outcome, add the output of \"kubectl get nodes -o yaml\" with another -f.", t.FailureDomain)
		return found
	}
	return slices.Concat(found, t.reportShortage(in), t.reportLabels())
}

func (t Topology) reportShortage(in Input) finding.List {
	var found finding.List
	// Ceph is not built or moved onto too few domains, but domains that are lost later block nothing.
	severity := finding.Error
	if in.Live.FailureDomain == t.FailureDomain {
		severity = finding.Warning
	}
	hosts, all := len(t.Nodes), len(t.Nodes)+in.OtherNodes
	domains := t.Domains(t.Nodes)
	// Nodes are labelled one by one. The first of them must not fix a one-node layout for good.
	halfLabelled := in.Live.FailureDomain == "" && in.Spec.FailureDomain == "" &&
		hosts < min(fullCopies, all, spec.OSDCount(in.Spec))

	switch {
	case hosts == 0:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes, "There is no storage node among %s. %s", text.Count(all, "node"), addNodes)
	case halfLabelled:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes,
			"Ceph needs %d storage nodes and there are %d among %d nodes. %s To build on so few, set spec.failureDomain to %s.",
			fullCopies, hosts, all, addNodes, t.FailureDomain)
	case t.Key() != "" && len(domains) < t.Copies:
		found.Add(severity, finding.NotEnoughDomains, fieldDomain,
			"The pools need %s and the storage nodes are in %d %v, by the label %s. Add a storage node in another %s. %s",
			text.Count(t.Copies, t.FailureDomain), len(domains), domains, t.Key(), t.FailureDomain, addNodes)
	case hosts < t.Mons:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes,
			"%d mons need a node each and there are %d storage nodes. Add one. %s", t.Mons, hosts, addNodes)
	default:
		found = t.reportSmall(in)
	}
	return found
}

func (t Topology) reportSmall(in Input) finding.List {
	var found finding.List
	switch {
	case t.FailureDomain == ocsv1.FailureDomainOSD:
		found.Add(finding.Warning, finding.SmallCluster, fieldDomain,
			"Pools of size %d keep copies apart by OSD alone, with %s: the data may not survive the loss of a node. "+
				"With more storage nodes, set spec.failureDomain to host.", t.Copies, text.Count(t.Mons, "mon"))
	case t.Copies < fullCopies:
		found.Add(finding.Warning, finding.SmallCluster, fieldDomain,
			"The pools have size %d, with %s: losing a node can stop Ceph, and losing %s loses data. "+
				"With %d storage nodes, set spec.failureDomain to %s for %d copies.",
			t.Copies, text.Count(t.Mons, "mon"), text.Count(t.Copies, "disk"), fullCopies, t.FailureDomain, fullCopies)
	case t.Mons < spec.MonCount(in.Spec):
		found.Add(finding.Warning, finding.SmallCluster, "spec.managedResources.cephCluster.monCount",
			"%d mons need a node each and there are %d storage nodes, so %d run. The rest start when nodes are added.",
			spec.MonCount(in.Spec), len(t.Nodes), t.Mons)
	}
	return found
}

func (t Topology) reportLabels() finding.List {
	var found finding.List
	if len(t.NewRacks) > 0 {
		var pairs []string
		for _, node := range slices.Sorted(maps.Keys(t.NewRacks)) {
			pairs = append(pairs, node+"="+t.NewRacks[node])
		}
		found.Add(finding.Info, finding.RacksAssigned, fieldDomain,
			"Copies are kept apart by rack, so Roost sets the label %s on %s: %s. These racks are made up; "+
				"to use real ones, label the nodes first.", rook.LabelRack, text.Count(len(pairs), "node"), text.List(pairs))
	}
	var outside []string
	for i := range t.Nodes {
		if t.Key() != "" && label(&t.Nodes[i], t.Key()) == "" {
			outside = append(outside, t.Nodes[i].Name)
		}
	}
	if len(outside) > 0 {
		found.Add(finding.Warning, finding.NodeWithoutDomain, fieldDomain,
			"No OSD will be prepared on %s, for want of the label %s. Label each with its %s.", text.List(outside), t.Key(), t.FailureDomain)
	}
	return found
}
