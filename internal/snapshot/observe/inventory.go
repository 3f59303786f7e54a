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
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/storageclass"
)

// dependentKinds returns Rook's kinds that keep data in a CephCluster or block its deletion, whoever created them.
func dependentKinds() []string {
	kinds := sets.New(
		"CephBucketNotification", "CephBucketTopic", "CephClient", "CephFilesystemMirror", "CephNVMeOFGateway",
		"CephObjectRealm", "CephObjectStoreAccount", "CephObjectZone", "CephObjectZoneGroup",
	)
	for _, kind := range RookKinds {
		kinds.Insert(rook.Kind(kind.Object))
	}
	return sets.List(kinds.Delete(cephClusterKind.Kind))
}

// managedKinds returns the registry's kinds of one scope, without Rook's.
func managedKinds(scope children.Scope) (kinds []schema.GroupVersionKind) {
	for _, kind := range children.Kinds {
		if kind.Scope == scope && !kind.IsRook() {
			kinds = append(kinds, kind.GroupVersionKind())
		}
	}
	return kinds
}

var (
	cephClusterKind = cephv1.SchemeGroupVersion.WithKind("CephCluster")
	consumerKind    = schema.GroupVersionKind{
		Group: ocsv1.GroupVersion.Group, Version: "v1alpha1", Kind: "StorageConsumer",
	}
	nooBaaKind  = schema.GroupVersionKind{Group: "noobaa.io", Version: "v1alpha1", Kind: "NooBaa"}
	serviceKind = corev1.SchemeGroupVersion.WithKind("Service")
	jobKind     = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}
	buckets     = schema.GroupVersion{Group: "objectbucket.io", Version: "v1alpha1"}
	snapshots   = snapshotv1.SchemeGroupVersion
)

// lister lists kinds that may not be installed. It records any other failure, because an object that cannot be read may
// be in use.
type lister struct {
	reader client.Reader
	err    error
}

func (l *lister) list(
	ctx context.Context, kind schema.GroupVersionKind, list client.ObjectList, options ...client.ListOption,
) {
	list.GetObjectKind().SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := l.reader.List(ctx, list, options...); err != nil && !notInstalled(err) {
		l.err = errors.Join(l.err, fmt.Errorf("listing %s: %w", kind.Kind, err))
	}
}

func (l *lister) metadata(
	ctx context.Context, kind schema.GroupVersionKind, options ...client.ListOption,
) []inventory.Object {
	var list metav1.PartialObjectMetadataList
	l.list(ctx, kind, &list, options...)
	for i := range list.Items {
		list.Items[i].SetGroupVersionKind(kind)
	}
	return list.Items
}

func (l *lister) objects(ctx context.Context, kind schema.GroupVersionKind) []unstructured.Unstructured {
	var list unstructured.UnstructuredList
	l.list(ctx, kind, &list)
	return list.Items
}

// ListOwned reads the part of an inventory that a StorageCluster may own.
func ListOwned(ctx context.Context, reader client.Reader, namespace string) (inventory.Inventory, error) {
	s := lister{reader: reader}
	in := client.InNamespace(namespace)
	all := inventory.Inventory{Rook: s.metadata(ctx, cephClusterKind, in)}
	for _, kind := range append(managedKinds(children.Namespaced), consumerKind, nooBaaKind, serviceKind) {
		all.Others = append(all.Others, s.metadata(ctx, kind, in)...)
	}
	for _, kind := range dependentKinds() {
		all.Rook = append(all.Rook, s.metadata(ctx, cephv1.SchemeGroupVersion.WithKind(kind), in)...)
	}
	return all, s.err
}

// Inventory reads the whole inventory. It trusts the cached volumes only if they show that Ceph is in use.
func Inventory(
	ctx context.Context, reader client.Reader, namespace string, known []corev1.PersistentVolume,
) (inventory.Inventory, error) {
	all, err := ListOwned(ctx, reader, namespace)
	s := lister{reader, err}
	all.Users = inventory.VolumeUsers(known, namespace)
	if len(all.Users) == 0 {
		var volumes corev1.PersistentVolumeList
		s.err = errors.Join(s.err, inPages(ctx, reader, "", &volumes, func() {
			all.Users = append(all.Users, inventory.VolumeUsers(volumes.Items, namespace)...)
			volumes.Items = nil
		}))
	}
	all.Classes = s.classes(ctx, namespace)
	all.Users = slices.Concat(all.Users, s.buckets(ctx, namespace, all.Classes),
		s.snapshots(ctx, namespace, all.Classes))
	for _, other := range all.Others {
		// A consumer's volumes are in another Kubernetes cluster.
		if other.Kind == nooBaaKind.Kind || other.Kind == consumerKind.Kind && other.Name != children.InternalConsumer {
			all.Users = append(all.Users, other.Kind+" "+other.Name)
		}
	}
	if !slices.ContainsFunc(all.Rook, func(o inventory.Object) bool { return o.Kind == cephClusterKind.Kind }) {
		own := apps([]daemon.Kind{daemon.Mon, daemon.Mgr, daemon.OSD, daemon.Exporter, daemon.CrashCollector})
		all.Daemons = s.metadata(ctx, deploymentKind, client.InNamespace(namespace),
			client.MatchingLabelsSelector{Selector: own})
		all.Jobs = s.metadata(ctx, jobKind, client.InNamespace(namespace),
			client.MatchingLabels{rook.LabelApp: rook.App(daemon.OSDPrepare)})
		if len(s.metadata(ctx, cephClusterKind)) == 0 {
			all.Racks = slices.DeleteFunc(s.metadata(ctx, nodeKind,
				client.HasLabels{rook.LabelRack}), func(node inventory.Object) bool {
				return !rackAssignedByRoost(node)
			})
			all.Drivers = slices.DeleteFunc(s.metadata(ctx, driverKind,
				client.InNamespace(namespace)), func(driver inventory.Object) bool {
				return slices.ContainsFunc(known, func(v corev1.PersistentVolume) bool {
					return v.Spec.CSI != nil && v.Spec.CSI.Driver == driver.Name
				})
			})
		}
	}
	return all, s.err
}

func rackAssignedByRoost(node inventory.Object) bool {
	return slices.ContainsFunc(node.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == children.ManagedBy && entry.FieldsV1 != nil &&
			bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:`+rook.LabelRack+`"`))
	})
}

func stringAt(object unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}

func (l *lister) classes(ctx context.Context, namespace string) []inventory.Object {
	var found []inventory.Object
	var all []unstructured.Unstructured
	for _, kind := range managedKinds(children.ClusterScoped) {
		all = append(all, l.objects(ctx, kind)...)
	}
	for _, class := range all {
		if class.GetLabels()[children.LabelNamespace] == namespace ||
			stringAt(class, "parameters", storageclass.ClusterID) == namespace ||
			stringAt(class, "parameters", storageclass.StoreNamespace) == namespace {
			found = append(found, inventory.Object{
				TypeMeta: metav1.TypeMeta{APIVersion: class.GetAPIVersion(), Kind: class.GetKind()},
				ObjectMeta: metav1.ObjectMeta{
					Name:              class.GetName(),
					Labels:            class.GetLabels(),
					Annotations:       class.GetAnnotations(),
					ResourceVersion:   class.GetResourceVersion(),
					DeletionTimestamp: class.GetDeletionTimestamp(),
				},
			})
		}
	}
	return found
}

func hasName(classes []inventory.Object, name string) bool {
	return slices.ContainsFunc(classes, func(class inventory.Object) bool { return class.Name == name })
}

// buckets returns the ObjectBucketClaims of these StorageClasses, and the ObjectBuckets that have outlived their claim
// or StorageClass.
func (l *lister) buckets(ctx context.Context, namespace string, classes []inventory.Object) []string {
	ofOurClass := func(object unstructured.Unstructured) bool {
		return hasName(classes, stringAt(object, "spec", "storageClassName"))
	}
	users := sets.New[string]()
	for _, claim := range l.objects(ctx, buckets.WithKind("ObjectBucketClaim")) {
		if ofOurClass(claim) {
			users.Insert("ObjectBucketClaim " + claim.GetNamespace() + "/" + claim.GetName())
		}
	}
	for _, bucket := range l.objects(ctx, buckets.WithKind("ObjectBucket")) {
		claimed := users.Has(
			"ObjectBucketClaim " + stringAt(bucket, "spec", "claimRef", "namespace") + "/" +
				stringAt(bucket, "spec", "claimRef", "name"),
		)
		if !claimed && (ofOurClass(bucket) ||
			stringAt(bucket, "spec", "additionalState", storageclass.StoreNamespace) == namespace) {
			users.Insert("bucket " + bucket.GetName())
		}
	}
	return sets.List(users)
}

func (l *lister) snapshots(ctx context.Context, namespace string, classes []inventory.Object) []string {
	var users []string
	for _, content := range l.objects(ctx, snapshots.WithKind("VolumeSnapshotContent")) {
		ours := hasName(classes, stringAt(content, "spec", "volumeSnapshotClassName")) ||
			content.GetAnnotations()[snapshots.Group+"/deletion-secret-namespace"] == namespace
		if ours && storageclass.IsCephDriver(stringAt(content, "spec", "driver")) {
			users = append(users,
				"snapshot "+stringAt(content, "spec", "volumeSnapshotRef", "namespace")+"/"+
					stringAt(content, "spec", "volumeSnapshotRef", "name"))
		}
	}
	return users
}
