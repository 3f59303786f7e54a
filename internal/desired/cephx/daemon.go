package cephx

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// OutdatedKeyChecks are the health errors that Ceph raises while its daemons have aes keys.
var OutdatedKeyChecks = []string{"AUTH_INSECURE_SERVICE_KEY_TYPE", "AUTH_INSECURE_SERVICE_TICKETS"}

// decideDaemon rotates the daemons' keys when Ceph reaches a release that has aes256k.
// Such a Ceph stays in HEALTH_ERR while a daemon has an aes key (CVE-2025-30156), and Rook rotates none unless it is
// asked to.
func (in Input) decideDaemon(want *ocsv1.KeySpec, live ocsv1.KeySpec, status rook.CephxStatus) finding.List {
	var anyOutdated bool
	var newestOutdated, newest uint32
	for _, keys := range []rook.KeyStatus{status.Mon, status.Mgr, status.OSD} {
		if in.outdated(keys) {
			anyOutdated = true
			newestOutdated = max(newestOutdated, keys.KeyGeneration)
		}
		newest = max(newest, keys.KeyGeneration)
	}
	path := spec.CephxPath().Child("daemon")
	switch {
	case want.KeyType == ocsv1.KeyTypeAES && in.Written.Daemon.KeyType == "":
		cluster := in.Live.Cluster()
		f := finding.New(finding.Warning, finding.SafetyCheckOff, path.Child("keyType").String(),
			"The CephCluster that Roost has taken over gives its daemons aes keys, which are open to CVE-2025-30156. "+
				"Remove that setting, which restarts the mons:")
		f.Fix = text.Command([]string{
			"kubectl", "-n", cluster.Namespace, "patch", "cephcluster", cluster.Name, "--type=json",
			"-p", `[{"op":"remove","path":"/spec/security/cephx/daemon/keyType"}]`,
		})
		return finding.List{f}
	case !anyOutdated || want.KeyType == ocsv1.KeyTypeAES:
	case in.Written.Daemon.KeyRotationPolicy == ocsv1.KeyRotationDisabled:
		return finding.List{
			finding.New(finding.Warning, finding.SafetyCheckOff, path.Child("keyRotationPolicy").String(),
				"Ceph's daemons have aes keys, which are open to CVE-2025-30156. "+
					"From 19.2.6 and 20.2.4 on, Ceph stays in HEALTH_ERR until they are rotated. "+
					"Remove this field, and Roost rotates them."),
		}
	case !rotates(live) || live.KeyGeneration <= max(newestOutdated, 1):
		rotateAfter(want, newest)
	}
	return nil
}

// ReportsOutdatedKeys reports whether Ceph is in HEALTH_ERR for its daemons' keys.
func ReportsOutdatedKeys(cluster *cephv1.CephCluster) bool {
	health := ptr.Deref(cluster.Status.CephStatus, cephv1.CephStatus{})
	return slices.ContainsFunc(OutdatedKeyChecks, func(check string) bool {
		_, reported := health.Details[check]
		return reported
	})
}

// outdated reports whether some daemons' keys were made by a Ceph without aes256k, and the Ceph that is to run has it.
// It uses the version alone, which Rook updates with each rotation, so that one rotation always ends it.
func (in Input) outdated(keys rook.KeyStatus) bool {
	cluster := in.Live.Cluster()
	if cluster == nil || keys.Pending() {
		return false
	}
	running := compat.RunningCeph(cluster)
	next := compat.CephOfImage(in.Image)
	if reported := cluster.Status.CephVersion; reported != nil && reported.Image == in.Image {
		next = running
	}
	switch {
	case !next.Known() || next.LacksAES256K():
		// A tag such as v20 counts as its newest release.
		return false
	case keys.KeyCephVersion != "":
		return compat.ParseCeph(keys.KeyCephVersion).LacksAES256K()
	default:
		// Rook has no record of these keys. They may be very old, or those of OSDs that it has yet to make.
		return ReportsOutdatedKeys(cluster) || running.LacksAES256K()
	}
}
