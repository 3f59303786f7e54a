package gate

import (
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/cephx"
	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// keysHarm finds the changes of cephx keys that lock a client out.
func (j *judge) keysHarm(from rook.Children, to state) (found finding.List) {
	was, status := from.Cephx()
	now, _ := to.children.Cephx()
	current := cephx.CSIKeyType(from)
	if from.Cluster() == nil || from.External() || status.Mon.Pending() {
		return nil
	}
	path := spec.CephxPath()
	rotating := now.CSI.KeyRotationPolicy == ocsv1.KeyRotationByGeneration && now.CSI.KeySpec != was.CSI.KeySpec
	if lacking := to.out.Mounting.Kernels.Lacking(compat.AES256K); rotating && now.CSI.KeyType == ocsv1.KeyTypeAES256K && current == ocsv1.KeyTypeAES && len(lacking) > 0 {
		found.Add(finding.Error, finding.KeyTypeUnsupported, path.Child("csi", "keyType").String(),
			"With aes256k keys, pods on %s could no longer mount RBD or CephFS volumes. Upgrade those nodes to %s or later first.", lacking, compat.AES256K.Needs)
	}

	prior, keep := int(status.CSI.PriorKeyCount), int(ptr.Deref(now.CSI.KeepPriorKeyCountMax, 0))
	if rotating && (now.CSI.KeyGeneration > max(status.CSI.KeyGeneration, 1) || now.CSI.KeyType != "" && now.CSI.KeyType != status.CSI.KeyType) {
		prior++
	}
	changed := rotating || keep < int(ptr.Deref(was.CSI.KeepPriorKeyCountMax, 0))
	if changed && keep < prior && j.hasVolumes() {
		found.Add(finding.Error, finding.ClientsCutOff, path.Child("csi", "keepPriorKeyCountMax").String(),
			"Rook would keep %d of %d earlier generations of the CSI keys, and volumes that were mounted with a deleted key would hang. "+
				"Raise this field, or first drain each node that has mounted volumes since before those keys were replaced.", keep, prior)
	}

	if spec.Allows(was.AllowedCiphers, ocsv1.KeyTypeAES) && !spec.Allows(now.AllowedCiphers, ocsv1.KeyTypeAES) ||
		spec.Allows(was.AllowedCiphers, ocsv1.KeyTypeAES256K) && !spec.Allows(now.AllowedCiphers, ocsv1.KeyTypeAES256K) {
		found.Add(finding.Error, finding.ClientsCutOff, path.Child("allowedCiphers").String(),
			"Ceph would refuse every daemon and client whose key is not %s, mounted volumes included. Check with \"ceph auth dump-keys\" that no other key is left.",
			text.List(now.AllowedCiphers))
	}
	if peer := now.RBDMirrorPeer; peer.KeyRotationPolicy == ocsv1.KeyRotationByGeneration && peer != was.RBDMirrorPeer && len(rook.Of[*cephv1.CephRBDMirror](from)) > 0 {
		found.Add(finding.Error, finding.ClientsCutOff, path.Child("rbdMirrorPeer").String(),
			"Rook would replace the key of the mirroring peers, which stop mirroring until you give them the new bootstrap token.")
	}
	return found
}

// hasVolumes reports whether a volume of this Ceph may be mounted.
func (j *judge) hasVolumes() bool {
	return !j.snapshot.AllVolumes || slices.ContainsFunc(j.snapshot.Volumes, func(v corev1.PersistentVolume) bool {
		return v.Spec.CSI != nil && slices.ContainsFunc(j.asked.Mounting.Drivers, func(d csi.Driver) bool { return d.Name == v.Spec.CSI.Driver })
	})
}

// withCSIKeys gives a state the CSI keys that the operator now asks for, ahead of the rest of its rollout.
// They restart no daemon, and nodes may be unable to mount until they are there. So they wait for no window, no other cluster and no health.
func (j *judge) withCSIKeys(granted, next state) state {
	settings, _ := granted.children.Cephx()
	wanted, _ := next.children.Cephx()
	if j.takeover || j.manual() || wanted.CSI.KeyType != ocsv1.KeyTypeAES || reflect.DeepEqual(settings.CSI, wanted.CSI) {
		return granted
	}
	settings.CSI = wanted.CSI
	ahead := granted
	ahead.children = granted.children.WithCephx(settings)
	if len(j.weigh(granted, ahead).harms) > 0 || !spec.Allows(settings.AllowedCiphers, ocsv1.KeyTypeAES) {
		return granted
	}
	return ahead
}
