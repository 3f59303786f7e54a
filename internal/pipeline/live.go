package pipeline

import (
	"cmp"
	"encoding/json"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// running is what the live children say of decisions already taken. They are the memory, not the
// status, which a restore from Git does not bring back.
type running struct {
	children rook.Children
	cluster  *cephv1.CephCluster
	pool     *cephv1.PoolSpec
	layout   topology.Layout
	// osdLabels are those of each OSD's Deployment.
	osdLabels []map[string]string
}

func readLive(out *Outcome, names render.Names) running {
	r := running{children: out.Live}
	for _, d := range out.Daemons {
		if d.Labels[rook.LabelDeviceSet] != "" {
			r.osdLabels = append(r.osdLabels, d.Labels)
		}
	}
	if cluster := out.Live.Cluster(); cluster != nil && cluster.Name == names.Cluster() {
		r.cluster = cluster
		// Roost's own record, since the spec may have been edited by hand and has the user's rules mixed in.
		if json.Unmarshal([]byte(cluster.Annotations[render.AnnotationLayout]), &r.layout) != nil {
			r.layout = layoutOf(&cluster.Spec)
		}
	}
	if r.pool = truestPool(out.Live, plainPools(&out.Cluster.Spec, names, r.layout.FailureDomain != "")); r.pool != nil {
		r.layout.FailureDomain = ocsv1.FailureDomain(cmp.Or(r.pool.FailureDomain, cephv1.DefaultFailureDomain))
		r.layout.Copies = int(r.pool.Replicated.Size)
	}
	return r
}

func layoutOf(cluster *cephv1.ClusterSpec) topology.Layout {
	layout := topology.Layout{Mons: cluster.Mon.Count, Mgrs: cluster.Mgr.Count}
	for _, zone := range ptr.Deref(cluster.Mon.StretchCluster, cephv1.StretchClusterSpec{}).Zones {
		if zone.Arbiter {
			layout.ArbiterZone = zone.Name
		} else {
			layout.DataZones = append(layout.DataZones, zone.Name)
		}
	}
	return layout
}

// plainPools names the resources whose pool has the cluster's own layout, and no settings of its own. If
// there is none, the record of the layout has to do. Without that, any pool is better than a fresh choice.
func plainPools(s *ocsv1.StorageClusterSpec, names render.Names, recorded bool) []string {
	var plain []string
	managed := func(part catalog.Part) bool { return part.Strategy(s) == ocsv1.ReconcileManage }
	if managed(catalog.PartBlockPools) && s.ManagedResources.CephBlockPools.PoolSpec == nil {
		plain = append(plain, names.BlockPool())
	}
	if managed(catalog.PartFilesystem) && s.ManagedResources.CephFilesystems.MetadataPoolSpec == nil {
		plain = append(plain, names.Filesystem())
	}
	if managed(catalog.PartBlockPools) {
		plain = append(plain, names.MgrPool())
	}
	if len(plain) == 0 && !recorded {
		return []string{names.MgrPool(), names.Filesystem()}
	}
	return plain
}

// truestPool prefers a pool that is as Roost applied it, or a manual edit of one would spread to the others instead
// of being reverted. Among equals it takes the one with the most copies. The mgrs' pool is truest, since it never had settings.
func truestPool(live rook.Children, names []string) *cephv1.PoolSpec {
	var asApplied, others []*cephv1.PoolSpec
	for _, name := range names {
		for _, child := range live {
			var pool *cephv1.PoolSpec
			switch child := rook.Typed(child).(type) {
			case *cephv1.CephBlockPool:
				pool = &child.Spec.PoolSpec
			case *cephv1.CephFilesystem:
				pool = &child.Spec.MetadataPool.PoolSpec
			}
			switch {
			case pool == nil || child.GetName() != name || pool.IsErasureCoded():
			case child.GetAnnotations()[AnnotationAppliedSpec] != "" && !Edited(child):
				if name == render.Names("").MgrPool() {
					return pool
				}
				asApplied = append(asApplied, pool)
			default:
				others = append(others, pool)
			}
		}
	}
	for _, pools := range [][]*cephv1.PoolSpec{asApplied, others} {
		if len(pools) > 0 {
			return slices.MaxFunc(pools, func(a, b *cephv1.PoolSpec) int { return cmp.Compare(a.Replicated.Size, b.Replicated.Size) })
		}
	}
	return nil
}

// poolDeviceClass is the first device set's, for good: another class would move all the data.
func (r running) poolDeviceClass(s *ocsv1.StorageClusterSpec) string {
	if r.pool != nil {
		return r.pool.DeviceClass
	}
	return spec.DeviceClass(&s.StorageDeviceSets[0])
}
