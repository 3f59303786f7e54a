package pipeline

import (
	"cmp"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// checkEdit reports what Rook cannot carry out on what already runs. What it can, at a price, is for the gate.
func (r running) checkEdit(s *ocsv1.StorageClusterSpec, desired rook.Children) finding.List {
	want := desired.Cluster()
	if r.cluster != nil && isExternal(r.children) != s.ExternalStorage.Enable {
		return finding.List{finding.New(finding.Error, finding.ImmutableFieldEdit, "spec.externalStorage.enable",
			"This namespace's volumes are in one Ceph, and cannot be moved between an external one and one of Roost's. Undo the change, and use another namespace.")}
	}
	if s.ExternalStorage.Enable {
		return nil
	}
	found := r.checkPools(s)
	if r.cluster == nil || catalog.PartCluster.Strategy(s) != ocsv1.ReconcileManage {
		return found
	}
	edits := checkMons(&r.cluster.Spec, &want.Spec)
	was, now := rook.DeviceSets(r.cluster), rook.DeviceSets(want)
	for i := range s.StorageDeviceSets {
		name := spec.RookSetName(&s.StorageDeviceSets[i], 0)
		if before, exists := was[name]; exists {
			edits = append(edits, checkDeviceSet(spec.SetPath(i).String(), before, now[name])...)
		}
	}
	// If this is what Roost applied last, any difference is a manual edit that is about to be reverted.
	if len(edits) > 0 && SpecHash(desired.ClusterDocument()) == r.cluster.Annotations[AnnotationAppliedSpec] {
		return found
	}
	return append(found, edits...)
}

// isExternal is not misled by a manual edit: only a Ceph that Roost runs has a layout.
func isExternal(live rook.Children) bool {
	cluster := live.Cluster()
	says, looks := cluster.Spec.External.Enable, cluster.Annotations[render.AnnotationLayout] == "" && len(cluster.Spec.Storage.StorageClassDeviceSets) == 0
	if says != looks && Edited(live.ClusterDocument()) {
		return looks
	}
	return says
}

func (r running) checkPools(s *ocsv1.StorageClusterSpec) finding.List {
	var found finding.List
	if domain := r.layout.FailureDomain; s.FailureDomain == "" && domain != "" && domain != ocsv1.FailureDomainOSD && r.layout.Key() == "" {
		found.Add(finding.Error, finding.ModeNotSupported, "spec.failureDomain",
			"The pools keep copies apart by %q, which Roost cannot place daemons by. Set this field to zone, rack, host or osd; Ceph will move data.", domain)
	}
	class := r.poolDeviceClass(s)
	if class != "" && !slices.ContainsFunc(s.StorageDeviceSets, func(set ocsv1.StorageDeviceSet) bool { return spec.DeviceClass(&set) == class }) {
		found.Add(finding.Warning, finding.TooFewOSDs, "spec.storageDeviceSets",
			"The pools keep their data on OSDs of the class %s, and no device set has that class. Add one that does.", class)
	}
	return found
}

// checkDomains holds the failure domain against where Ceph has the OSDs. Rook tells Ceph that once,
// when it prepares a disk, and does not follow labels that the node gets later.
func (r running) checkDomains(topo topology.Topology, nodesUnknown bool) finding.List {
	var found finding.List
	if len(r.osdLabels) == 0 || topo.FailureDomain == ocsv1.FailureDomainOSD {
		return found
	}
	occupied := sets.New[string]()
	for _, labels := range r.osdLabels {
		occupied.Insert(labels[rook.LabelLocationPrefix+string(topo.FailureDomain)])
	}
	occupied.Delete("")
	if was := r.layout.FailureDomain; was != "" && was != topo.FailureDomain && occupied.Len() < topo.Width() {
		found.Add(finding.Error, finding.NotEnoughDomains, "spec.failureDomain",
			"The pools would need %s, and Ceph has its OSDs in %d: an OSD keeps the place that its node's labels gave it when it was prepared. "+
				"Add or replace OSDs until each %s has some, and then set this field.", text.Count(topo.Width(), topo.FailureDomain), occupied.Len(), topo.FailureDomain)
	}
	// Ceph takes a portable OSD's claim for its host, and spells dots as dashes.
	for _, domain := range topo.Domains(topo.Nodes) {
		occupied.Delete(domain, strings.ReplaceAll(domain, ".", "-"))
	}
	if occupied.Len() > 0 && !nodesUnknown && topo.FailureDomain != ocsv1.FailureDomainHost {
		found.Add(finding.Warning, finding.DomainLost, "spec.failureDomain",
			"No storage node is left in %s, where Ceph has OSDs. They cannot run, and new disks may wait, until that %s has one again.",
			text.List(sets.List(occupied)), topo.FailureDomain)
	}
	return found
}

func checkMons(was, now *cephv1.ClusterSpec) finding.List {
	var found finding.List
	if was.DataDirHostPath != now.DataDirHostPath {
		found.Add(finding.Error, finding.ImmutableFieldEdit, "spec.monDataDirHostPath",
			"Rook keeps its files in %s on the nodes and cannot move them to %s. Undo the change.", was.DataDirHostPath, now.DataDirHostPath)
		return found
	}
	if before, after := was.Network.Provider, now.Network.Provider; before != after && before != "" && after != "" {
		found.Add(finding.Error, finding.ImmutableFieldEdit, "spec.network.provider", "Rook cannot take a cluster from the provider %s to %s. Undo the change.", before, after)
	}
	for field, changed := range map[string]bool{
		"spec.hostNetwork":        was.Network.IsHost() != now.Network.IsHost(),
		"spec.monDataDirHostPath": (was.Mon.VolumeClaimTemplate == nil) != (now.Mon.VolumeClaimTemplate == nil),
	} {
		if changed && was.Mon.Count == 1 {
			found.Add(finding.Error, finding.ImmutableFieldEdit, field,
				"Changing the mons' network or storage makes Rook replace them, and with a single mon the new one has no quorum to join. Undo the change.")
		} else if changed {
			found.Add(finding.Warning, finding.MonsReplaced, field, "Changing the mons' network or storage makes Rook replace every mon, one at a time.")
		}
	}
	return found
}

func checkDeviceSet(path string, was, now cephv1.StorageClassDeviceSet) finding.List {
	var found finding.List
	refuse := func(changed bool, field, what string) {
		if changed {
			found.Add(finding.Error, finding.ImmutableFieldEdit, path+field,
				"Rook has this device set already, and Roost does not change %s. Undo the change, and add a new device set instead.", what)
		}
	}
	refuse(was.Portable != now.Portable, ".portable", "whether it is portable, which fixes its OSDs' place in CRUSH")
	refuse(!slices.Equal(claimNames(was), claimNames(now)), "", "which of the data, metadata and WAL volumes it has, or their names")
	if len(found) > 0 {
		return found
	}
	for i, template := range now.VolumeClaimTemplates {
		before, after := was.VolumeClaimTemplates[i].Spec, template.Spec
		if !ptr.Equal(before.StorageClassName, after.StorageClassName) {
			found.Add(finding.Warning, finding.NewDisksOnly, path,
				"Another storage class holds only for new disks. The %s volumes that exist keep theirs, "+
					"and must lie where the new class reaches.", claimNames(now)[i])
		}
	}
	return found
}

func claimNames(set cephv1.StorageClassDeviceSet) []string {
	var names []string
	for _, template := range set.VolumeClaimTemplates {
		names = append(names, cmp.Or(template.Name, spec.DataClaim))
	}
	return names
}
