package render

import (
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/rook"
)

// Carry returns the children of a cluster that Roost has taken over: each has the settings of its
// live namesake, but for those that Roost manages. The pools change only if the spec names a failure domain.
func Carry(s *ocsv1.StorageClusterSpec, own, live rook.Children) rook.Children {
	pool := func(kept *cephv1.PoolSpec, own cephv1.PoolSpec) {
		if s.FailureDomain != "" {
			kept.FailureDomain = own.FailureDomain
		}
	}
	var children rook.Children
	for _, child := range own {
		if existing := live.Find(child); existing != nil {
			child = over(child, existing, pool)
		}
		children = append(children, child)
	}
	// ocs-operator takes the host's network from this field too.
	if network := &children.Cluster().Spec.Network; s.Network != nil && s.Network.HostNetwork && live.Cluster().Spec.Network.HostNetwork {
		network.HostNetwork = true
	}
	return children
}

//nolint:forcetypeassert // both are of one kind
func over(own, live rook.Object, pool func(*cephv1.PoolSpec, cephv1.PoolSpec)) rook.Object {
	child, kept := rook.Copy(own), rook.Copy(live)
	switch child := child.(type) {
	case *cephv1.CephCluster:
		child.Spec = carryCluster(child.Spec, kept.(*cephv1.CephCluster).Spec)
	case *cephv1.CephBlockPool:
		spec := kept.(*cephv1.CephBlockPool).Spec
		pool(&spec.PoolSpec, child.Spec.PoolSpec)
		child.Spec = spec
	case *cephv1.CephFilesystem:
		spec := kept.(*cephv1.CephFilesystem).Spec
		pool(&spec.MetadataPool.PoolSpec, child.Spec.MetadataPool.PoolSpec)
		if len(spec.DataPools) > 0 {
			pool(&spec.DataPools[0].PoolSpec, child.Spec.DataPools[0].PoolSpec)
		}
		mds, want := &spec.MetadataServer, child.Spec.MetadataServer
		mds.ActiveCount, mds.Placement, mds.Resources = want.ActiveCount, want.Placement, want.Resources
		spec.PreserveFilesystemOnDelete, spec.PreservePoolsOnDelete = child.Spec.PreserveFilesystemOnDelete, child.Spec.PreservePoolsOnDelete
		child.Spec = spec
	case *cephv1.CephNFS:
		spec, want := kept.(*cephv1.CephNFS).Spec, child.Spec.Server
		spec.Server.LogLevel, spec.Server.Placement, spec.Server.Resources = want.LogLevel, want.Placement, want.Resources
		child.Spec = spec
	}
	return child
}

func carryCluster(own, kept cephv1.ClusterSpec) cephv1.ClusterSpec {
	kept.CephVersion.Image, kept.DataDirHostPath, kept.Network.HostNetwork = own.CephVersion.Image, own.DataDirHostPath, own.Network.HostNetwork
	kept.Mon.Count, kept.Mon.VolumeClaimTemplate, kept.Mon.StretchCluster = own.Mon.Count, own.Mon.VolumeClaimTemplate, own.Mon.StretchCluster
	kept.Mgr.Count, kept.Placement = own.Mgr.Count, own.Placement
	// The sets of cephNonResilientPools are named after a failure domain, as is their class.
	others := slices.DeleteFunc(kept.Storage.StorageClassDeviceSets, func(set cephv1.StorageClassDeviceSet) bool {
		return rook.DeviceClass(set) != set.Name || slices.ContainsFunc(own.Storage.StorageClassDeviceSets, func(o cephv1.StorageClassDeviceSet) bool { return o.Name == set.Name })
	})
	kept.Storage.StorageClassDeviceSets, kept.Storage.OnlyApplyOSDPlacement = slices.Concat(own.Storage.StorageClassDeviceSets, others), own.Storage.OnlyApplyOSDPlacement

	// No licence to destroy or move data is carried over, nor one to restart daemons without asking Ceph how it is.
	kept.Storage.Migration, kept.Storage.Store.UpdateStore, kept.Storage.AllowDeviceClassUpdate = own.Storage.Migration, "", false
	kept.CleanupPolicy = cephv1.CleanupPolicySpec{SanitizeDisks: kept.CleanupPolicy.SanitizeDisks}
	kept.ContinueUpgradeAfterChecksEvenIfNotHealthy, kept.SkipUpgradeChecks, kept.HealthCheck.DaemonHealth.Status.Disabled = false, false, false

	for _, key := range clusterResourceKeys {
		delete(kept.Resources, string(key))
	}
	maps.Copy(own.Resources, kept.Resources)
	kept.Resources = own.Resources
	return kept
}
