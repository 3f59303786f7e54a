package desired

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// checkPoolsFit compares each pool that has settings with the OSDs of the spec. Ceph accepts a pool that it cannot
// place, and never serves it. For an existing pool that needs no more than before, as after the loss of a node, the
// finding is a warning.
func checkPoolsFit(
	s *ocsv1.StorageClusterSpec, topo topology.Topology, live, resources rook.Resources,
) (found finding.List) {
	existing := rook.Pools(live)
	for _, pool := range rook.Pools(resources) {
		written, has := spec.PoolNamed(s, pool.Name)
		if !has || pool.Stretched {
			continue
		}
		severity := finding.Error
		if slices.ContainsFunc(existing, func(other rook.Pool) bool {
			return other.Name == pool.Name && other.Size >= pool.Size && other.FailureDomain == pool.FailureDomain &&
				other.DeviceClass == pool.DeviceClass
		}) {
			severity = finding.Warning
		}
		found = append(found, checkPoolSettings(pool, written, resources.Cluster())...)
		osds, portable := osdsOfClass(resources.Cluster(), pool.DeviceClass)
		needs, domains := pool.Size/pool.PerDomain, osds
		// Rook tells Ceph that each portable OSD is a host.
		key := rook.LabelOfLevel(pool.FailureDomain)
		if key != "" && len(topo.Nodes.Items) > 0 && (pool.FailureDomain != "host" || !portable) {
			domains = len(nodeindex.Labelled(topo.Nodes, key))
		}
		switch usual := written.Settings.FailureDomain == "" && pool.Size == topo.Replicas && pool.DataChunks == 0; {
		case osds == 0 || osds < pool.Size && !usual:
			found.Add(severity, finding.TooFewOSDs, written.Path.String(),
				"The pool %s needs %s of the device class %s, and the device sets have %d. "+
					"Add OSDs, or change the pool.", pool.Name, text.Count(pool.Size, "OSD"),
				cmp.Or(pool.DeviceClass, "that it uses"), osds)
		case domains < needs && !usual:
			found.Add(severity, finding.NotEnoughDomains, written.Path.String(),
				"The pool %s needs %s, and the storage nodes are in %d. Add storage nodes, or give the pool fewer "+
					"replicas or chunks, or a narrower failureDomain.", pool.Name,
				text.Count(needs, pool.FailureDomain), domains)
		}
	}
	return found
}

func checkPoolSettings(pool rook.Pool, written spec.Pool, cluster *cephv1.CephCluster) (found finding.List) {
	if hybrid := ptr.Deref(written.Settings.Replicated, cephv1.ReplicatedSpec{}).HybridStorage; hybrid != nil {
		for _, class := range []string{hybrid.PrimaryDeviceClass, hybrid.SecondaryDeviceClass} {
			if osds, _ := osdsOfClass(cluster, class); osds == 0 {
				found.Add(finding.Error, finding.TooFewOSDs, written.Path.Child("replicated", "hybridStorage").String(),
					"No device set has the device class %s. Add one, or change the pool.", class)
			}
		}
	}
	if pool.MinSize > pool.Size {
		found.Add(finding.Error, finding.InvalidValue, written.Path.Child("parameters", "min_size").String(),
			"The pool would need %d replicas or chunks to serve I/O, and has only %d.", pool.MinSize, pool.Size)
	}
	return found
}

func osdsOfClass(cluster *cephv1.CephCluster, class string) (osds int, portable bool) {
	for _, group := range rook.OSDGroups(cluster) {
		if class == "" || group.DeviceClass == class {
			osds += group.Count
			portable = portable || group.Source.Portable
		}
	}
	return osds, portable
}
