package observe

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/estate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// dependentKinds are the kinds of Rook's that hold data in a CephCluster, or hold up its deletion.
var dependentKinds = []string{
	"CephBlockPool", "CephBlockPoolRadosNamespace", "CephBucketNotification", "CephBucketTopic", "CephClient", "CephFilesystem",
	"CephFilesystemMirror", "CephFilesystemSubVolumeGroup", "CephNFS", "CephNVMeOFGateway", "CephObjectRealm", "CephObjectStore",
	"CephObjectStoreAccount", "CephObjectStoreUser", "CephObjectZone", "CephObjectZoneGroup", "CephRBDMirror",
}

var (
	cephClusterKind = cephv1.SchemeGroupVersion.WithKind("CephCluster")
	consumerKind    = schema.GroupVersionKind{Group: ocsv1.GroupVersion.Group, Version: "v1alpha1", Kind: "StorageConsumer"}
	nooBaaKind      = schema.GroupVersionKind{Group: "noobaa.io", Version: "v1alpha1", Kind: "NooBaa"}
	serviceKind     = corev1.SchemeGroupVersion.WithKind("Service")
	jobKind         = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}
	buckets         = schema.GroupVersion{Group: "objectbucket.io", Version: "v1alpha1"}
	snapshots       = snapshotv1.SchemeGroupVersion
)

// surveyor reads kinds that may not be installed. Any other failure counts: what cannot be seen may be in use.
type surveyor struct {
	reader client.Reader
	err    error
}

func (s *surveyor) list(ctx context.Context, kind schema.GroupVersionKind, list client.ObjectList, options ...client.ListOption) {
	list.GetObjectKind().SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := s.reader.List(ctx, list, options...); err != nil && !notInstalled(err) {
		s.err = errors.Join(s.err, fmt.Errorf("listing %s: %w", kind.Kind, err))
	}
}

func (s *surveyor) metadata(ctx context.Context, kind schema.GroupVersionKind, options ...client.ListOption) []estate.Object {
	var list metav1.PartialObjectMetadataList
	s.list(ctx, kind, &list, options...)
	for i := range list.Items {
		list.Items[i].SetGroupVersionKind(kind)
	}
	return list.Items
}

func (s *surveyor) whole(ctx context.Context, kind schema.GroupVersionKind) []unstructured.Unstructured {
	var list unstructured.UnstructuredList
	s.list(ctx, kind, &list)
	return list.Items
}

// Belongings reads the part of an estate that a StorageCluster may own.
func Belongings(ctx context.Context, reader client.Reader, namespace string) (estate.Estate, error) {
	s, in := surveyor{reader: reader}, client.InNamespace(namespace)
	all := estate.Estate{Rook: s.metadata(ctx, cephClusterKind, in)}
	for _, kind := range []schema.GroupVersionKind{consumerKind, nooBaaKind, serviceKind, routeKind, deploymentKind} {
		all.Others = append(all.Others, s.metadata(ctx, kind, in)...)
	}
	for _, kind := range dependentKinds {
		all.Rook = append(all.Rook, s.metadata(ctx, cephv1.SchemeGroupVersion.WithKind(kind), in)...)
	}
	return all, s.err
}

// Estate reads all of it. The volumes that are known already are believed if they say that Ceph is in use, and only then.
func Estate(ctx context.Context, reader client.Reader, namespace string, known []corev1.PersistentVolume) (estate.Estate, error) {
	all, err := Belongings(ctx, reader, namespace)
	s := surveyor{reader, err}
	if all.Users = estate.VolumeUsers(known, namespace); len(all.Users) == 0 {
		var volumes corev1.PersistentVolumeList
		s.err = errors.Join(s.err, inPages(ctx, reader, "", &volumes, func() {
			all.Users, volumes.Items = append(all.Users, estate.VolumeUsers(volumes.Items, namespace)...), nil
		}))
	}
	all.Classes = s.classes(ctx, namespace)
	all.Users = slices.Concat(all.Users, s.buckets(ctx, namespace, all.Classes), s.snapshots(ctx, namespace, all.Classes))
	for _, other := range all.Others {
		// A consumer's volumes are in another Kubernetes cluster.
		if other.Kind == nooBaaKind.Kind || other.Kind == consumerKind.Kind && other.Name != pipeline.InternalConsumer {
			all.Users = append(all.Users, other.Kind+" "+other.Name)
		}
	}
	if !slices.ContainsFunc(all.Rook, func(o estate.Object) bool { return o.Kind == cephClusterKind.Kind }) {
		own := apps([]daemon.Kind{daemon.Mon, daemon.Mgr, daemon.OSD, daemon.Exporter, daemon.CrashCollector})
		all.Daemons = s.metadata(ctx, deploymentKind, client.InNamespace(namespace), client.MatchingLabelsSelector{Selector: own})
		all.Jobs = s.metadata(ctx, jobKind, client.InNamespace(namespace), client.MatchingLabels{rook.LabelApp: rook.App(daemon.OSDPrepare)})
		if len(s.metadata(ctx, cephClusterKind)) == 0 {
			all.Racks = slices.DeleteFunc(s.metadata(ctx, nodeKind, client.HasLabels{rook.LabelRack}), func(node estate.Object) bool { return !rackIsRoosts(node) })
			all.Drivers = slices.DeleteFunc(s.metadata(ctx, driverKind, client.InNamespace(namespace)), func(driver estate.Object) bool {
				return slices.ContainsFunc(known, func(v corev1.PersistentVolume) bool { return v.Spec.CSI != nil && v.Spec.CSI.Driver == driver.Name })
			})
		}
	}
	return all, s.err
}

func rackIsRoosts(node estate.Object) bool {
	return slices.ContainsFunc(node.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == render.ManagedBy && entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:`+rook.LabelRack+`"`))
	})
}

func stringAt(object unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}

func (s *surveyor) classes(ctx context.Context, namespace string) []estate.Object {
	var found []estate.Object
	for _, class := range append(s.whole(ctx, classKind), s.whole(ctx, snapshotClassKind)...) {
		if class.GetLabels()[render.LabelNamespace] == namespace || stringAt(class, "parameters", storageclass.ClusterID) == namespace || stringAt(class, "parameters", storageclass.StoreNamespace) == namespace {
			found = append(found, estate.Object{
				TypeMeta: metav1.TypeMeta{APIVersion: class.GetAPIVersion(), Kind: class.GetKind()},
				ObjectMeta: metav1.ObjectMeta{
					Name: class.GetName(), Labels: class.GetLabels(), Annotations: class.GetAnnotations(), ResourceVersion: class.GetResourceVersion(), DeletionTimestamp: class.GetDeletionTimestamp(),
				},
			})
		}
	}
	return found
}

func among(classes []estate.Object, name string) bool {
	return slices.ContainsFunc(classes, func(class estate.Object) bool { return class.Name == name })
}

// buckets goes by the claims' classes, and by the buckets themselves, which outlast a class or a claim.
func (s *surveyor) buckets(ctx context.Context, namespace string, classes []estate.Object) []string {
	ofOurClass := func(object unstructured.Unstructured) bool {
		return among(classes, stringAt(object, "spec", "storageClassName"))
	}
	users := sets.New[string]()
	for _, claim := range s.whole(ctx, buckets.WithKind("ObjectBucketClaim")) {
		if ofOurClass(claim) {
			users.Insert("bucket claim " + claim.GetNamespace() + "/" + claim.GetName())
		}
	}
	for _, bucket := range s.whole(ctx, buckets.WithKind("ObjectBucket")) {
		claimed := users.Has("bucket claim " + stringAt(bucket, "spec", "claimRef", "namespace") + "/" + stringAt(bucket, "spec", "claimRef", "name"))
		if !claimed && (ofOurClass(bucket) || stringAt(bucket, "spec", "additionalState", storageclass.StoreNamespace) == namespace) {
			users.Insert("bucket " + bucket.GetName())
		}
	}
	return sets.List(users)
}

func (s *surveyor) snapshots(ctx context.Context, namespace string, classes []estate.Object) []string {
	var users []string
	for _, content := range s.whole(ctx, snapshots.WithKind("VolumeSnapshotContent")) {
		ours := among(classes, stringAt(content, "spec", "volumeSnapshotClassName")) || content.GetAnnotations()[snapshots.Group+"/deletion-secret-namespace"] == namespace
		if ours && storageclass.IsCephDriver(stringAt(content, "spec", "driver")) {
			users = append(users, "snapshot "+stringAt(content, "spec", "volumeSnapshotRef", "namespace")+"/"+stringAt(content, "spec", "volumeSnapshotRef", "name"))
		}
	}
	return users
}
