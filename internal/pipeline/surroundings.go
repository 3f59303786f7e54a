package pipeline

import (
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// surround fills in what the children take from the cluster around them. A hold keeps them from being written.
func (out *Outcome) surround(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	ceph := out.Live.Cluster()
	in.OpenShift = snapshot.has(APIRoute, snapshot.Platform != ocsv1.PlatformStatus{} || looksLikeOpenShift(snapshot.Nodes, out.Live))
	in.ServiceMonitors = snapshot.has(APIServiceMonitor, ceph == nil || ceph.Spec.Monitoring.Enabled)
	in.SingleNode = in.Layout.FailureDomain == ocsv1.FailureDomainOSD && in.Layout.Mons == 1 || in.Cluster.Spec.ExternalStorage.Enable && len(snapshot.Nodes) == 1
	in.IPv6 = len(snapshot.Nodes) > 0 && !nodeindex.Any(snapshot.Nodes, nodeindex.About("with IPv4"), func(node *corev1.Node) bool { return !IPv6Only(node) })
	// Its clients may know it by its node's address, and its Service cannot get one of its own afterwards.
	in.NFSOnHost = ceph != nil && ceph.Spec.Network.IsHost() && slices.ContainsFunc(rook.Of[*cephv1.CephNFS](out.Live), func(nfs *cephv1.CephNFS) bool {
		return nfs.Name == in.Names.NFS() && nfs.Spec.Server.HostNetwork == nil
	})
	in.ClassName = func(usual string) string { return className(usual, out.Cluster.Namespace, snapshot) }
	switch s := &in.Cluster.Spec; {
	case s.ExternalStorage.Enable:
		found, holds = out.connect(in, snapshot)
	case spec.UsesKMS(s):
		found, holds = out.findKMS(in, snapshot)
	}
	return found, holds
}

func looksLikeOpenShift(nodes []corev1.Node, live rook.Children) bool {
	return len(rook.Of[*routev1.Route](live)) > 0 || len(nodeindex.Labelled(nodes, "node.openshift.io/os_id")) > 0 ||
		slices.ContainsFunc(rook.Of[*cephv1.CephObjectStore](live), func(store *cephv1.CephObjectStore) bool {
			return Managed(store) && store.Spec.GetServiceServingCert() != ""
		})
}

// IPv6Only reports whether a node has addresses within the cluster, and none of IPv4.
func IPv6Only(node *corev1.Node) (only bool) {
	for _, address := range node.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			if only = strings.Contains(address.Address, ":"); !only {
				return false
			}
		}
	}
	return only
}

// nodesPlanned is how many nodes OpenShift was installed to have at least, if its control plane is on them.
func nodesPlanned(platform ocsv1.PlatformStatus) int {
	return map[configv1.TopologyMode]int{
		configv1.SingleReplicaTopologyMode: 1, configv1.DualReplicaTopologyMode: 2, configv1.HighlyAvailableArbiterMode: 2, configv1.HighlyAvailableTopologyMode: 3,
	}[configv1.TopologyMode(platform.ControlPlaneTopology)]
}
