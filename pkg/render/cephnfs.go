package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

func (in Input) nfs() *cephv1.CephNFS {
	s := &in.Cluster.Spec
	return &cephv1.CephNFS{
		ObjectMeta: in.meta(in.Names.NFS()),
		Spec: cephv1.NFSGaneshaSpec{Server: cephv1.GaneshaServerSpec{
			Active:            1,
			LogLevel:          s.NFS.LogLevel,
			Placement:         in.Placement.NFS.Placement(),
			Resources:         resources(s, ocsv1.ResourcesNFS),
			PriorityClassName: clusterCritical,
		}},
	}
}
