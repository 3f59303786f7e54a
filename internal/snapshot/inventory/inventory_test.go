package inventory_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/snapshot/inventory"
)

func TestOnlyThisCephsVolumesUseIt(t *testing.T) {
	volume := func(name, driver, cluster string, phase corev1.PersistentVolumePhase) (pv corev1.PersistentVolume) {
		pv.Name, pv.Status.Phase = name, phase
		pv.Spec.ClaimRef = &corev1.ObjectReference{Namespace: "app", Name: name}
		pv.Spec.CSI = &corev1.CSIPersistentVolumeSource{
			Driver: driver, VolumeAttributes: map[string]string{"clusterID": cluster},
		}
		return pv
	}
	require.Equal(t, []string{"PVC app/bound (volume bound)", "volume retained"},
		inventory.VolumeUsers([]corev1.PersistentVolume{
			volume("bound", "x.rbd.csi.ceph.com", "ceph", corev1.VolumeBound),
			volume("retained", "x.rbd.csi.ceph.com", "ceph", corev1.VolumeReleased),
			volume("other-ceph", "x.rbd.csi.ceph.com", "other", corev1.VolumeBound),
			volume("other-driver", "ebs.csi.aws.com", "ceph", corev1.VolumeBound),
		}, "ceph"))
}
