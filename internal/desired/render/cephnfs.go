package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
)

func (in Input) nfs() *cephv1.CephNFS {
	s := &in.Cluster.Spec
	// On the hosts' network its Service has no address, so every mount would hang once the server moved.
	var onHost *bool
	if network := spec.Network(s); network.IsHost() && !needsHostNetwork(s) && !in.NFSOnHost {
		onHost = new(false)
	}
	return &cephv1.CephNFS{
		ObjectMeta: in.meta(in.Names.NFS()),
		Spec: cephv1.NFSGaneshaSpec{Server: cephv1.GaneshaServerSpec{
			Active:            1,
			HostNetwork:       onHost,
			LogLevel:          s.NFS.LogLevel,
			Placement:         in.Placement.NFS.Placement(),
			Resources:         resources(s, ocsv1.ResourcesNFS),
			PriorityClassName: clusterCritical,
		}},
	}
}
