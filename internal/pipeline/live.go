package pipeline

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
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
}

func readLive(live rook.Children, names render.Names) running {
	r := running{children: live}
	// A pool that was edited by hand speaks only if no other does, or the edit would spread instead of being reverted.
	var asApplied, edited []*cephv1.PoolSpec
	add := func(child rook.Object, pool *cephv1.PoolSpec) {
		if Edited(child) {
			edited = append(edited, pool)
		} else {
			asApplied = append(asApplied, pool)
		}
	}
	for _, name := range []string{names.BlockPool(), names.Filesystem(), names.MgrPool(), names.Cluster()} {
		for _, child := range live {
			if child.GetName() != name {
				continue
			}
			switch child := child.(type) {
			case *cephv1.CephBlockPool:
				add(child, &child.Spec.PoolSpec)
			case *cephv1.CephFilesystem:
				add(child, &child.Spec.MetadataPool.PoolSpec)
			case *cephv1.CephCluster:
				r.cluster = child
			}
		}
	}
	if pools := slices.Concat(asApplied, edited); len(pools) > 0 {
		r.pool = pools[0]
		r.layout.FailureDomain = ocsv1.FailureDomain(cmp.Or(r.pool.FailureDomain, cephv1.DefaultFailureDomain))
		r.layout.Copies = int(r.pool.Replicated.Size)
	}
	if r.cluster != nil {
		r.layout.Mons, r.layout.Mgrs = r.cluster.Spec.Mon.Count, r.cluster.Spec.Mgr.Count
		r.layout.MonsShareDomains = !slices.ContainsFunc(requiredApart(r.cluster.Spec.Placement[cephv1.KeyMon]),
			func(term corev1.PodAffinityTerm) bool { return term.TopologyKey == r.layout.Key() })
	}
	return r
}

func requiredApart(p cephv1.Placement) []corev1.PodAffinityTerm {
	if p.PodAntiAffinity == nil {
		return nil
	}
	return p.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

// poolDeviceClass is the first device set's, for good: another class would move all the data.
func (r running) poolDeviceClass(s *ocsv1.StorageClusterSpec) string {
	if r.pool != nil {
		return r.pool.DeviceClass
	}
	return spec.DeviceClass(&s.StorageDeviceSets[0])
}

// check reports the edits that Rook cannot carry out on what already runs.
func (r running) check(s *ocsv1.StorageClusterSpec, desired rook.Children) finding.List {
	var found finding.List
	if domain := r.layout.FailureDomain; s.FailureDomain == "" && domain != "" && domain != ocsv1.FailureDomainOSD && r.layout.Key() == "" {
		found.Add(finding.Error, finding.ModeNotSupported, "spec.failureDomain",
			"The pools keep copies apart by %q, which Roost cannot place daemons by. Set this field to zone, rack, host or osd; Ceph will move data.", domain)
	}
	for _, child := range r.children {
		if _, isNFS := child.(*cephv1.CephNFS); isNFS && Managed(child) && desired.Find(child) == nil {
			found.Add(finding.Warning, finding.LeftInPlace, "spec.nfs.enable",
				"NFS is off, but %s still runs, since clients may have it mounted. To stop it: %s", rook.Describe(child), deleteCommand(child))
		}
	}
	if r.cluster == nil {
		return found
	}
	if was, now := r.cluster.Spec.DataDirHostPath, spec.DataDir(s); was != now {
		found.Add(finding.Error, finding.ImmutableFieldEdit, "spec.monDataDirHostPath",
			"Rook keeps its files in %s on the nodes and cannot move them to %s. Undo the change.", was, now)
	}
	// If this is what Roost applied last, any difference is a manual edit that is about to be reverted.
	if hash, err := SpecHash(desired.Cluster()); err == nil && hash == r.cluster.Annotations[AnnotationAppliedSpec] {
		return found
	}
	return append(found, r.checkDeviceSets(s, desired.Cluster().Spec.Storage.StorageClassDeviceSets)...)
}

func (r running) checkDeviceSets(s *ocsv1.StorageClusterSpec, desired []cephv1.StorageClassDeviceSet) finding.List {
	var found finding.List
	was := map[string]cephv1.StorageClassDeviceSet{}
	for _, set := range r.cluster.Spec.Storage.StorageClassDeviceSets {
		was[set.Name] = set
	}
	now := map[string]cephv1.StorageClassDeviceSet{}
	for _, set := range desired {
		now[set.Name] = set
	}
	for i := range s.StorageDeviceSets {
		name := spec.RookSetName(&s.StorageDeviceSets[i], 0)
		before, exists := was[name]
		refuse := func(changed bool, field, what string) {
			if exists && changed {
				found.Add(finding.Error, finding.ImmutableFieldEdit, spec.SetPath(i).String()+field,
					"The OSDs of this device set exist, and %s cannot change without rebuilding them. Undo the change, and add a new device set instead.", what)
			}
		}
		refuse(before.Encrypted != now[name].Encrypted, ".encrypted", "their encryption (here or under spec.encryption)")
		refuse(rook.DeviceClass(before) != rook.DeviceClass(now[name]), ".deviceClass", "their device class")
		refuse(!slices.Equal(claimNames(before), claimNames(now[name])), "", "their data, metadata and WAL volumes")
	}

	var shrunk []string
	for _, set := range r.cluster.Spec.Storage.StorageClassDeviceSets {
		if now[set.Name].Count < set.Count {
			shrunk = append(shrunk, set.Name)
		}
	}
	if len(shrunk) > 0 {
		found.Add(finding.Warning, finding.LeftInPlace, "spec.storageDeviceSets",
			"Fewer OSDs are asked for than Rook has in %s. None is removed: they keep running and keep their data, "+
				"and those of a removed set get no more updates. Put the set back, or remove its OSDs with Rook's procedure.", text.List(shrunk))
	}
	return found
}

func claimNames(set cephv1.StorageClassDeviceSet) []string {
	var names []string
	for _, template := range set.VolumeClaimTemplates {
		names = append(names, cmp.Or(template.Name, spec.DataClaim))
	}
	return names
}
