package desired

import (
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// checkHostPorts compares a new cluster on the hosts' network with the others that are on it, or will be first. Their
// mons, mgrs and exporters all listen on the same ports. Once both have pods, the fit check sees the conflict.
func (state *State) checkHostPorts(observed snapshot.Snapshot) (found finding.List) {
	ceph := state.Resources.Cluster()
	if state.Live.Cluster() != nil || !ceph.Spec.Network.IsHost() {
		return nil
	}
	own := hostsOf(&state.Cluster.Spec, observed.Nodes)
	for _, other := range clustersOnHostNetwork(state.Cluster, observed.AllNamespaces) {
		theirs, mons := own, ceph.Spec.Mon.Count
		if other.spec != nil {
			theirs = hostsOf(other.spec, observed.Nodes)
			mons += min(spec.MonCount(other.spec), theirs.Len())
		}
		const both = "The Ceph cluster in the namespace %s is on the hosts' network too"
		const advice = " Give the two clusters different nodes, or take one of them off the hosts' network."
		switch shared, all := own.Intersection(theirs), own.Union(theirs); {
		case observed.NodesUnknown || other.spec == nil:
			found.Add(finding.Warning, finding.HostPortInUse, "spec.hostNetwork",
				both+". If they share nodes, their mons, mgrs and exporters need the same ports."+advice,
				other.namespace)
		case shared.Len() > 0 && all.Len() < mons:
			found.Add(finding.Error, finding.HostPortInUse, "spec.hostNetwork",
				both+". Each of their %d mons needs the port %d, and together they have %s."+advice, other.namespace,
				mons, rook.PortMsgr2, text.Count(all.Len(), "node"))
		case shared.Len() > 0:
			found.Add(finding.Warning, finding.HostPortInUse, "spec.hostNetwork",
				both+", and may use %s. Two mons, two mgrs or two exporters need the same ports and cannot share a "+
					"node, so one of them may stay Pending."+advice, other.namespace, text.List(sets.List(shared)))
		}
	}
	return found
}

func clustersOnHostNetwork(self *ocsv1.StorageCluster, all snapshot.AllNamespaces) (others []conflictingCluster) {
	specs, running := map[string]*ocsv1.StorageCluster{}, sets.New[string]()
	for _, raw := range all.Clusters {
		specs[raw.GetNamespace()], _ = spec.Decode(raw)
	}
	for _, ceph := range all.CephClusters {
		running.Insert(ceph.Namespace)
		other := conflictingCluster{namespace: ceph.Namespace}
		if cluster := specs[ceph.Namespace]; cluster != nil {
			other.spec = &cluster.Spec
		}
		if ceph.Namespace != self.Namespace && ceph.Spec.Network.IsHost() &&
			(other.spec == nil || !other.spec.ExternalStorage.Enable) {
			others = append(others, other)
		}
	}
	for namespace, cluster := range specs {
		if network := spec.Network(&cluster.Spec); namespace != self.Namespace && !running.Has(namespace) &&
			network.IsHost() && !cluster.Spec.ExternalStorage.Enable && snapshot.OlderFirst(cluster, self) < 0 {
			others = append(others, conflictingCluster{namespace, &cluster.Spec})
		}
	}
	return others
}
