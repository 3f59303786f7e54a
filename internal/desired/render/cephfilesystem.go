package render

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

func (in Input) filesystem() *cephv1.CephFilesystem {
	s := &in.Cluster.Spec
	written := &s.ManagedResources.CephFilesystems
	// Unnamed, as in clusters that ocs-operator built: a name would be a new, empty pool.
	data := []cephv1.NamedPoolSpec{{PoolSpec: in.pool(written.DataPoolSpec)}}
	for _, pool := range written.AdditionalDataPools {
		data = append(data, cephv1.NamedPoolSpec{Name: pool.Name, PoolSpec: in.pool(&pool.PoolSpec)})
	}
	return &cephv1.CephFilesystem{
		ObjectMeta: in.meta(in.Names.Filesystem()),
		Spec: cephv1.FilesystemSpec{
			MetadataPool: cephv1.NamedPoolSpec{PoolSpec: in.pool(written.MetadataPoolSpec)},
			DataPools:    data,
			// Without these, deleting the resource deletes the files.
			PreserveFilesystemOnDelete: true,
			PreservePoolsOnDelete:      true,
			MetadataServer: cephv1.MetadataServerSpec{
				ActiveCount:       max(written.ActiveMetadataServers, 1),
				ActiveStandby:     true,
				Placement:         in.Placement.MDS.Placement(),
				Resources:         resources(s, ocsv1.ResourcesMDS),
				PriorityClassName: clusterCritical,
			},
		},
	}
}

// subvolumeGroup is the one in which ceph-csi makes its volumes. Rook spreads it over the active MDS.
func (in Input) subvolumeGroup() *cephv1.CephFilesystemSubVolumeGroup {
	return &cephv1.CephFilesystemSubVolumeGroup{
		ObjectMeta: in.meta(subvolumeGroup),
		Spec: cephv1.CephFilesystemSubVolumeGroupSpec{Name: subvolumeGroup,
			FilesystemName: in.Names.Filesystem()},
	}
}
