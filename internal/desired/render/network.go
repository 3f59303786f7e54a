package render

import (
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/rook"
)

// needsHostNetwork reports whether Ceph's clients must be on the hosts' network: pods may have no route to a public
// network that is the hosts' own.
func needsHostNetwork(s *ocsv1.StorageClusterSpec) bool {
	network := spec.Network(s)
	return network.IsHost() && network.AddressRanges != nil && len(network.AddressRanges.Public) > 0
}

// joinPublicNetwork returns the annotations by which a client's pod gets Multus's public network, if there is one.
func joinPublicNetwork(s *ocsv1.StorageClusterSpec) map[string]string {
	network := spec.Network(s)
	public := network.Selectors[cephv1.CephNetworkPublic]
	if !network.IsMultus() || public == "" {
		return nil
	}
	if strings.HasPrefix(public, "{") {
		public = "[" + public + "]"
	}
	return map[string]string{rook.AnnotationNetworks: public}
}
