package cephx

import (
	"math"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// OutdatedKeyChecks are the health errors that Ceph raises while its daemons have aes keys.
var OutdatedKeyChecks = []string{"AUTH_INSECURE_SERVICE_KEY_TYPE", "AUTH_INSECURE_SERVICE_TICKETS"}

// decideDaemon rotates the daemons' keys when Ceph reaches a release that has aes256k.
// Such a Ceph stays in HEALTH_ERR while a daemon has an aes key (CVE-2025-30156), and Rook rotates none unless it is asked to.
func (in Input) decideDaemon(want *ocsv1.KeySpec, live ocsv1.KeySpec, status rook.CephxStatus) finding.List {
	daemons := []rook.KeyStatus{status.Mon, status.Mgr, status.OSD}
	oldest, newest := uint32(math.MaxUint32), uint32(0)
	for _, keys := range daemons {
		if in.outdated(keys) {
			oldest = min(oldest, keys.KeyGeneration)
		}
		newest = max(newest, keys.KeyGeneration)
	}
	switch {
	case oldest == math.MaxUint32 || want.KeyType == ocsv1.KeyTypeAES:
	case in.Written.Daemon.KeyRotationPolicy == ocsv1.KeyRotationDisabled:
		return finding.List{finding.New(finding.Warning, finding.SafetyCheckOff, spec.CephxPath().Child("daemon", "keyRotationPolicy").String(),
			"Ceph's daemons have aes keys, which are open to CVE-2025-30156. From 19.2.6 and 20.2.4 on, Ceph stays in HEALTH_ERR until they are rotated. "+
				"Remove this field, and Roost rotates them.")}
	case !rotates(live) || live.KeyGeneration <= max(oldest, 1):
		rotateAfter(want, newest)
	}
	return nil
}

// outdated reports whether some daemons' keys were made by a Ceph without aes256k, and the Ceph that is to run has it.
// It goes by the version alone, which Rook updates with each rotation, so that one rotation always ends it.
func (in Input) outdated(keys rook.KeyStatus) bool {
	cluster := in.Live.Cluster()
	if cluster == nil || keys.Pending() {
		return false
	}
	running, next := compat.RunningCeph(cluster), compat.CephOfImage(in.Image)
	if reported := cluster.Status.CephVersion; reported != nil && reported.Image == in.Image {
		next = running
	}
	switch {
	case !next.HasAES256K():
		return false
	case keys.KeyCephVersion != "":
		return compat.ParseCeph(keys.KeyCephVersion).LacksAES256K()
	default:
		// Rook has no record of these keys. They may be very old, or those of OSDs that it has yet to make.
		health := ptr.Deref(cluster.Status.CephStatus, cephv1.CephStatus{})
		_, reported := health.Details[OutdatedKeyChecks[0]]
		return reported || running.LacksAES256K()
	}
}
