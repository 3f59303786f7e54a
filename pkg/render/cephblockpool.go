package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
)

func (in Input) pool() cephv1.PoolSpec {
	pool := cephv1.PoolSpec{
		FailureDomain:      string(in.Layout.FailureDomain),
		DeviceClass:        in.PoolDeviceClass,
		EnableCrushUpdates: new(true),
		Replicated:         cephv1.ReplicatedSpec{Size: uint(in.Layout.Copies)},
	}
	// Rook refuses a pool whose size is not above this number.
	if in.Layout.Copies > 1 {
		pool.Replicated.ReplicasPerFailureDomain = uint(in.Layout.CopiesPerDomain())
	}
	return pool
}

func (in Input) blockPool() *cephv1.CephBlockPool {
	pool := &cephv1.CephBlockPool{ObjectMeta: in.meta(in.Names.BlockPool()), Spec: cephv1.NamedBlockPoolSpec{PoolSpec: in.pool()}}
	pool.Spec.EnableRBDStats = true
	return pool
}

// Ceph makes these two pools by itself, with copies apart by host. Declaring them gives them the cluster's failure domain.

func (in Input) mgrPool() *cephv1.CephBlockPool { return in.builtinPool(in.Names.MgrPool(), ".mgr") }

func (in Input) nfsPool() *cephv1.CephBlockPool {
	return in.builtinPool(in.Names.NFS()+"-builtin-pool", ".nfs")
}

func (in Input) builtinPool(name, cephName string) *cephv1.CephBlockPool {
	return &cephv1.CephBlockPool{ObjectMeta: in.meta(name), Spec: cephv1.NamedBlockPoolSpec{Name: cephName, PoolSpec: in.pool()}}
}
