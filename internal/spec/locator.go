package spec

import (
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/rook"
)

// Locator names the field in which a setting of one of Rook's resources is written.
type Locator struct {
	// Spec is nil for resources that were written directly.
	Spec *ocsv1.StorageClusterSpec
}

const ofCluster = string(catalog.PartCluster)

// clusterFields pairs the fields of a StorageCluster with those of its CephCluster. Each pair covers what is below it.
var clusterFields = []struct{ storageCluster, cephCluster string }{
	{ofCluster + ".monCount", "spec.mon.count"},
	{ofCluster + ".mgrCount", "spec.mgr.count"},
	{ofCluster + ".osdMaintenanceTimeout", "spec.disruptionManagement.osdMaintenanceTimeout"},
	{ofCluster + ".nearFullRatio", "spec.storage.nearFullRatio"},
	{ofCluster + ".backfillFullRatio", "spec.storage.backfillFullRatio"},
	{ofCluster + ".fullRatio", "spec.storage.fullRatio"},
	{ofCluster + ".allowDeviceClassUpdate", "spec.storage.allowDeviceClassUpdate"},
	{"spec.managedResources.cephDashboard", "spec.dashboard"},
	{"spec.encryption.confirmMigration", "spec.storage.migration.confirmation"},
	{"spec.monPVCTemplate", "spec.mon.volumeClaimTemplate"},
	{"spec.arbiter", "spec.mon.stretchCluster"},
	{"spec.network", "spec.network"},
	{"spec.resources", "spec.resources"},
	{"spec.logCollector", "spec.logCollector"},
	{"spec.csi", "spec.csi"},
	{ofCluster, "spec"},
}

// Below returns the rest of a path that is at or below a parent.
func Below(path, parent string) (rest string, below bool) {
	rest, below = strings.CutPrefix(path, parent)
	return rest, below && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// Field returns the field behind a path of a resource, or the nearest one that has it below.
func (l Locator) Field(object rook.Object, path string) string {
	if l.Spec == nil {
		return rook.FieldOf(object, path)
	}
	if cluster, isCluster := rook.Typed(object).(*cephv1.CephCluster); isCluster {
		return l.clusterField(cluster, path)
	}
	for _, source := range rook.PoolSources(rook.Resources{object}) {
		rest, below := Below(path, source.Path.String())
		if pool, known := poolNamed(l.Spec, source.Name); below && known {
			return pool.Path.String() + rest
		}
	}
	return string(children.PartOf(object))
}

func (l Locator) clusterField(cluster *cephv1.CephCluster, path string) string {
	for _, group := range rook.OSDGroups(cluster) {
		if _, below := Below(path, group.Path.String()); below && !group.Source.HostDevices {
			return l.Set(rook.GroupOfReplica(group.Name))
		}
	}
	for _, pair := range clusterFields {
		rest, below := Below(path, pair.cephCluster)
		name, _, _ := strings.Cut(strings.TrimPrefix(rest, "."), ".")
		if below && (pair.storageCluster != ofCluster || slices.Contains(names[ocsv1.ManagedCephCluster](), name)) {
			return pair.storageCluster + rest
		}
	}
	return ofCluster
}

// Set returns the field of a StorageCluster's device set, or that of the list if it has no such set.
func (l Locator) Set(name string) string {
	for i := range l.Spec.StorageDeviceSets {
		if l.Spec.StorageDeviceSets[i].Name == name {
			return SetPath(i).String()
		}
	}
	return FieldOSDGroups
}

// Pool returns the field of a pool's settings, or one below it.
func (l Locator) Pool(source rook.PoolSource, below ...string) string {
	return l.Field(source.Owner, strings.Join(append([]string{source.Path.String()}, below...), "."))
}

// Container returns the field of a container's CPU and memory.
func (l Locator) Container(c rook.Container) string {
	if l.Spec == nil {
		return rook.FieldOf(c.Owner, c.Path)
	}
	for _, group := range OSDGroups(l.Spec) {
		if group.Name == rook.GroupOfReplica(c.Set) && len(group.Resources.Requests)+len(group.Resources.Limits) > 0 {
			return group.Path.Child("resources").String()
		}
	}
	return Path().Child("resources", string(c.Key)).String()
}
