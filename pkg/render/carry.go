package render

import (
	"cmp"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/rook"
)

// Carry returns the children of a cluster that Roost has taken over: each has the settings of its live
// namesake, but for those that Roost manages. The pools change only where the spec says something of them.
func Carry(s *ocsv1.StorageClusterSpec, own, live rook.Children) rook.Children {
	var children rook.Children
	for _, child := range own {
		if existing := live.Find(child); existing != nil {
			child = carrier{s, live}.over(child, existing)
		}
		children = append(children, child)
	}
	return children
}

type carrier struct {
	spec *ocsv1.StorageClusterSpec
	live rook.Children
}

func (c carrier) pool(kept *cephv1.PoolSpec, own cephv1.PoolSpec, written *ocsv1.PoolSpec) {
	if c.spec.FailureDomain != "" {
		kept.FailureDomain = own.FailureDomain
	}
	setPool(kept, written, c.spec.Arbiter.Enable)
}

//nolint:forcetypeassert // both are of one kind
func (c carrier) over(own, live rook.Object) rook.Object {
	child, kept := rook.Copy(rook.Typed(own)), rook.Copy(rook.Typed(live))
	switch child := child.(type) {
	case *cephv1.CephCluster:
		child.Spec = c.cluster(child.Spec, kept.(*cephv1.CephCluster).Spec)
	case *cephv1.CephBlockPool:
		child.Spec = c.blockPool(child, kept.(*cephv1.CephBlockPool).Spec)
	case *cephv1.CephFilesystem:
		child.Spec = c.filesystem(child.Spec, kept.(*cephv1.CephFilesystem).Spec)
	case *cephv1.CephNFS:
		spec, want := kept.(*cephv1.CephNFS).Spec, child.Spec.Server
		spec.Server.LogLevel, spec.Server.Placement, spec.Server.Resources = want.LogLevel, want.Placement, want.Resources
		child.Spec = spec
	case *cephv1.CephObjectStore:
		child.Spec = c.objectStore(child.Spec, kept.(*cephv1.CephObjectStore).Spec)
	case *cephv1.CephRBDMirror:
		spec := kept.(*cephv1.CephRBDMirror).Spec
		spec.Count, spec.Placement, spec.Resources = child.Spec.Count, child.Spec.Placement, child.Spec.Resources
		child.Spec = spec
	case *cephv1.CephObjectStoreUser:
		child.Spec = kept.(*cephv1.CephObjectStoreUser).Spec
	case *cephv1.CephFilesystemSubVolumeGroup:
		child.Spec = kept.(*cephv1.CephFilesystemSubVolumeGroup).Spec
	}
	return rook.WithUnknownFields(child, map[string]any{"spec": rook.UnknownFields(live)["spec"]})
}

func (c carrier) blockPool(own *cephv1.CephBlockPool, kept cephv1.NamedBlockPoolSpec) cephv1.NamedBlockPoolSpec {
	pool, _ := spec.PoolNamed(c.spec, own.Name)
	c.pool(&kept.PoolSpec, own.Spec.PoolSpec, pool.Settings)
	// ocs-operator mirrors pools that the spec says nothing of. That goes on, unless the daemon is Roost's.
	ours := func(mirror *cephv1.CephRBDMirror) bool { return mirror.Labels[LabelManagedBy] == ManagedBy }
	if own.Spec.Mirroring.Enabled || slices.ContainsFunc(rook.Of[*cephv1.CephRBDMirror](c.live), ours) {
		own.Spec.Mirroring.Peers = cmp.Or(own.Spec.Mirroring.Peers, kept.Mirroring.Peers)
		kept.Mirroring = own.Spec.Mirroring
	}
	return kept
}

func (c carrier) filesystem(own, kept cephv1.FilesystemSpec) cephv1.FilesystemSpec {
	written := &c.spec.ManagedResources.CephFilesystems
	c.pool(&kept.MetadataPool.PoolSpec, own.MetadataPool.PoolSpec, written.MetadataPoolSpec)
	for i, pool := range own.DataPools {
		settings := written.DataPoolSpec
		if i > 0 {
			settings = &written.AdditionalDataPools[i-1].PoolSpec
		}
		// One without a name goes by its place.
		at := slices.IndexFunc(kept.DataPools, func(other cephv1.NamedPoolSpec) bool { return other.Name == pool.Name })
		if pool.Name == "" {
			at = i
		}
		if at < 0 || at >= len(kept.DataPools) {
			kept.DataPools = append(kept.DataPools, pool)
		} else {
			c.pool(&kept.DataPools[at].PoolSpec, pool.PoolSpec, settings)
		}
	}
	mds, want := &kept.MetadataServer, own.MetadataServer
	mds.ActiveCount, mds.Placement, mds.Resources = want.ActiveCount, want.Placement, want.Resources
	kept.PreserveFilesystemOnDelete, kept.PreservePoolsOnDelete = own.PreserveFilesystemOnDelete, own.PreservePoolsOnDelete
	return kept
}

func (c carrier) objectStore(own, kept cephv1.ObjectStoreSpec) cephv1.ObjectStoreSpec {
	if own.IsExternal() {
		return own
	}
	written := &c.spec.ManagedResources.CephObjectStores
	c.pool(&kept.MetadataPool, own.MetadataPool, written.MetadataPoolSpec)
	c.pool(&kept.DataPool, own.DataPool, written.DataPoolSpec)
	kept.Gateway.Placement, kept.Gateway.Resources, kept.Gateway.Port, kept.PreservePoolsOnDelete = own.Gateway.Placement, own.Gateway.Resources, own.Gateway.Port, own.PreservePoolsOnDelete
	if !kept.IsTLSEnabled() {
		kept.Gateway.SecurePort, kept.Gateway.SSLCertificateRef, kept.Gateway.Service = own.Gateway.SecurePort, own.Gateway.SSLCertificateRef, cmp.Or(own.Gateway.Service, kept.Gateway.Service)
	}
	setGateway(&kept.Gateway, written)
	return kept
}

func (c carrier) cluster(own, kept cephv1.ClusterSpec) cephv1.ClusterSpec {
	if own.External.Enable != kept.External.Enable {
		return own
	}
	kept.Monitoring.Enabled = kept.Monitoring.Enabled || own.Monitoring.Enabled
	if own.External.Enable {
		kept.Monitoring.ExternalMgrEndpoints, kept.Monitoring.ExternalMgrPrometheusPort = own.Monitoring.ExternalMgrEndpoints, own.Monitoring.ExternalMgrPrometheusPort
		setClients(&kept, c.spec)
		return kept
	}
	kept.CephVersion.Image, kept.DataDirHostPath = own.CephVersion.Image, own.DataDirHostPath
	kept.Mon.Count, kept.Mon.VolumeClaimTemplate, kept.Mon.StretchCluster = own.Mon.Count, own.Mon.VolumeClaimTemplate, own.Mon.StretchCluster
	kept.Mgr.Count, kept.Placement = own.Mgr.Count, own.Placement
	// The sets of cephNonResilientPools are named after a failure domain, as is their class.
	others := slices.DeleteFunc(kept.Storage.StorageClassDeviceSets, func(set cephv1.StorageClassDeviceSet) bool {
		return rook.DeviceClass(set) != set.Name || slices.ContainsFunc(own.Storage.StorageClassDeviceSets, func(o cephv1.StorageClassDeviceSet) bool { return o.Name == set.Name })
	})
	kept.Storage.StorageClassDeviceSets, kept.Storage.OnlyApplyOSDPlacement = slices.Concat(own.Storage.StorageClassDeviceSets, others), own.Storage.OnlyApplyOSDPlacement
	if spec.UsesKMS(c.spec) {
		kept.Security.KeyManagementService = own.Security.KeyManagementService
	}

	// No licence to destroy or move data is carried over, nor one to restart daemons without asking Ceph how it is. Only the spec gives those.
	kept.Storage.Migration, kept.Storage.Store.UpdateStore, kept.HealthCheck.DaemonHealth.Status.Disabled = own.Storage.Migration, "", false
	setCluster(&kept, c.spec)

	for _, key := range resourceKeysOf(c.spec) {
		delete(kept.Resources, string(key))
	}
	maps.Copy(own.Resources, kept.Resources)
	kept.Resources = own.Resources
	return kept
}
