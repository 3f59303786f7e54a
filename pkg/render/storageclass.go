package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	// LabelNamespace is that of the StorageCluster, on a child that has none of its own.
	LabelNamespace = "roost-operator.io/namespace"
	// AnnotationDefaultBy names the annotation by which the spec makes a class a default. Without it, that is the administrator's to set.
	AnnotationDefaultBy = "roost-operator.io/default-by"

	defaultForVMs = "storageclass.kubevirt.io/is-default-virt-class"
	mapOptions    = "mapOptions"
	csiParameter  = "csi.storage.k8s.io/"
)

func (in Input) classMeta(written, suffix string) metav1.ObjectMeta {
	name := string(in.Names) + suffix
	if in.ClassName != nil {
		name = in.ClassName(name)
	}
	meta := in.meta(cmp.Or(written, name))
	meta.Namespace, meta.Labels[LabelNamespace] = "", in.Cluster.Namespace
	return meta
}

// secretParameters returns the parameters that name the Secret for each of a driver's calls, given those that are known.
// An external Ceph names only some, and with restricted users its Secrets do not have Rook's usual names.
func secretParameters(t DriverType, known map[string]string) map[string]string {
	nodeUses := []string{"node-stage"}
	switch t {
	case RBD:
		nodeUses = append(nodeUses, "node-publish")
	case NFS:
		t = CephFS // NFS is served from CephFS, and Rook makes no Secrets for it
	default:
	}
	key := func(use string) string { return csiParameter + use + "-secret-name" }
	parameters := map[string]string{}
	for role, uses := range map[string][]string{"provisioner": {"provisioner", "controller-expand", "controller-publish"}, "node": nodeUses} {
		for _, use := range uses {
			parameters[key(use)] = cmp.Or(known[key(use)], known[key(uses[0])], fmt.Sprintf("rook-csi-%s-%s", t, role))
		}
	}
	return parameters
}

func (in Input) volumeClass(t DriverType, meta metav1.ObjectMeta, parameters map[string]string) *storagev1.StorageClass {
	all := labels.Merge(labels.Set{storageclass.ClusterID: in.Cluster.Namespace}, labels.Merge(parameters, secretParameters(t, parameters)))
	// Every Secret is in Ceph's namespace, those that the description of an external Ceph names too.
	for key := range maps.Clone(all) {
		if use, isSecret := strings.CutSuffix(key, "-secret-name"); isSecret {
			all[use+"-secret-namespace"] = in.Cluster.Namespace
		}
	}
	return &storagev1.StorageClass{
		ObjectMeta: meta, Provisioner: in.driverName(t), Parameters: all,
		ReclaimPolicy: new(corev1.PersistentVolumeReclaimDelete), VolumeBindingMode: new(storagev1.VolumeBindingImmediate), AllowVolumeExpansion: new(true),
	}
}

func makeDefault(class *storagev1.StorageClass, wanted bool, annotation string) *storagev1.StorageClass {
	if wanted {
		class.Annotations = map[string]string{annotation: "true", AnnotationDefaultBy: annotation}
	}
	return class
}

// blockClasses are the usual one and, if the spec asks for it, one for virtual machines.
func (in Input) blockClasses(suffix string, pool map[string]string) rook.Children {
	written := &in.Cluster.Spec.ManagedResources.CephBlockPools
	parameters := labels.Merge(labels.Set{
		"imageFormat": "2", "imageFeatures": "layering,deep-flatten,exclusive-lock,object-map,fast-diff", csiParameter + "fstype": "ext4",
	}, pool)
	class := in.volumeClass(RBD, in.classMeta(written.StorageClassName, suffix), parameters)
	classes := rook.Children{makeDefault(class, written.DefaultStorageClass, storageclass.DefaultAnnotations[0]), in.snapshotClass(RBD, class)}
	if written.VirtualizationStorageClassName != "" || written.DefaultVirtualizationStorageClass {
		// Windows changes a buffer while the kernel reads into it, which would fail Ceph's checksums.
		class := in.volumeClass(RBD, in.classMeta(written.VirtualizationStorageClassName, "-ceph-rbd-virtualization"),
			labels.Merge(parameters, labels.Set{"mounter": "rbd", mapOptions: strings.TrimSuffix("krbd:rxbounce,"+strings.TrimPrefix(pool[mapOptions], "krbd:"), ",")}))
		classes = append(classes, makeDefault(class, written.DefaultVirtualizationStorageClass, defaultForVMs))
	}
	return classes
}

func (in Input) fileClasses(parameters map[string]string) rook.Children {
	class := in.volumeClass(CephFS, in.classMeta(in.Cluster.Spec.ManagedResources.CephFilesystems.StorageClassName, "-cephfs"), parameters)
	return rook.Children{class, in.snapshotClass(CephFS, class)}
}

func (in Input) bucketClass() *storagev1.StorageClass {
	return &storagev1.StorageClass{
		ObjectMeta:    in.classMeta(in.Cluster.Spec.ManagedResources.CephObjectStores.StorageClassName, "-ceph-rgw"),
		Provisioner:   in.Cluster.Namespace + ".ceph.rook.io/bucket",
		Parameters:    map[string]string{"objectStoreName": in.Names.ObjectStore(), storageclass.StoreNamespace: in.Cluster.Namespace, "region": "us-east-1"},
		ReclaimPolicy: new(corev1.PersistentVolumeReclaimDelete), VolumeBindingMode: new(storagev1.VolumeBindingImmediate),
	}
}

// classes are those of a Ceph that Roost runs.
func (in Input) classes() rook.Children {
	s := &in.Cluster.Spec
	block, files := labels.Set{"pool": in.imagePool()}, labels.Set{"fsName": in.Names.Filesystem()}
	if block["pool"] != in.Names.BlockPool() {
		block["dataPool"] = in.Names.BlockPool()
	}
	if pool := s.ManagedResources.CephFilesystems.DefaultStorageClassDataPoolName; pool != "" {
		files["pool"] = in.Names.Filesystem() + "-" + pool
	}
	classes := slices.Concat(in.blockClasses("-ceph-rbd", block), in.fileClasses(files), rook.Children{in.bucketClass()})
	if spec.NFSEnabled(s) {
		// The node plugin looks the name up from its own namespace.
		service := rook.App(daemon.NFS) + "-" + in.Names.NFS() + "-a"
		if in.driverName(NFS) != NFS.Name(in.Cluster.Namespace) {
			service += "." + in.Cluster.Namespace + ".svc"
		}
		class := in.volumeClass(NFS, in.classMeta(s.NFS.StorageClassName, "-ceph-nfs"),
			labels.Merge(files, labels.Set{"nfsCluster": in.Names.NFS(), "server": cmp.Or(s.NFS.ExternalEndpoint, service), "volumeNamePrefix": "nfs-export-"}))
		classes = append(classes, class, in.snapshotClass(NFS, class))
	}
	return classes
}

// snapshotClass reaches Ceph as a storage class does.
func (in Input) snapshotClass(t DriverType, class *storagev1.StorageClass) *snapshotv1.VolumeSnapshotClass {
	parameters := map[string]string{storageclass.ClusterID: class.Parameters[storageclass.ClusterID]}
	for _, use := range []string{"snapshotter", "snapshotter-list"} {
		for _, part := range []string{"-secret-name", "-secret-namespace"} {
			if t != NFS || use == "snapshotter" {
				parameters[csiParameter+use+part] = class.Parameters[csiParameter+"provisioner"+part]
			}
		}
	}
	return &snapshotv1.VolumeSnapshotClass{
		ObjectMeta: in.classMeta("", "-"+string(t)+"plugin-snapclass"), Driver: class.Provisioner, Parameters: parameters, DeletionPolicy: snapshotv1.VolumeSnapshotContentDelete,
	}
}
