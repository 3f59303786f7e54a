package gate

import (
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

func monCountHarm(d difference) finding.List {
	if number(d.now) > number(d.was) {
		return nil
	}
	return d.harm(finding.MonsReplaced,
		"Rook would remove mons until %v of the %v are left, and Ceph would then survive the loss of fewer. "+
			"Check that all mons are in quorum first.", d.now, d.was)
}

// monStorageHarm evaluates a change of the mons' PVC template, of which Rook reads the StorageClass and the size.
func (c *comparison) monStorageHarm() (found finding.List) {
	was, now := c.from.Cluster().Spec.Mon.VolumeClaimTemplate, c.to.resources.Cluster().Spec.Mon.VolumeClaimTemplate
	const field = "spec.monPVCTemplate"
	if was == nil || now == nil {
		found.Add(finding.Error, finding.MonsReplaced, field,
			"The mons would move between PVCs and the hosts' directories, so Rook would replace every mon, one at a "+
				"time. Check that all mons are in quorum first.")
		return found
	}
	if !ptr.Equal(was.Spec.StorageClassName, now.Spec.StorageClassName) {
		found.Add(finding.Error, finding.MonsReplaced, field,
			"Each mon that Rook creates from now on, as in a failover, would use the StorageClass %s. The existing "+
				"mons use %s. To keep that, name it in this field.",
			ptr.Deref(now.Spec.StorageClassName, "that is the default"),
			ptr.Deref(was.Spec.StorageClassName, "the default"))
	}
	before, after := *was.Spec.Resources.Requests.Storage(), *now.Spec.Resources.Requests.Storage()
	if after.Cmp(before) < 0 {
		found.Add(finding.Error, finding.MonsReplaced, field,
			"Each mon that Rook creates from now on would get %s in place of %s, and a mon stops when its disk is "+
				"full. The existing PVCs cannot shrink.", text.Quantity(after), text.Quantity(before))
	}
	return append(found, growthHarm(field, before, after)...)
}
