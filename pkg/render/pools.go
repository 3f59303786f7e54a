package render

import (
	"cmp"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
)

func (in Input) pool(written *ocsv1.PoolSpec) cephv1.PoolSpec {
	pool := cephv1.PoolSpec{
		FailureDomain:      string(in.Layout.FailureDomain),
		DeviceClass:        in.PoolDeviceClass,
		EnableCrushUpdates: new(true),
		Replicated:         cephv1.ReplicatedSpec{Size: uint(in.Layout.Copies), ReplicasPerFailureDomain: uint(in.Layout.CopiesPerDomain())},
	}
	setPool(&pool, written, in.Layout.Stretched())
	return pool
}

// setPool lays what the spec says of a pool, which may be nil, over the pool.
func setPool(pool *cephv1.PoolSpec, written *ocsv1.PoolSpec, stretched bool) {
	w := cmp.Or(written, &ocsv1.PoolSpec{}).DeepCopy()
	copies := ptr.Deref(w.Replicated, cephv1.ReplicatedSpec{})
	if stretched {
		w.FailureDomain, copies.Size, copies.ReplicasPerFailureDomain = "", 0, 0
	}
	lay(&pool.FailureDomain, w.FailureDomain)
	lay(&pool.CrushRoot, w.CrushRoot)
	lay(&pool.DeviceClass, w.DeviceClass)
	lay(&pool.EnableCrushUpdates, w.EnableCrushUpdates)
	lay(&pool.CompressionMode, w.CompressionMode)
	lay(&pool.EnableRBDStats, w.EnableRBDStats)
	lay(&pool.Application, w.Application)
	pool.Mirroring, pool.StatusCheck, pool.Quotas = ptr.Deref(w.Mirroring, pool.Mirroring), ptr.Deref(w.StatusCheck, pool.StatusCheck), ptr.Deref(w.Quotas, pool.Quotas)
	if len(w.Parameters) > 0 {
		pool.Parameters = labels.Merge(pool.Parameters, w.Parameters)
	}
	if spec.ErasureCoded(w) {
		pool.ErasureCoded, pool.Replicated = w.ErasureCoded.ErasureCodedSpec, cephv1.ReplicatedSpec{}
	} else if copies.Size > 0 {
		pool.ErasureCoded = cephv1.ErasureCodedSpec{}
	}
	own := &pool.Replicated
	lay(&own.Size, copies.Size)
	lay(&own.ReplicasPerFailureDomain, copies.ReplicasPerFailureDomain)
	lay(&own.TargetSizeRatio, copies.TargetSizeRatio)
	lay(&own.RequireSafeReplicaSize, copies.RequireSafeReplicaSize)
	lay(&own.SubFailureDomain, copies.SubFailureDomain)
	lay(&own.HybridStorage, copies.HybridStorage)
	// Rook refuses a pool whose size is not above this number.
	if own.Size == 1 {
		own.ReplicasPerFailureDomain = 0
	}
}

// lay sets a field to what is written, unless nothing is.
func lay[T comparable](field *T, written T) { *field = cmp.Or(written, *field) }
