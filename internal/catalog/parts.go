package catalog

import (
	"slices"
	"strings"

	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// Part is a group of children with one reconcileStrategy. Its value is the path of its settings.
type Part string

// The parts. The CSI drivers are in none.
const (
	PartCluster     Part = "spec.managedResources.cephCluster"
	PartBlockPools  Part = "spec.managedResources.cephBlockPools"
	PartFilesystem  Part = "spec.managedResources.cephFilesystems"
	PartObjectStore Part = "spec.managedResources.cephObjectStores"
	PartObjectUsers Part = "spec.managedResources.cephObjectStoreUsers"
	PartMirror      Part = "spec.managedResources.cephRBDMirror"
	PartToolbox     Part = "spec.managedResources.cephToolbox"
	PartNFS         Part = "spec.nfs"
	PartMonitoring  Part = "spec.monitoring"
)

var strategies = []ocsv1.ReconcileStrategy{ocsv1.ReconcileManage, ocsv1.ReconcileInit, ocsv1.ReconcileIgnore}

// WrittenStrategies has each as the spec spells it.
func WrittenStrategies(s *ocsv1.StorageClusterSpec) map[Part]ocsv1.ReconcileStrategy {
	m := &s.ManagedResources
	return map[Part]ocsv1.ReconcileStrategy{
		PartCluster: m.CephCluster.ReconcileStrategy, PartBlockPools: m.CephBlockPools.ReconcileStrategy, PartFilesystem: m.CephFilesystems.ReconcileStrategy,
		PartObjectStore: m.CephObjectStores.ReconcileStrategy, PartObjectUsers: m.CephObjectStoreUsers.ReconcileStrategy,
		PartMirror: m.CephRBDMirror.ReconcileStrategy, PartToolbox: m.CephToolbox.ReconcileStrategy,
		PartNFS: ptr.Deref(s.NFS, ocsv1.NFSSpec{}).ReconcileStrategy, PartMonitoring: ptr.Deref(s.Monitoring, ocsv1.MonitoringSpec{}).ReconcileStrategy,
	}
}

// Strategy is manage unless the spec says init or ignore, in any case of letters.
func (p Part) Strategy(s *ocsv1.StorageClusterSpec) ocsv1.ReconcileStrategy {
	if written := ocsv1.ReconcileStrategy(strings.ToLower(string(WrittenStrategies(s)[p]))); slices.Contains(strategies, written) {
		return written
	}
	return ocsv1.ReconcileManage
}

// StrategyField is the path of the part's reconcileStrategy.
func (p Part) StrategyField() string { return string(p) + ".reconcileStrategy" }
