package pipeline

import (
	"cmp"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// checkPoolsFit holds each pool that has settings against the OSDs that the spec asks for. Ceph takes a pool
// that it cannot place, and never serves it. For one that asks no more than it does already, as after the loss of a node, it is a warning.
func checkPoolsFit(s *ocsv1.StorageClusterSpec, topo topology.Topology, live, children rook.Children) (found finding.List) {
	existing := rook.Pools(live)
	for _, pool := range rook.Pools(children) {
		written, has := spec.PoolNamed(s, pool.Name)
		if !has || pool.Stretched {
			continue
		}
		severity := finding.Error
		if slices.ContainsFunc(existing, func(other rook.Pool) bool {
			return other.Name == pool.Name && other.Size >= pool.Size && other.FailureDomain == pool.FailureDomain && other.DeviceClass == pool.DeviceClass
		}) {
			severity = finding.Warning
		}
		found = append(found, checkPoolSettings(pool, written, children.Cluster())...)
		osds, portable := osdsOfClass(children.Cluster(), pool.DeviceClass)
		needs, domains := pool.Size/pool.PerDomain, osds
		// Rook tells Ceph that each portable OSD is a host.
		if key := rook.LabelOfLevel(pool.FailureDomain); key != "" && len(topo.Nodes) > 0 && (pool.FailureDomain != "host" || !portable) {
			domains = len(nodeindex.Labelled(topo.Nodes, key))
		}
		switch usual := written.Settings.FailureDomain == "" && pool.Size == topo.Copies && pool.DataChunks == 0; {
		case osds == 0 || osds < pool.Size && !usual:
			found.Add(severity, finding.TooFewOSDs, written.Path.String(),
				"The pool %s needs %s of the class %s, and the device sets have %d. Add some, or change the pool.", pool.Name, text.Count(pool.Size, "OSD"), cmp.Or(pool.DeviceClass, "that it uses"), osds)
		case domains < needs && !usual:
			found.Add(severity, finding.NotEnoughDomains, written.Path.String(),
				"The pool %s needs %s, and the storage nodes are in %d. Add some, or give it fewer copies or chunks, or a narrower failureDomain.", pool.Name, text.Count(needs, pool.FailureDomain), domains)
		}
	}
	return found
}

func checkPoolSettings(pool rook.Pool, written spec.Pool, cluster *cephv1.CephCluster) (found finding.List) {
	if hybrid := ptr.Deref(written.Settings.Replicated, cephv1.ReplicatedSpec{}).HybridStorage; hybrid != nil {
		for _, class := range []string{hybrid.PrimaryDeviceClass, hybrid.SecondaryDeviceClass} {
			if osds, _ := osdsOfClass(cluster, class); osds == 0 {
				found.Add(finding.Error, finding.TooFewOSDs, written.Path.Child("replicated", "hybridStorage").String(), "No device set has the class %s. Add one, or change the pool.", class)
			}
		}
	}
	if pool.MinSize > pool.Size {
		found.Add(finding.Error, finding.InvalidValue, written.Path.Child("parameters", "min_size").String(), "The pool would serve only with %d copies or chunks, and has %d.", pool.MinSize, pool.Size)
	}
	return found
}

func osdsOfClass(cluster *cephv1.CephCluster, class string) (osds int, portable bool) {
	for _, set := range cluster.Spec.Storage.StorageClassDeviceSets {
		if class == "" || rook.DeviceClass(set) == class {
			osds, portable = osds+set.Count, portable || set.Portable
		}
	}
	return osds, portable
}
