package gate

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

const (
	// highestFullRatio is Ceph's own default. Above it, an OSD can fill up so far that it does not start.
	highestFullRatio = 0.95
	// More replicas are safe if the OSDs stay below this share of their capacity.
	highestUseAfterGrowth = 0.7
	// A new quota is safe if it is this many times what the whole cluster uses, and at least smallestSafeQuota.
	quotaHeadroom     = 2
	smallestSafeQuota = 10 << 30
)

// capacity returns the raw bytes that Ceph last reported, and whether it has.
func (c *comparison) capacity() (used, total float64, known bool) {
	status := ptr.Deref(c.from.Cluster().Status.CephStatus, cephv1.CephStatus{})
	return float64(status.Capacity.UsedBytes), float64(status.Capacity.TotalBytes), status.Capacity.TotalBytes > 0
}

func fullRatioHarm(d difference) finding.List {
	switch was, now := number(d.was), number(d.now); {
	case now < was:
		return d.harm(finding.WritesWouldStop,
			"Ceph would refuse all writes while any OSD is more than %v full. The limit is %v now. "+
				"Run \"ceph osd df\" to check that no OSD is near the new limit.", now, was)
	case now > highestFullRatio:
		return d.harm(finding.SafetyCheckOff,
			"Ceph would fill the OSDs up to %v. Above %v, an OSD can run out of space and fail to start.", now,
			highestFullRatio)
	default:
		return nil
	}
}

// quotaHarm holds a new or lower quota, unless the pool is sure to be far below it. Ceph reports only the use of the
// whole cluster, which no pool can exceed.
func (c *comparison) quotaHarm(was, now rook.PoolSource) (found finding.List) {
	field := c.locator().Pool(now, "quotas")
	hadBytes, hadObjects := rook.Quota(was.Spec)
	bytes, objects := rook.Quota(now.Spec)
	used, _, known := c.capacity()
	if bytes > 0 && (hadBytes == 0 || bytes < hadBytes) &&
		(!known || bytes < max(quotaHeadroom*used, smallestSafeQuota)) {
		found.Add(finding.Error, finding.WritesWouldStop, field,
			"Every write to the pool %s stops once it holds %s, and it may hold that much already or soon. "+
				"Run \"ceph df\" to see what it holds.", now.Name, text.Bytes(bytes))
	}
	if objects > 0 && (hadObjects == 0 || objects < hadObjects) {
		found.Add(finding.Error, finding.WritesWouldStop, field,
			"Every write to the pool %s stops once it holds %d objects, and it may hold that many already. "+
				"Run \"ceph df\" to see what it holds.", now.Name, objects)
	}
	return found
}

// replicasFit reports whether the OSDs have room for more replicas of a pool, even if it has all the data. Without
// Ceph's figures, only the usual three replicas are assumed to fit.
func (c *comparison) replicasFit(was, now rook.Pool) bool {
	const usualReplicas = 3
	used, total, known := c.capacity()
	if !known {
		return now.Size <= usualReplicas
	}
	return used*float64(now.Size)/float64(was.Size) <= highestUseAfterGrowth*total
}
