package observe

import (
	"context"
	"fmt"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

// NewStorageCluster returns an empty StorageCluster to read into.
func NewStorageCluster() *unstructured.Unstructured {
	cluster := &unstructured.Unstructured{}
	cluster.SetGroupVersionKind(ocsv1.StorageClusterKind)
	return cluster
}

// StorageClusters lists those of a namespace, or of all if it is empty.
func StorageClusters(
	ctx context.Context, reader client.Reader, namespace string, options ...client.ListOption,
) ([]*unstructured.Unstructured, error) {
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
func Cluster(ctx context.Context, reader client.Reader, namespace string) (snapshot.Snapshot, error) {
	var page corev1.NodeList
	var nodes []corev1.Node
	err := inPages(ctx, reader, "", &page, func() {
		for i := range page.Items {
			nodes = append(nodes, *TrimNode(&page.Items[i]))
		}
		page.Items = nil
	})
	if err != nil {
		return snapshot.Snapshot{}, fmt.Errorf("listing nodes: %w", err)
	}
	return OnNodes(ctx, reader, namespace, nodeindex.New(nodes))
}

// OnNodes is Cluster for a caller that has the nodes. Cluster-wide objects share the cache's memory, so nothing may
// write to them.
func OnNodes(
	ctx context.Context, reader client.Reader, namespace string, nodes nodeindex.List,
) (snapshot.Snapshot, error) {
	var classes storagev1.StorageClassList
	if err := reader.List(ctx, &classes, client.UnsafeDisableDeepCopy); err != nil {
		return snapshot.Snapshot{}, fmt.Errorf("listing StorageClasses: %w", err)
	}
	observed, err := Namespace(ctx, reader, namespace, snapshot.Snapshot{Nodes: nodes, StorageClasses: classes.Items})
	if err == nil && (namespace == "" || rook.Resources(observed.Rook).Cluster() == nil) {
		// A user may have permissions in only one namespace.
		if observed.AllNamespaces, err = AllNamespaces(ctx, reader); apierrors.IsForbidden(err) || notInstalled(err) {
			err = nil
		}
	}
	return observed, err
}

// AllNamespaces reads the clusters of every namespace. With an error, it returns what it has got.
func AllNamespaces(ctx context.Context, reader client.Reader) (snapshot.AllNamespaces, error) {
	clusters, err := StorageClusters(ctx, reader, "", client.UnsafeDisableDeepCopy)
	var cephs []unstructured.Unstructured
	if err == nil {
		cephs, err = RookKinds[0].listUnstructured(ctx, reader)
	}
	if err != nil {
		err = fmt.Errorf("listing the clusters of all namespaces: %w", err)
	}
	found := snapshot.AllNamespaces{Clusters: clusters}
	for _, ceph := range cephs {
		found.CephClusters = append(found.CephClusters, trimCephCluster(ceph))
	}
	return found, err
}

// trimCephCluster keeps what is read of another namespace's CephCluster.
func trimCephCluster(ceph unstructured.Unstructured) *cephv1.CephCluster {
	trimmed := &cephv1.CephCluster{ObjectMeta: meta.AsPartialObjectMetadata(&ceph).ObjectMeta}
	settings, status := &trimmed.Spec, &trimmed.Status
	settings.DataDirHostPath = stringAt(ceph, "spec", "dataDirHostPath")
	settings.Network.Provider = cephv1.NetworkProviderType(stringAt(ceph, "spec", "network", "provider"))
	settings.Network.HostNetwork, _, _ = unstructured.NestedBool(ceph.Object, "spec", "network", "hostNetwork")
	settings.CleanupPolicy.Confirmation = cephv1.CleanupConfirmationProperty(
		stringAt(ceph, "spec", "cleanupPolicy", "confirmation"))
	status.Phase = cephv1.ConditionType(stringAt(ceph, "status", "phase"))
	status.ObservedGeneration, _, _ = unstructured.NestedInt64(ceph.Object, "status", "observedGeneration")
	return trimmed
}

// Namespace reads the namespaced part of a snapshot again, and takes the rest from another snapshot.
func Namespace(
	ctx context.Context, reader client.Reader, namespace string, rest snapshot.Snapshot,
) (snapshot.Snapshot, error) {
	clusters, err := StorageClusters(ctx, reader, namespace)
	// A cluster with plain Rook has no such CRD.
	if err != nil && !meta.IsNoMatchError(err) {
		return snapshot.Snapshot{}, err
	}
	var daemons appsv1.DeploymentList
	if err := reader.List(ctx, &daemons, client.InNamespace(namespace),
		client.MatchingLabelsSelector{Selector: Daemons()}); err != nil {
		return snapshot.Snapshot{}, fmt.Errorf("listing Deployments: %w", err)
	}
	observed := snapshot.Snapshot{
		Clusters:       clusters,
		Daemons:        daemons.Items,
		Nodes:          rest.Nodes,
		StorageClasses: rest.StorageClasses,
		AllNamespaces:  rest.AllNamespaces,
	}
	for _, kind := range RookKinds {
		objects, err := kind.readDocuments(ctx, reader, client.InNamespace(namespace))
		switch {
		case notInstalled(err):
			observed.MissingKinds = append(observed.MissingKinds, rook.Kind(kind.Object))
		case apierrors.IsForbidden(err) && !children.HoldsVolumes(kind.Object):
			observed.ForbiddenKinds = append(observed.ForbiddenKinds, rook.Kind(kind.Object))
		case err != nil:
			return snapshot.Snapshot{}, err
		}
		observed.Rook = append(observed.Rook, objects...)
	}
	return observed, nil
}

func notInstalled(err error) bool { return meta.IsNoMatchError(err) || apierrors.IsNotFound(err) }
