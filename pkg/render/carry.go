package render

import (
	"maps"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/rook"
)

// Carry returns the children of a cluster that Roost has taken over: each has the settings of its
// live namesake, but for those that Roost manages. The pools change only if the spec names a failure domain.
func Carry(own, live rook.Children, domainNamed bool) rook.Children {
	pool := func(kept *cephv1.PoolSpec, own cephv1.PoolSpec) {
		if domainNamed {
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
	kept.Storage.StorageClassDeviceSets, kept.Storage.OnlyApplyOSDPlacement = own.Storage.StorageClassDeviceSets, own.Storage.OnlyApplyOSDPlacement

	// No licence to destroy data, or to restart daemons that Ceph cannot spare, is carried over.
	kept.Storage.Migration, kept.Storage.Store.UpdateStore = own.Storage.Migration, ""
	kept.CleanupPolicy.Confirmation, kept.CleanupPolicy.AllowUninstallWithVolumes = "", false
	kept.ContinueUpgradeAfterChecksEvenIfNotHealthy, kept.SkipUpgradeChecks = false, false

	for _, key := range clusterResourceKeys {
		delete(kept.Resources, string(key))
	}
	maps.Copy(own.Resources, kept.Resources)
	kept.Resources = own.Resources
	return kept
}
