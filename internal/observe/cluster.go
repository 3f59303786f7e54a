package observe

import (
	"context"
	"fmt"
	"slices"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	configv1 "github.com/openshift/api/config/v1"
	routev1 "github.com/openshift/api/route/v1"
	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// Kind is a kind of object that Roost reads with its type. Its fields are templates: copy them before use.
type Kind struct {
	Object rook.Object
	list   client.ObjectList
}

// RookKinds are those that Roost hands to Rook.
var RookKinds = []Kind{
	{&cephv1.CephCluster{}, &cephv1.CephClusterList{}},
	{&cephv1.CephBlockPool{}, &cephv1.CephBlockPoolList{}},
	{&cephv1.CephBlockPoolRadosNamespace{}, &cephv1.CephBlockPoolRadosNamespaceList{}},
	{&cephv1.CephFilesystem{}, &cephv1.CephFilesystemList{}},
	{&cephv1.CephFilesystemSubVolumeGroup{}, &cephv1.CephFilesystemSubVolumeGroupList{}},
	{&cephv1.CephNFS{}, &cephv1.CephNFSList{}},
	{&cephv1.CephObjectStore{}, &cephv1.CephObjectStoreList{}},
	{&cephv1.CephObjectStoreUser{}, &cephv1.CephObjectStoreUserList{}},
	{&cephv1.CephRBDMirror{}, &cephv1.CephRBDMirrorList{}},
}

var knownTypes = Scheme()

// GroupVersionKind is the full name of the kind.
func (k Kind) GroupVersionKind() schema.GroupVersionKind { return kindOf(k.Object) }

func kindOf(o rook.Object) schema.GroupVersionKind {
	kind, err := apiutil.GVKForObject(o, knownTypes)
	utilruntime.Must(err)
	return kind
}

// Scheme has the types that Roost reads with a typed client. StorageCluster is not one of them:
// read as it was written, one with a bad value cannot break the watch on all the others.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(corev1.AddToScheme, appsv1.AddToScheme, storagev1.AddToScheme, cephv1.AddToScheme, csiv1.AddToScheme, snapshotv1.AddToScheme,
		routev1.Install, configv1.Install, operatorsv2.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}

// Daemons selects the Deployments of Ceph's daemons.
func Daemons() labels.Selector { return apps(status.Daemons) }

// DaemonsAndToolboxes selects those and the toolboxes.
func DaemonsAndToolboxes() labels.Selector {
	return apps(append(slices.Clone(status.Daemons), daemon.Toolbox))
}

// CephPods selects the pods of Ceph's daemons, of its prepare jobs and of Rook's operator.
func CephPods() labels.Selector {
	return apps(append(slices.Clone(rook.LongLived), daemon.OSDPrepare), rook.OperatorApp)
}

func apps(kinds []daemon.Kind, others ...string) labels.Selector {
	names := sets.New(others...)
	for _, kind := range kinds {
		names.Insert(rook.App(kind))
	}
	cephs, err := labels.NewRequirement(rook.LabelApp, selection.In, sets.List(names))
	utilruntime.Must(err)
	return labels.NewSelector().Add(*cephs)
}

// NewStorageCluster returns an empty StorageCluster to read into.
func NewStorageCluster() *unstructured.Unstructured {
	cluster := &unstructured.Unstructured{}
	cluster.SetGroupVersionKind(ocsv1.StorageClusterKind)
	return cluster
}

// StorageClusters lists those of a namespace, or of all if it is empty.
func StorageClusters(ctx context.Context, reader client.Reader, namespace string, options ...client.ListOption) ([]*unstructured.Unstructured, error) {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(ocsv1.GroupVersion.WithKind("StorageClusterList"))
	if err := reader.List(ctx, list, append(options, client.InNamespace(namespace))...); err != nil {
		return nil, fmt.Errorf("listing StorageClusters: %w", err)
	}
	var clusters []*unstructured.Unstructured
	for i := range list.Items {
		clusters = append(clusters, &list.Items[i])
	}
	return clusters, nil
}

// Cluster makes a snapshot of a namespace, or of all if it is empty.
func Cluster(ctx context.Context, reader client.Reader, namespace string) (pipeline.Snapshot, error) {
	var page corev1.NodeList
	var nodes []corev1.Node
	err := inPages(ctx, reader, "", &page, func() {
		for i := range page.Items {
			nodes = append(nodes, *SlimNode(&page.Items[i]))
		}
		page.Items = nil
	})
	if err != nil {
		return pipeline.Snapshot{}, fmt.Errorf("listing nodes: %w", err)
	}
	return OnNodes(ctx, reader, namespace, nodeindex.New(nodes))
}

// OnNodes is Cluster for a caller that has the nodes. What other namespaces share is not copied from a cache, so nothing may write to it.
func OnNodes(ctx context.Context, reader client.Reader, namespace string, nodes *nodeindex.Index) (pipeline.Snapshot, error) {
	var classes storagev1.StorageClassList
	if err := reader.List(ctx, &classes, client.UnsafeDisableDeepCopy); err != nil {
		return pipeline.Snapshot{}, fmt.Errorf("listing StorageClasses: %w", err)
	}
	snapshot, err := Namespace(ctx, reader, namespace, pipeline.Snapshot{Nodes: nodes.Nodes, Index: nodes, Classes: classes.Items})
	if err == nil && (namespace == "" || rook.Children(snapshot.Rook).Cluster() == nil) {
		// A user may have the right to only one namespace.
		if snapshot.Neighbours, err = Neighbours(ctx, reader); apierrors.IsForbidden(err) || notInstalled(err) {
			err = nil
		}
	}
	return snapshot, err
}

// Neighbours reads the clusters of every namespace. With an error, it returns what it has got.
func Neighbours(ctx context.Context, reader client.Reader) (pipeline.Neighbours, error) {
	clusters, err := StorageClusters(ctx, reader, "", client.UnsafeDisableDeepCopy)
	var cephs cephv1.CephClusterList
	if err == nil {
		err = reader.List(ctx, &cephs, client.UnsafeDisableDeepCopy)
	}
	if err != nil {
		err = fmt.Errorf("listing the clusters of all namespaces: %w", err)
	}
	found := pipeline.Neighbours{Clusters: clusters}
	for i := range cephs.Items {
		found.CephClusters = append(found.CephClusters, &cephs.Items[i])
	}
	return found, err
}

// Namespace reads the namespaced part of a snapshot afresh, and takes the rest from another.
func Namespace(ctx context.Context, reader client.Reader, namespace string, rest pipeline.Snapshot) (pipeline.Snapshot, error) {
	clusters, err := StorageClusters(ctx, reader, namespace)
	// A cluster with plain Rook has no such CRD.
	if err != nil && !meta.IsNoMatchError(err) {
		return pipeline.Snapshot{}, err
	}
	var daemons appsv1.DeploymentList
	if err := reader.List(ctx, &daemons, client.InNamespace(namespace), client.MatchingLabelsSelector{Selector: Daemons()}); err != nil {
		return pipeline.Snapshot{}, fmt.Errorf("listing Deployments: %w", err)
	}
	snapshot := pipeline.Snapshot{Clusters: clusters, Daemons: daemons.Items, Nodes: rest.Nodes, Index: rest.Index, Classes: rest.Classes, Neighbours: rest.Neighbours}
	for _, kind := range RookKinds {
		objects, err := kind.read(ctx, reader, client.InNamespace(namespace))
		switch {
		case notInstalled(err):
			snapshot.MissingKinds = append(snapshot.MissingKinds, rook.Kind(kind.Object))
		case apierrors.IsForbidden(err) && !pipeline.IsCore(kind.Object):
			snapshot.ForbiddenKinds = append(snapshot.ForbiddenKinds, rook.Kind(kind.Object))
		case err != nil:
			return pipeline.Snapshot{}, err
		}
		snapshot.Rook = append(snapshot.Rook, objects...)
	}
	return snapshot, nil
}

func notInstalled(err error) bool { return meta.IsNoMatchError(err) || apierrors.IsNotFound(err) }

func (k Kind) read(ctx context.Context, reader client.Reader, options ...client.ListOption) ([]rook.Object, error) {
	var objects []rook.Object
	list := k.list.DeepCopyObject().(client.ObjectList) //nolint:forcetypeassert // a copy has the type of its original
	if err := reader.List(ctx, list, options...); err != nil {
		return nil, fmt.Errorf("listing %s: %w", rook.Kind(k.Object), err)
	}
	err := meta.EachListItem(list, func(item runtime.Object) error {
		objects = append(objects, item.(rook.Object)) //nolint:forcetypeassert // every item has metadata
		return nil
	})
	return objects, err
}
