package restart

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// encryptionChange has the device sets before and after an edit.
type encryptionChange struct {
	was, now map[string]rook.OSDGroup
	// confirms says that the edit confirms the migration of OSDs.
	confirms bool
}

func compareEncryption(live, desired *cephv1.CephCluster) encryptionChange {
	return encryptionChange{
		was: rook.DeviceSetsByName(live), now: rook.DeviceSetsByName(desired),
		confirms: live.Spec.Storage.Migration.Confirmation == "" && desired.Spec.Storage.Migration.Confirmation != "",
	}
}

// rebuilds reports whether the edit has Rook rebuild an OSD, to give it the encryption of its device set.
func (c encryptionChange) rebuilds(i rook.Instance) bool {
	was, known := c.was[i.Set()]
	now, kept := c.now[i.Set()]
	if i.Daemon != daemon.OSD || !known || !kept {
		return false
	}
	built := was.AsBuilt([]map[string]string{i.Pod.Labels})
	return built.Encrypted != now.Encrypted && (was.Encrypted != now.Encrypted || c.confirms)
}
