package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

func (in Input) rbdMirror() rook.Resources {
	s := &in.Cluster.Spec
	return rook.Resources{&cephv1.CephRBDMirror{
		ObjectMeta: in.meta(in.Names.RBDMirror()),
		Spec: cephv1.RBDMirroringSpec{
			Count:             max(s.ManagedResources.CephRBDMirror.DaemonCount, 1),
			Placement:         in.Placement.Of(daemon.RBDMirror).Placement(),
			Resources:         resources(s, ocsv1.ResourcesRBDMirror),
			PriorityClassName: clusterCritical,
		},
	}}
}
