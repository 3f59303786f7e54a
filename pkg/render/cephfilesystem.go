package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

func (in Input) filesystem() *cephv1.CephFilesystem {
	s := &in.Cluster.Spec
	return &cephv1.CephFilesystem{
		ObjectMeta: in.meta(in.Names.Filesystem()),
		Spec: cephv1.FilesystemSpec{
			MetadataPool: cephv1.NamedPoolSpec{PoolSpec: in.pool()},
			// Unnamed, as in clusters that ocs-operator built: a name would be a new, empty pool.
			DataPools: []cephv1.NamedPoolSpec{{PoolSpec: in.pool()}},
			// Without these, deleting the resource deletes the files.
			PreserveFilesystemOnDelete: true,
			PreservePoolsOnDelete:      true,
			MetadataServer: cephv1.MetadataServerSpec{
				ActiveCount:       max(s.ManagedResources.CephFilesystems.ActiveMetadataServers, 1),
				ActiveStandby:     true,
				Placement:         in.Placement.MDS.Placement(),
				Resources:         resources(s, ocsv1.ResourcesMDS),
				PriorityClassName: clusterCritical,
			},
		},
	}
}
