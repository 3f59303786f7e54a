package gate

import (
	"maps"
	"slices"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// leftovers tells what is still to do after an approval. It goes by what runs, so that a finding lasts as long as its cause.
func (j *judge) leftovers(granted state) finding.List {
	var found finding.List
	for _, nfs := range rook.Of[*cephv1.CephNFS](j.asked.Live) {
		if pipeline.Managed(nfs) && !j.asked.Cluster.Spec.ExternalStorage.Enable && granted.children.Find(nfs) == nil && j.removals(granted).Find(nfs) == nil {
			found.Add(finding.Warning, finding.LeftInPlace, "spec.nfs.enable",
				"NFS is off, but %s still runs, since clients may have it mounted. To stop it: kubectl -n %s delete cephnfs %s",
				rook.Describe(nfs), nfs.Namespace, nfs.Name)
		}
	}
	var removed, lowered, mismatched []string
	running, wanted := 0, 0
	cluster, osds := granted.children.Cluster(), osdsBySet(j.asked)
	sets := rook.DeviceSets(cluster)
	for _, name := range slices.Sorted(maps.Keys(osds)) {
		set, kept := sets[name]
		switch {
		case !kept:
			removed = append(removed, name)
		case set.Count < len(osds[name]):
			lowered, running, wanted = append(lowered, name), running+len(osds[name]), wanted+set.Count
		}
		if kept && slices.ContainsFunc(osds[name], func(labels map[string]string) bool {
			return labels[rook.LabelEncrypted] == strconv.FormatBool(!set.Encrypted)
		}) {
			mismatched = append(mismatched, name)
		}
	}
	if len(removed) > 0 {
		found.Add(finding.Warning, finding.DeviceSetInUse, "spec.storageDeviceSets",
			"OSDs still run in %s, which the spec no longer has, and Rook fails on them. Put the set back or, %s.", text.List(removed), removalSteps)
	}
	if len(lowered) > 0 {
		found.Add(finding.Warning, finding.LeftInPlace, "spec.storageDeviceSets",
			"%d OSDs run in %s, and %d are wanted. To remove the rest, %s.", running, text.List(lowered), wanted, removalSteps)
	}
	if len(mismatched) > 0 && cluster.Spec.Storage.Migration.Confirmation == "" {
		found.Add(finding.Warning, finding.OSDsRebuilt, "spec.encryption",
			"The encryption of some OSDs in %s is not as the spec says, and they will not come up after a restart. Change it back, or set "+
				"spec.encryption.confirmMigration: %s to have Rook rebuild them.", text.List(mismatched), spec.OSDMigrationConfirmation)
	}
	return found
}
