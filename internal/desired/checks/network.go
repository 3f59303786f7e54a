package checks

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/cephconfig"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/text"
)

// addresses compares the IP family and the networks that Ceph binds to with the nodes' addresses. Multus brings its
// own.
func (in Input) addresses(cluster *cephv1.CephCluster) (found finding.List) {
	network := &cluster.Spec.Network
	if network.IsMultus() {
		return nil
	}
	family := cmp.Or(network.IPFamily, cephv1.IPv4)
	needed, field := []cephv1.IPFamilyType{family}, "spec.network.ipFamily"
	if network.DualStack {
		needed, field = []cephv1.IPFamilyType{cephv1.IPv4, cephv1.IPv6}, "spec.network.dualStack"
	}
	ranges := ptr.Deref(network.AddressRanges, cephv1.AddressRangesSpec{})
	for _, family := range needed {
		lacking := nodeindex.Where(in.Nodes, nodeindex.NewQuery("without", family), func(node *corev1.Node) bool {
			return len(familiesOf(node)) > 0 && !slices.Contains(familiesOf(node), family)
		})
		severity := in.errorIfNew()
		if len(lacking.Items) < len(in.Nodes.Items) || len(ranges.Public) > 0 {
			severity = finding.Warning
		}
		if len(lacking.Items) > 0 {
			found.Add(severity, finding.NoAddress, in.Locator.Field(cluster, field),
				"Ceph would bind to %s, and Kubernetes lists no such address or pod network for %s. Its daemons could "+
					"not start there. Set spec.network.ipFamily to the nodes' family.", family, namesOf(lacking))
		}
	}
	for name, written := range map[string]cephv1.CIDRList{"public": ranges.Public, "cluster": ranges.Cluster} {
		field := in.Locator.Field(cluster, "spec.network.addressRanges."+name)
		prefixes := cephconfig.Prefixes(written.String())
		if len(prefixes) > 0 && !slices.ContainsFunc(prefixes, func(p netip.Prefix) bool {
			return slices.Contains(needed, familyOf(p.Addr()))
		}) {
			found.Add(finding.Error, finding.NoAddress, field,
				"Ceph would bind to %s, and none of these networks is of that family. Set spec.network.ipFamily.",
				family)
		}
		found = append(found, in.outside(prefixes, field)...)
	}
	return found
}

// networkOption checks public_network and cluster_network.
func (in Input) networkOption(cluster *cephv1.CephCluster, o option) (found finding.List) {
	prefixes, network := cephconfig.Prefixes(o.value), &cluster.Spec.Network
	switch {
	case o.name != cephconfig.PublicNetwork && o.name != cephconfig.ClusterNetwork, len(prefixes) == 0,
		network.IsMultus():
	case network.IsHost():
		found = in.outside(prefixes, o.field)
	case !nodeindex.Any(in.Nodes, nodeindex.NewQuery("with pods in", o.value), func(node *corev1.Node) bool {
		pods := cephconfig.Prefixes(strings.Join(node.Spec.PodCIDRs, ","))
		return slices.ContainsFunc(pods, func(p netip.Prefix) bool { return slices.ContainsFunc(prefixes, p.Overlaps) })
	}):
		found.Add(in.errorIfNew(), finding.NoAddress, o.field,
			"Ceph is on the pod network, and no node is known to give its pods an address in %s. An OSD without one "+
				"does not start. Remove this option, or use the hosts' network or Multus with "+
				"spec.network.addressRanges.", o.value)
	}
	return found
}

// outside reports the nodes that have no known address in any of the networks. They may have one on another interface.
func (in Input) outside(prefixes []netip.Prefix, field string) (found finding.List) {
	if len(prefixes) == 0 {
		return nil
	}
	inside := func(node *corev1.Node) bool {
		return slices.ContainsFunc(addressesOf(node), func(address netip.Addr) bool {
			return slices.ContainsFunc(prefixes, func(p netip.Prefix) bool { return p.Contains(address) })
		})
	}
	outside := nodeindex.Where(in.Nodes, nodeindex.NewQuery("outside", fmt.Sprint(prefixes)),
		func(n *corev1.Node) bool {
			return len(addressesOf(n)) > 0 && !inside(n)
		})
	switch {
	case len(outside.Items) == 0:
	case addressesOf(&outside.Items[0])[0].IsUnspecified():
		found.Add(finding.Info, finding.NotChecked, field,
			"A dump hides the nodes' addresses, so Roost has not compared them with these networks.")
	default:
		// Where no node is inside, the networks are more likely those of a second interface than a mistake of one node.
		severity := finding.Warning
		if len(outside.Items) == len(in.Nodes.Items) && in.Existing.Cluster() != nil {
			severity = finding.Info
		}
		found.Add(severity, finding.NoAddress, field,
			"Kubernetes lists no address of %s in these networks. Ceph's daemons start there only if another "+
				"interface has one.", namesOf(outside))
	}
	return found
}

func addressesOf(node *corev1.Node) (addresses []netip.Addr) {
	for _, listed := range node.Status.Addresses {
		if address, err := netip.ParseAddr(listed.Address); err == nil && listed.Type == corev1.NodeInternalIP {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

func familyOf(address netip.Addr) cephv1.IPFamilyType {
	if address.Is4() {
		return cephv1.IPv4
	}
	return cephv1.IPv6
}

func familiesOf(node *corev1.Node) (families []cephv1.IPFamilyType) {
	for _, address := range addressesOf(node) {
		families = append(families, familyOf(address))
	}
	for _, pods := range cephconfig.Prefixes(strings.Join(node.Spec.PodCIDRs, ",")) {
		families = append(families, familyOf(pods.Addr()))
	}
	return families
}

func namesOf(nodes nodeindex.List) string {
	names := make([]string, len(nodes.Items))
	for i := range nodes.Items {
		names[i] = nodes.Items[i].Name
	}
	return text.List(names)
}
