package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

func (in Input) rbdMirror() *cephv1.CephRBDMirror {
	s := &in.Cluster.Spec
	return &cephv1.CephRBDMirror{
		ObjectMeta: in.meta(in.Names.RBDMirror()),
		Spec: cephv1.RBDMirroringSpec{
			Count:             max(s.ManagedResources.CephRBDMirror.DaemonCount, 1),
			Placement:         in.Placement.RBDMirror.Placement(),
			Resources:         resources(s, ocsv1.ResourcesRBDMirror),
			PriorityClassName: clusterCritical,
		},
	}
}
