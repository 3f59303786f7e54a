// Package inventory lists what belongs to the Ceph cluster of a namespace, or depends on it. A teardown is decided from
// it.
package inventory

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/pkg/storageclass"
)

// Object is the kind and the metadata of any object.
type Object = metav1.PartialObjectMetadata

// Inventory is everything that a teardown waits for or removes.
type Inventory struct {
	// Rook is Rook's resources of every kind, and Others are of the other kinds with which ocs-operator holds or serves
	// data.
	Rook, Others []Object
	// Users describe the volumes, snapshots and buckets that have data in the cluster.
	Users []string
	// Classes are the StorageClasses and VolumeSnapshotClasses that lead to this Ceph.
	Classes []Object
	// Once there is no CephCluster, Daemons and Jobs are those that it has left. Racks are the nodes whose rack
	// Roost made up, if no namespace has a Ceph that could be using them.
	Daemons, Jobs, Racks []Object
	// Drivers are those of the namespace that neither a Ceph nor a volume could be using.
	Drivers []Object
	// Usage is read only before a wipe.
	Usage Usage
}

// Usage is what Ceph's pools hold.
type Usage struct {
	// Pools is nil if Ceph serves no metrics.
	Pools map[string]PoolUsage
	// Problem, if set, is why its metrics cannot be read.
	Problem string
}

// PoolUsage is what one pool holds, without its replicas.
type PoolUsage struct{ Bytes, Objects int64 }

// VolumeUsers names the volumes that keep their data in a namespace's Ceph: by their PVC, if they have one.
func VolumeUsers(volumes []corev1.PersistentVolume, namespace string) []string {
	var users []string
	for i := range volumes {
		volume := &volumes[i]
		csi := volume.Spec.CSI
		// The volumes of a RADOS namespace or subvolume group have an ID of their own, but their secret gives them
		// away.
		if csi == nil || !storageclass.IsCephDriver(csi.Driver) ||
			csi.VolumeAttributes[storageclass.ClusterID] != namespace &&
				cmp.Or(csi.NodeStageSecretRef, &corev1.SecretReference{}).Namespace != namespace {
			continue
		}
		if claim := volume.Spec.ClaimRef; claim != nil && volume.Status.Phase != corev1.VolumeReleased {
			users = append(users, "PVC "+claim.Namespace+"/"+claim.Name+" (volume "+volume.Name+")")
		} else {
			users = append(users, "volume "+volume.Name)
		}
	}
	slices.Sort(users)
	return users
}
