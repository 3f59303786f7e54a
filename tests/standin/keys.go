package standin

import (
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/rook"
)

// ReportKeys returns a CephCluster with the version, the keys and the health that Rook reports once it has reconciled
// the spec. As with Rook, keys without a type get Ceph's default, they rotate only under the policy KeyGeneration, and
// nothing happens if the version is to change while Ceph is in HEALTH_ERR.
func ReportKeys(cluster rook.Object) rook.Object {
	cluster = rook.Copy(cluster)
	resources := rook.Resources{cluster}
	typed := resources.Cluster()
	settings, status := resources.Cephx()
	ceph := compat.CephOfImage(typed.Spec.CephVersion.Image)
	if strings.Count(ceph.String(), ".") != 2 {
		ceph = compat.CephOfImage(desired.DefaultCephImage)
	}
	version := ceph.String() + "-0"
	if was := typed.Status.CephVersion; was != nil && was.Version != version && typed.Status.CephStatus != nil &&
		typed.Status.CephStatus.Health == "HEALTH_ERR" && !typed.Spec.SkipUpgradeChecks {
		typed.Status.Message = "ceph status is not healthy, refusing to upgrade"
		return cluster
	}
	typed.Status.CephVersion = &cephv1.ClusterVersion{Image: typed.Spec.CephVersion.Image, Version: version}

	// Rook sets no type for a daemon's key.
	settings.Daemon.KeyType = ""
	daemons := rotated(status.Mon, settings.Daemon, version)
	csi := rotated(status.CSI, settings.CSI.KeySpec, version)
	csi.PriorKeyCount = min(csi.PriorKeyCount, ptr.Deref(settings.CSI.KeepPriorKeyCountMax, 0))
	typed.Status.CephStatus = healthOf(ceph, daemons, csi)

	fields, err := rook.ToUnstructured(cluster)
	utilruntime.Must(err)
	daemons.PriorKeyCount = 0
	keys, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&rook.CephxStatus{
		Mon: daemons, Mgr: daemons, OSD: daemons, CSI: csi,
	})
	utilruntime.Must(err)
	fields["status"].(map[string]any)["cephx"] = keys //nolint:forcetypeassert // it has just been set
	cluster, err = rook.FromUnstructured(cluster, fields)
	utilruntime.Must(err)
	return cluster
}

func rotated(keys rook.KeyStatus, requested ocsv1.KeySpec, version string) rook.KeyStatus {
	rotates := requested.KeyRotationPolicy == ocsv1.KeyRotationByGeneration
	generation := keys.KeyGeneration + 1
	if rotates {
		generation = max(generation, requested.KeyGeneration)
	}
	next := rook.KeyStatus{KeyGeneration: generation, KeyCephVersion: version, KeyType: requested.KeyType}
	switch {
	case keys.KeyCephVersion == "":
		return next
	case rotates && (requested.KeyGeneration > keys.KeyGeneration ||
		requested.KeyType != "" && requested.KeyType != keys.KeyType):
		next.PriorKeyCount = keys.PriorKeyCount + 1
		return next
	default:
		return keys
	}
}

// healthOf is what Ceph says of the keys. A Ceph that has aes256k is never HEALTH_OK while it allows aes.
func healthOf(ceph compat.Ceph, daemons, csi rook.KeyStatus) *cephv1.CephStatus {
	if ceph.LacksAES256K() {
		return &cephv1.CephStatus{Health: "HEALTH_OK"}
	}
	health := &cephv1.CephStatus{Health: "HEALTH_WARN", Details: map[string]cephv1.CephHealthMessage{}}
	raise := func(severity string, checks ...string) {
		health.Health = severity
		for _, check := range checks {
			health.Details[check] = cephv1.CephHealthMessage{Severity: severity, Message: "from a stand-in"}
		}
	}
	raise("HEALTH_WARN", "AUTH_INSECURE_KEYS_ALLOWED", "AUTH_INSECURE_KEYS_CREATABLE")
	if csi.KeyType == ocsv1.KeyTypeAES {
		raise("HEALTH_WARN", "AUTH_INSECURE_CLIENT_KEY_TYPE")
	}
	if compat.ParseCeph(daemons.KeyCephVersion).LacksAES256K() {
		raise("HEALTH_ERR", "AUTH_INSECURE_SERVICE_KEY_TYPE")
	}
	return health
}
