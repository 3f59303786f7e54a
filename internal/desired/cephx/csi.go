package cephx

import (
	"cmp"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/rook"
)

// CSIKeyType returns the type of the keys that the CSI drivers have now. It is empty if they have none yet.
// If Rook's status is unknown, as in files, it is the type that Rook makes under the CephCluster's settings.
func CSIKeyType(live rook.Resources) ocsv1.KeyType {
	cluster := live.Cluster()
	settings, status := live.Cephx()
	switch {
	case cluster == nil || cluster.Spec.External.Enable || cluster.Spec.CSI.SkipUserCreation || status.CSI.Pending():
		return ""
	case status.CSI.KeyType != "":
		return status.CSI.KeyType
	case status.CSI.KeyCephVersion != "":
		return defaultKeyType(compat.ParseCeph(status.CSI.KeyCephVersion))
	case status.Mon != rook.KeyStatus{}:
		// These keys are older than Rook's status of them, and so than aes256k.
		return ocsv1.KeyTypeAES
	default:
		return cmp.Or(settings.CSI.KeyType, defaultKeyType(compat.RunningCeph(cluster)))
	}
}

// defaultKeyType is the type that Ceph gives a key when Rook names none.
// daemon.keyType changes that default, but may have been set after the key was made, and one rotation too many does no
// harm.
func defaultKeyType(ceph compat.Ceph) ocsv1.KeyType {
	if ceph.LacksAES256K() {
		return ocsv1.KeyTypeAES
	}
	return ocsv1.KeyTypeAES256K
}

// decideCSI gives the CSI drivers keys that the kernels can use, and rotates the keys if they have another type.
func (in Input) decideCSI(want *ocsv1.CephxSpec, live ocsv1.CSIKeySpec, status rook.KeyStatus) {
	keys, current := &want.CSI.KeySpec, CSIKeyType(in.Live)
	if keys.KeyType == "" {
		keys.KeyType = ocsv1.KeyTypeAES
		usable := current == ocsv1.KeyTypeAES256K && live.KeyType != ocsv1.KeyTypeAES &&
			in.Kernels.AllHave(compat.AES256K)
		if usable || !spec.Allows(want.AllowedCiphers, ocsv1.KeyTypeAES) {
			// Ceph's own default gives aes256k, and the CephCluster need not change.
			keys.KeyType = ""
		}
	}
	wanted := cmp.Or(keys.KeyType, ocsv1.KeyTypeAES256K)
	underWay := rotates(live.KeySpec) && live.KeyType == keys.KeyType && keys.KeyType != ""
	if current != "" && current != wanted && !underWay &&
		in.Written.CSI.KeyRotationPolicy != ocsv1.KeyRotationDisabled {
		keys.KeyType = wanted
		rotateAfter(keys, status.KeyGeneration)
	}
}
