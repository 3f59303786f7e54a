package topology

import (
	"maps"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

const (
	fieldDomain = "spec.failureDomain"
	fieldNodes  = "spec.labelSelector"
	addNodes    = "A storage node has the label " + spec.StorageLabel + ", or matches spec.labelSelector if that is set, " +
		"and meets any nodeAffinity and nodeSelector of all, osd and a device set."
)

func (t Topology) report(in Input) finding.List {
	found := t.reportStretchEdit(in)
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
	for i, set := range in.Spec.StorageDeviceSets {
		if set.Portable && (t.FailureDomain == ocsv1.FailureDomainHost || t.Stretched()) {
			found.Add(finding.Warning, finding.CopiesMayShareHost, spec.SetPath(i).Child("portable").String(),
				"Copies must be on different hosts, but Rook tells Ceph that each portable OSD is a host of its own. "+
					"Once a node has two of them, it can hold two copies of the same data. On a new set, use portable: false.")
		}
	}
	if in.NodesUnknown {
		found.Add(finding.Info, finding.NodesUnknown, fieldDomain,
			"The input has no nodes, so this assumes the failure domain %s and enough of them. "+
				"For the real outcome, add the output of \"kubectl get nodes -o yaml\" with another -f.", t.FailureDomain)
		return found
	}
	return slices.Concat(found, t.reportShortage(in), t.reportLabels(in))
}

func (t Topology) reportShortage(in Input) finding.List {
	var found finding.List
	// Ceph is not built or moved onto too few domains, but domains that are lost later block nothing.
	severity := finding.Error
	if in.Live.FailureDomain == t.FailureDomain {
		severity = finding.Warning
	}
	if t.Stretched() {
		return t.reportStretchShortage(in, severity)
	}
	hosts, all := len(t.Nodes), max(len(in.Nodes), len(in.AllNodes))
	addNodes := addNodes
	if len(t.Disks) > 0 {
		addNodes += " It is also within reach of the storage class " + text.List(slices.Sorted(maps.Keys(t.Disks))) + "."
	}
	domains := t.Domains(t.Nodes)
	// Nodes are labelled one by one. The first of them must not fix a one-node layout for good.
	meant := in.Spec.FailureDomain == ocsv1.FailureDomainOSD || in.Spec.FailureDomain == ocsv1.FailureDomainHost && hosts > 1
	halfLabelled := in.Live.FailureDomain == "" && !meant && hosts < min(fullCopies, all, spec.OSDCount(in.Spec))

	switch {
	case hosts == 0:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes, "There is no storage node among %s. %s", text.Count(all, "node"), addNodes)
	case halfLabelled:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes,
			"Ceph needs %d storage nodes and has %d, among %d nodes. %s If so few are meant, set spec.failureDomain to %s.",
			fullCopies, hosts, all, addNodes, in.choose())
	case t.Key() != "" && len(domains) < t.Copies:
		found.Add(severity, finding.NotEnoughDomains, fieldDomain,
			"The pools need %s and the storage nodes are in %d %v, by the label %s. Add a storage node in another %s. %s",
			text.Count(t.Copies, t.FailureDomain), len(domains), domains, t.Key(), t.FailureDomain, addNodes)
	case hosts < t.Mons:
		found.Add(severity, finding.NotEnoughDomains, fieldNodes,
			"%d mons need a node each and there are %d storage nodes. Add one. %s", t.Mons, hosts, addNodes)
	case t.Key() != "" && len(t.Domains(within(t.Nodes, t.ForMons(in.Spec)))) < min(t.Mons, t.Copies):
		found.Add(severity, finding.NotEnoughDomains, spec.MonClaims(in.Spec)[0].Field,
			"The mons need %s, and their storage class reaches the storage nodes of only %v. Use a class that reaches more.",
			text.Count(min(t.Mons, t.Copies), t.FailureDomain), t.Domains(within(t.Nodes, t.ForMons(in.Spec))))
	case t.MonsShareDomains && t.roomForMons() < t.Mons:
		found.Add(finding.Warning, finding.NotEnoughDomains, "spec.managedResources.cephCluster.monCount",
			"%d mons spread evenly over the %ss, one on each node, and only %d fit. Add a storage node to the %[2]s with the fewest.",
			t.Mons, t.FailureDomain, t.roomForMons())
	default:
		found = t.reportSmall(in)
	}
	return found
}

// roomForMons is how many fit when no domain may have two more than another.
func (t Topology) roomForMons() int {
	sizes := map[string]int{}
	for i := range t.Nodes {
		sizes[label(&t.Nodes[i], t.Key())]++
	}
	delete(sizes, "")
	room, smallest := 0, slices.Min(slices.Collect(maps.Values(sizes)))
	for _, size := range sizes {
		room += min(size, smallest+1)
	}
	return room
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
