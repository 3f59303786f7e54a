package storagecluster

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// This file maps a change of an object to the StorageClusters that must be reconciled.

func (r *reconciler) requests(
	ctx context.Context, namespace string, concerned func(*unstructured.Unstructured) bool,
) []ctrl.Request {
	clusters, err := observe.StorageClusters(ctx, r.cache.Client, namespace, client.UnsafeDisableDeepCopy)
	if err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot tell which StorageClusters a change concerns")
	}
	var requests []ctrl.Request
	for _, cluster := range clusters {
		if r.cache.Manages(cluster) && concerned(cluster) {
			requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(cluster)})
		}
	}
	slices.SortFunc(requests, func(a, b ctrl.Request) int { return strings.Compare(a.String(), b.String()) })
	return requests
}

func (r *reconciler) enqueue(ctx context.Context, q queue, concerned func(*unstructured.Unstructured) bool) {
	for _, request := range r.requests(ctx, "", concerned) {
		q.Add(request)
	}
}

// sameNamespace reconciles every StorageCluster of an object's namespace, because any change there may decide which
// of them is the active one.
func (r *reconciler) sameNamespace() handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, o client.Object) []ctrl.Request {
		return r.requests(ctx, o.GetNamespace(), everyCluster)
	})
}

func (r *reconciler) allClusters() handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, _ client.Object) []ctrl.Request {
		return r.requests(ctx, "", everyCluster)
	})
}

// formerClusters reconciles a StorageCluster once more after it was deleted or given to another operator.
// That reconcile removes its metrics.
func (r *reconciler) formerClusters() handler.EventHandler {
	add := func(o client.Object, q queue) {
		if r.cache.Watches(o.GetNamespace()) {
			q.Add(ctrl.Request{NamespacedName: client.ObjectKeyFromObject(o)})
		}
	}
	return handler.Funcs{
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { add(e.Object, q) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
			if gate.ControllerOf(e.ObjectOld) != gate.ControllerOf(e.ObjectNew) {
				add(e.ObjectNew, q)
			}
		},
	}
}

func everyCluster(*unstructured.Unstructured) bool { return true }

// requestsForLockHolder returns every StorageCluster if this one has the rollout lock. The failure of any other cluster
// changes no rollout.
func (r *reconciler) requestsForLockHolder(ctx context.Context, cluster client.Object) []ctrl.Request {
	hasLock := func(ceph *cephv1.CephCluster) bool {
		return ceph.Namespace == cluster.GetNamespace() && rolloutLockOf(ceph) != ""
	}
	all, err := observe.AllNamespaces(ctx, r.cache.Client)
	if err == nil && !slices.ContainsFunc(all.CephClusters, hasLock) {
		return nil
	}
	return r.requests(ctx, "", everyCluster)
}

// requestsForSecret returns the namespace's StorageClusters. If there are none, it returns a request for the namespace,
// whose reconcile stops the watch on the Secret.
func (r *reconciler) requestsForSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	if requests := r.requests(ctx, secret.GetNamespace(), everyCluster); len(requests) > 0 {
		return requests
	}
	return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: secret.GetNamespace()}}}
}

// requestsForNamespace returns the requests for a change of a Namespace or of its SecurityContextConstraints.
func (r *reconciler) requestsForNamespace(ctx context.Context, o client.Object) []ctrl.Request {
	namespace := o.GetName()
	_, isNamespace := o.(*corev1.Namespace)
	if !isNamespace {
		namespace = cmp.Or(o.GetLabels()[children.LabelNamespace], namespace)
	}
	requests := r.requests(ctx, namespace, everyCluster)
	if r.cache.Watches(namespace) &&
		(!isNamespace || snapshot.OptIn(o.GetLabels()[ocsv1.LabelPrivileged]) == snapshot.OptedOut) {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: namespace}})
	}
	return requests
}

// requestsForVolume returns the StorageClusters of the namespace that has claimed a PersistentVolume, or all of them if
// it is unbound.
func (r *reconciler) requestsForVolume(ctx context.Context, o client.Object) []ctrl.Request {
	namespace := ""
	if volume, ok := o.(*corev1.PersistentVolume); ok && volume.Spec.ClaimRef != nil {
		namespace = volume.Spec.ClaimRef.Namespace
	}
	// The volume may be the last one of a StorageClass that Roost keeps only for its volumes.
	return r.requests(ctx, "", func(cluster *unstructured.Unstructured) bool {
		return namespace == "" || namespace == cluster.GetNamespace() ||
			slices.ContainsFunc(spec.Status(cluster).Findings, func(f ocsv1.Finding) bool {
				return f.Reason == string(finding.LeftInPlace)
			})
	})
}

// sharedKindHandler handles the kinds that all namespaces share. If each cluster's StorageClasses and Drivers
// reconciled every other cluster, setting up many would take quadratic time. A deletion frees a name, so it does
// reconcile all.
func (r *reconciler) sharedKindHandler() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) {
			r.enqueue(ctx, q, r.usersOf(ctx, e.Object))
		},
		UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) {
			r.enqueue(ctx, q, r.usersOf(ctx, e.ObjectOld))
			r.enqueue(ctx, q, r.usersOf(ctx, e.ObjectNew))
		},
		DeleteFunc: func(ctx context.Context, _ event.DeleteEvent, q queue) { r.enqueue(ctx, q, everyCluster) },
	}
}

// usersOf returns a filter of the StorageClusters that an object concerns. For an object that Roost created, those are
// its own cluster, the clusters that name it, and those whose StorageClasses it serves or may serve.
func (r *reconciler) usersOf(ctx context.Context, o client.Object) func(*unstructured.Unstructured) bool {
	var classes storagev1.StorageClassList
	if r.cache.Client.List(ctx, &classes, client.UnsafeDisableDeepCopy) != nil {
		return everyCluster
	}
	namespaces := sets.New[string]()
	withClasses := sets.New[string]()
	for i := range classes.Items {
		if class := &classes.Items[i]; children.Managed(class) {
			withClasses.Insert(class.Labels[children.LabelNamespace])
			if class.Provisioner == o.GetName() {
				namespaces.Insert(class.Labels[children.LabelNamespace])
			}
		}
	}
	_, registers := o.(*storagev1.CSIDriver)
	_, drives := o.(*csiv1.Driver)
	if ours := children.Managed(o) || registers && namespaces.Len() > 0; !ours || isDefault(o) {
		return everyCluster
	}
	namespaces.Insert(o.GetNamespace(), o.GetLabels()[children.LabelNamespace])
	return func(cluster *unstructured.Unstructured) bool {
		return namespaces.Has(cluster.GetNamespace()) ||
			(registers || drives) && !withClasses.Has(cluster.GetNamespace()) ||
			strings.HasPrefix(o.GetName(), cluster.GetNamespace()+".") || mentions(cluster.Object["spec"], o.GetName())
	}
}

// isDefault reports whether a StorageClass has any of the default annotations of Kubernetes and KubeVirt.
func isDefault(o client.Object) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(o.GetAnnotations())), func(key string) bool {
		return strings.Contains(key, "/is-default-")
	})
}

// mentions reports whether a name appears anywhere in a JSON value.
func mentions(value any, name string) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, member := range value {
			if mentions(member, name) {
				return true
			}
		}
		return false
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return mentions(item, name) })
	default:
		return value == name
	}
}
