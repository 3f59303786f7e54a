package rook

import (
	"cmp"
	"fmt"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
)

// Pool is a Ceph pool that Rook makes.
type Pool struct {
	Name string
	// Size is the number of replicas or chunks, and MinSize is how many of them Ceph needs to serve the data.
	Size, MinSize int
	// FailureDomain is a CRUSH level, and PerDomain is how many replicas share one of them.
	FailureDomain string
	PerDomain     int
	// Stretched says that Ceph also needs a replica in each zone, until one of them is wholly down, mons and all.
	Stretched bool
	// DeviceClass is empty for a pool that uses every OSD.
	DeviceClass string
	// Root is that of the CRUSH tree, and is empty for the default one.
	Root string
	// Rule is what else decides where the replicas go, in words. It is usually empty.
	Rule string
	// DataChunks is 0 unless the pool is erasure-coded.
	DataChunks int
}

// Pools returns those of the block pools, file systems and object stores.
func Pools(resources Resources) []Pool {
	var pools []Pool
	add := func(name string, spec cephv1.PoolSpec) {
		pool := Pool{
			Name:          name,
			FailureDomain: cmp.Or(spec.FailureDomain, cephv1.DefaultFailureDomain),
			PerDomain:     1,
			DeviceClass:   spec.DeviceClass,
			Root:          spec.CrushRoot,
		}
		if chunks := spec.ErasureCoded; spec.IsErasureCoded() {
			pool.Size = int(chunks.DataChunks + chunks.CodingChunks)
			pool.MinSize = int(chunks.DataChunks) + min(1, int(chunks.CodingChunks)-1)
			pool.DataChunks = int(chunks.DataChunks)
		} else {
			pool.Size = int(spec.Replicated.Size)
			pool.PerDomain = max(int(spec.Replicated.ReplicasPerFailureDomain), 1)
			pool.MinSize = pool.Size - pool.Size/2
		}
		if cluster := resources.Cluster(); cluster != nil && cluster.Spec.IsStretchCluster() {
			pool.FailureDomain, pool.PerDomain, pool.Stretched = "zone", 2, true
		}
		if hybrid := spec.Replicated.HybridStorage; hybrid != nil {
			pool.Rule = hybrid.PrimaryDeviceClass + " and then " + hybrid.SecondaryDeviceClass
		}
		pool.Rule = cmp.Or(spec.Parameters["crush_rule"], pool.Rule, spec.Replicated.SubFailureDomain)
		if written, err := strconv.Atoi(spec.Parameters["min_size"]); err == nil {
			pool.MinSize = written
		}
		if pool.Size > 0 {
			pools = append(pools, pool)
		}
	}
	for _, object := range resources {
		switch typed := Typed(object).(type) {
		case *cephv1.CephBlockPool:
			add(cmp.Or(typed.Spec.Name, typed.Name), typed.Spec.PoolSpec)
		case *cephv1.CephFilesystem:
			name := func(written, usual string) string {
				if written != "" && typed.Spec.PreservePoolNames {
					return written
				}
				return typed.Name + "-" + cmp.Or(written, usual)
			}
			add(name(typed.Spec.MetadataPool.Name, "metadata"), typed.Spec.MetadataPool.PoolSpec)
			for i, data := range typed.Spec.DataPools {
				add(name(data.Name, fmt.Sprint("data", i)), data.PoolSpec)
			}
		case *cephv1.CephObjectStore:
			add(typed.Name+".rgw.buckets.index", typed.Spec.MetadataPool)
			add(typed.Name+".rgw.buckets.data", typed.Spec.DataPool)
		}
	}
	return pools
}
