package render

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/rook"
)

func (in Input) blockPools() rook.Resources {
	s := &in.Cluster.Spec
	data := &cephv1.CephBlockPool{
		ObjectMeta: in.meta(in.Names.BlockPool()),
		Spec:       cephv1.NamedBlockPoolSpec{PoolSpec: in.pool(s.ManagedResources.CephBlockPools.PoolSpec)},
	}
	pools := rook.Resources{in.builtinPool(in.Names.MgrPool(), ".mgr"), data}
	images := data
	if name := in.metadataPool(); name != "" {
		metadata := &cephv1.CephBlockPool{
			ObjectMeta: in.meta(name), Spec: cephv1.NamedBlockPoolSpec{PoolSpec: in.pool(nil)},
		}
		pools = append(pools, metadata)
		if name == in.imagePool() {
			images = metadata
			images.Spec.Mirroring, data.Spec.Mirroring = data.Spec.Mirroring, images.Spec.Mirroring
			images.Spec.StatusCheck, data.Spec.StatusCheck = data.Spec.StatusCheck, images.Spec.StatusCheck
		}
	}
	images.Spec.EnableRBDStats = true
	if spec.MirroringEnabled(s) {
		mirroring := &images.Spec.Mirroring
		mirroring.Enabled = true
		mirroring.Mode = cmp.Or(mirroring.Mode, "image")
		if peers := s.Mirroring.PeerSecretNames; len(peers) > 0 {
			mirroring.Peers = &cephv1.MirroringPeerSpec{SecretNames: slices.Clone(peers)}
		}
	}
	return pools
}

// metadataPool is the name of the replicated pool that an erasure-coded block pool needs beside it, or is empty.
func (in Input) metadataPool() string {
	pools := &in.Cluster.Spec.ManagedResources.CephBlockPools
	if spec.ErasureCoded(pools.PoolSpec) {
		return cmp.Or(pools.ErasureCodedMetadataPool, in.Names.metadataPool())
	}
	return pools.ErasureCodedMetadataPool
}

// imagePool is the name of the pool in which Ceph lists the block volumes.
func (in Input) imagePool() string {
	if spec.ErasureCoded(in.Cluster.Spec.ManagedResources.CephBlockPools.PoolSpec) {
		return in.metadataPool()
	}
	return in.Names.BlockPool()
}

// builtinPool declares a pool that Ceph makes by itself, with replicas spread by host. That gives it the cluster's
// failure domain.
func (in Input) builtinPool(name, cephName string) *cephv1.CephBlockPool {
	return &cephv1.CephBlockPool{
		ObjectMeta: in.meta(name), Spec: cephv1.NamedBlockPoolSpec{Name: cephName, PoolSpec: in.pool(nil)},
	}
}
