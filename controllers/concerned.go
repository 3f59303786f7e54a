package controllers

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
)

// These say which StorageClusters a change concerns.

func (r *reconciler) requests(ctx context.Context, namespace string, concerned func(*unstructured.Unstructured) bool) []ctrl.Request {
	clusters, err := observe.StorageClusters(ctx, r.cached, namespace, client.UnsafeDisableDeepCopy)
	if err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot tell which StorageClusters a change concerns")
	}
	var requests []ctrl.Request
	for _, cluster := range clusters {
		if r.manages(cluster) && concerned(cluster) {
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

func everyCluster(*unstructured.Unstructured) bool { return true }

// readersOfSecret falls back on the namespace alone, whose pass ends a watch that no cluster needs any more.
func (r *reconciler) readersOfSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	if requests := r.requests(ctx, secret.GetNamespace(), everyCluster); len(requests) > 0 {
		return requests
	}
	return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: secret.GetNamespace()}}}
}

// concernedByConstraints takes a namespace, or its constraints.
func (r *reconciler) concernedByConstraints(ctx context.Context, o client.Object) []ctrl.Request {
	namespace := o.GetName()
	_, isNamespace := o.(*corev1.Namespace)
	if !isNamespace {
		namespace = cmp.Or(o.GetLabels()[render.LabelNamespace], namespace)
	}
	requests := r.requests(ctx, namespace, everyCluster)
	if r.watches(namespace) && (!isNamespace || pipeline.Consent(o.GetLabels()[ocsv1.LabelPrivileged]) == pipeline.Refused) {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: namespace}})
	}
	return requests
}

// usersOfVolume are the StorageClusters of the namespace that has claimed a volume, or all if it is free.
func (r *reconciler) usersOfVolume(ctx context.Context, o client.Object) []ctrl.Request {
	namespace := ""
	if volume, ok := o.(*corev1.PersistentVolume); ok && volume.Spec.ClaimRef != nil {
		namespace = volume.Spec.ClaimRef.Namespace
	}
	// It may be the last of a class that stays only for its volumes.
	return r.requests(ctx, "", func(cluster *unstructured.Unstructured) bool {
		return namespace == "" || namespace == cluster.GetNamespace() ||
			slices.ContainsFunc(spec.Status(cluster).Findings, func(f ocsv1.Finding) bool { return f.Reason == string(finding.LeftInPlace) })
	})
}

// sharersOf handles the kinds that all namespaces share. Were each cluster's own classes and drivers to call for
// a pass of every other, the work of setting up many would grow with their square. A deletion frees a name, and does concern all.
func (r *reconciler) sharersOf() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) { r.enqueue(ctx, q, r.usersOf(ctx, e.Object)) },
		UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) {
			r.enqueue(ctx, q, r.usersOf(ctx, e.ObjectOld))
			r.enqueue(ctx, q, r.usersOf(ctx, e.ObjectNew))
		},
		DeleteFunc: func(ctx context.Context, _ event.DeleteEvent, q queue) { r.enqueue(ctx, q, everyCluster) },
	}
}

// usersOf are, for what Roost has made, the cluster that it is for, those that name it, and those whose classes it serves or,
// since they have none yet, might serve.
func (r *reconciler) usersOf(ctx context.Context, o client.Object) func(*unstructured.Unstructured) bool {
	var classes storagev1.StorageClassList
	if r.cached.List(ctx, &classes, client.UnsafeDisableDeepCopy) != nil {
		return everyCluster
	}
	namespaces, withClasses := sets.New[string](), sets.New[string]()
	for i := range classes.Items {
		if class := &classes.Items[i]; pipeline.Managed(class) {
			if withClasses.Insert(class.Labels[render.LabelNamespace]); class.Provisioner == o.GetName() {
				namespaces.Insert(class.Labels[render.LabelNamespace])
			}
		}
	}
	_, registers := o.(*storagev1.CSIDriver)
	_, drives := o.(*csiv1.Driver)
	if ours := pipeline.Managed(o) || registers && namespaces.Len() > 0; !ours || isDefault(o) {
		return everyCluster
	}
	namespaces.Insert(o.GetNamespace(), o.GetLabels()[render.LabelNamespace])
	return func(cluster *unstructured.Unstructured) bool {
		return namespaces.Has(cluster.GetNamespace()) || (registers || drives) && !withClasses.Has(cluster.GetNamespace()) ||
			strings.HasPrefix(o.GetName(), cluster.GetNamespace()+".") || mentions(cluster.Object["spec"], o.GetName())
	}
}

// isDefault covers the marks of a default class, of which Kubernetes and KubeVirt have several.
func isDefault(o client.Object) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(o.GetAnnotations())), func(key string) bool { return strings.Contains(key, "/is-default-") })
}

// mentions reports whether a name stands anywhere in a JSON value.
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
