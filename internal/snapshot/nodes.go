package snapshot

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/rook"
)

// LabelRacks gives the nodes their new racks, by node name. The operator does so once, for the first cluster that needs
// them.
func (s *Snapshot) LabelRacks(racks map[string]string) {
	s.Nodes = s.Nodes.WithLabel(rook.LabelRack, racks)
}

// IPv6Only reports whether a node has addresses within the cluster, and none of IPv4.
func IPv6Only(node *corev1.Node) (only bool) {
	for _, address := range node.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			only = strings.Contains(address.Address, ":")
			if !only {
				return false
			}
		}
	}
	return only
}
