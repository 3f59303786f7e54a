package checks

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/storageclass"
	"github.com/roost-operator/roost/pkg/text"
)

var (
	// SmallestOSD is the smallest device that ceph-volume takes.
	SmallestOSD = resource.MustParse("5Gi")
	// A mon's store takes about this much, and more while Ceph recovers.
	smallestMon = resource.MustParse("1Gi")
	// LargestDisk is the largest volume of AWS, Azure and Google Cloud.
	LargestDisk = resource.MustParse("64Ti")
	// No SSD is this large.
	impossibleDisk = resource.MustParse("256Ti")
)

func (in Input) disks(cluster *cephv1.CephCluster) (found finding.List) {
	for _, group := range rook.OSDGroups(cluster) {
		field := in.Locator.Field(cluster, group.Path.String())
		for _, template := range group.Source.PVCTemplates {
			found = append(found, in.tooLarge(template.Spec, field)...)
		}
		if data := group.Source.Data(); data != nil {
			found = append(found, in.tooSmall(data.Spec, SmallestOSD, "an OSD", field)...)
		}
	}
	if template := cluster.Spec.Mon.VolumeClaimTemplate; template != nil {
		field := in.Locator.Field(cluster, "spec.mon.volumeClaimTemplate")
		found = slices.Concat(found, in.tooSmall(template.Spec, smallestMon, "a mon", field),
			in.tooLarge(template.Spec, field))
	}
	return found
}

// tooSmall leaves out local volumes, of which a PVC gets the whole whatever it asks for.
func (in Input) tooSmall(
	claim corev1.PersistentVolumeClaimSpec, smallest resource.Quantity, daemon, field string,
) (found finding.List) {
	size, class := *claim.Resources.Requests.Storage(), storageclass.Find(in.Classes, claim.StorageClassName)
	// A token size for local volumes is 1, 1Mi or a number of Gi. Any other is more likely a slip of the unit.
	isToken := size.CmpInt64(1) == 0 || size.CmpInt64(1<<20) == 0 || size.CmpInt64(1<<30) >= 0
	if class == nil && size.Sign() > 0 && !isToken {
		found.Add(finding.Warning, finding.DiskSize, field,
			"These PVCs ask for %s, and %s needs at least %s. Check the size and its unit.", text.Amount(size), daemon,
			&smallest)
	}
	if size.Sign() > 0 && size.Cmp(smallest) < 0 && class != nil &&
		class.Provisioner != volumehelper.NotSupportedProvisioner {
		found.Add(finding.Warning, finding.DiskSize, field,
			"These PVCs ask for %s, so the StorageClass %s provisions its smallest volume, and %s needs at least %s. "+
				"Give the size of the disks: a token size suits only local volumes.", text.Amount(size), class.Name,
			daemon, &smallest)
	}
	return found
}

func (in Input) tooLarge(claim corev1.PersistentVolumeClaimSpec, field string) (found finding.List) {
	size, severity := *claim.Resources.Requests.Storage(), finding.Warning
	if size.Cmp(impossibleDisk) >= 0 {
		severity = in.errorIfNew()
	}
	if size.Cmp(LargestDisk) > 0 {
		found.Add(severity, finding.DiskSize, field,
			"Each of these PVCs asks for %s, and few disks have more than %s. Check the unit: this is the size of one "+
				"disk.", text.Quantity(size), text.Quantity(LargestDisk))
	}
	return found
}
