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
	// Size is the number of copies or chunks, and MinSize is how many of them Ceph needs to serve the data.
	Size, MinSize int
	// FailureDomain is a CRUSH level, and PerDomain is how many copies share one of them.
	FailureDomain string
	PerDomain     int
	// Stretched says that Ceph also needs a copy in each zone, until one of them is wholly down, mons and all.
	Stretched bool
	// DeviceClass is empty for a pool that uses every OSD.
	DeviceClass string
	// Root is that of the CRUSH tree, and is empty for the default one.
	Root string
	// Rule is what else decides where the copies go, in words. It is usually empty.
	Rule string
	// DataChunks is 0 unless the pool is erasure-coded.
	DataChunks int
}

// Pools returns those of the block pools, file systems and object stores.
func Pools(children Children) []Pool {
	var pools []Pool
	add := func(name string, spec cephv1.PoolSpec) {
		pool := Pool{Name: name, FailureDomain: cmp.Or(spec.FailureDomain, cephv1.DefaultFailureDomain), PerDomain: 1, DeviceClass: spec.DeviceClass, Root: spec.CrushRoot}
		if chunks := spec.ErasureCoded; spec.IsErasureCoded() {
			pool.Size, pool.MinSize = int(chunks.DataChunks+chunks.CodingChunks), int(chunks.DataChunks)+min(1, int(chunks.CodingChunks)-1)
			pool.DataChunks = int(chunks.DataChunks)
		} else {
			pool.Size, pool.PerDomain = int(spec.Replicated.Size), max(int(spec.Replicated.ReplicasPerFailureDomain), 1)
			pool.MinSize = pool.Size - pool.Size/2
		}
		if cluster := children.Cluster(); cluster != nil && cluster.Spec.IsStretchCluster() {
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
	for _, child := range children {
		switch child := Typed(child).(type) {
		case *cephv1.CephBlockPool:
			add(cmp.Or(child.Spec.Name, child.Name), child.Spec.PoolSpec)
		case *cephv1.CephFilesystem:
			name := func(written, usual string) string {
				if written != "" && child.Spec.PreservePoolNames {
					return written
				}
				return child.Name + "-" + cmp.Or(written, usual)
			}
			add(name(child.Spec.MetadataPool.Name, "metadata"), child.Spec.MetadataPool.PoolSpec)
			for i, data := range child.Spec.DataPools {
				add(name(data.Name, fmt.Sprint("data", i)), data.PoolSpec)
			}
		case *cephv1.CephObjectStore:
			add(child.Name+".rgw.buckets.index", child.Spec.MetadataPool)
			add(child.Name+".rgw.buckets.data", child.Spec.DataPool)
		}
	}
	return pools
}
