package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	// A read from a cache that cannot sync, for want of a right, would otherwise wait for ever.
	reconcileTimeout = 2 * time.Minute
	longestBackoff   = time.Minute
)

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

func (r *reconciler) watch(manager ctrl.Manager) error {
	// Anything in a namespace may change which of its StorageClusters is the active one.
	neighbours := handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, o client.Object) []ctrl.Request {
		return r.requests(ctx, o.GetNamespace(), everyCluster)
	})
	line := handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, _ client.Object) []ctrl.Request { return r.requests(ctx, "", everyCluster) })
	c, err := ctrl.NewControllerManagedBy(manager).
		Named("storagecluster").
		WithOptions(controller.Options{
			ReconciliationTimeout: reconcileTimeout,
			RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](50*time.Millisecond, longestBackoff),
		}).
		Watches(observe.NewStorageCluster(), neighbours, builder.WithPredicates(predicate.NewPredicateFuncs(r.noteOrphaning))).
		Watches(observe.NewStorageCluster(), line, builder.WithPredicates(lineMoves(standing))).
		Watches(&appsv1.Deployment{}, neighbours).
		Watches(&storagev1.StorageClass{}, neighbours). // it has no namespace, which stands for all
		Watches(&corev1.Node{}, r.nodeHandler()).
		WatchesRawSource(source.Channel(r.secrets.changed, handler.EnqueueRequestsFromMapFunc(r.readersOfSecret))).
		Watches(&corev1.ConfigMap{}, neighbours).
		WatchesRawSource(source.Channel(r.apis.changed, line)).
		Watches(&corev1.Pod{}, line, builder.WithPredicates(predicate.NewPredicateFuncs(isRookOperator), predicate.Funcs{UpdateFunc: podChanged})).
		Watches(&corev1.Pod{}, neighbours, builder.WithPredicates(predicate.Funcs{UpdateFunc: podChanged})).
		Watches(&corev1.PersistentVolume{}, handler.EnqueueRequestsFromMapFunc(r.usersOfVolume)).
		WatchesRawSource(source.Func(r.firstPass)).
		Build(r)

	// Passes run one at a time, so this needs no lock.
	watched := map[rook.Object]bool{}
	r.watchKind = func(kind rook.Object) (err error) {
		if watched[kind] {
			return nil
		}
		watched[kind] = true
		concerned := line
		if _, isRoute := kind.(*routev1.Route); isRoute || rook.IsRooks(kind) || kind == rulesKind {
			concerned = neighbours
		} else if kind == namespaceKind || kind == constraintsKind {
			concerned = handler.EnqueueRequestsFromMapFunc(r.concernedByConstraints)
		}
		if _, isCluster := kind.(*cephv1.CephCluster); isCluster {
			err = c.Watch(source.Kind[client.Object](manager.GetCache(), kind, line, lineMoves(func(o client.Object) string { return o.GetAnnotations()[gate.AnnotationRolling] })))
		}
		return errors.Join(err, c.Watch(source.Kind[client.Object](manager.GetCache(), kind, concerned)))
	}
	return err
}

// firstPass starts the watches of watchInstalled, also where there is no StorageCluster.
func (r *reconciler) firstPass(_ context.Context, q queue) error {
	q.Add(ctrl.Request{NamespacedName: client.ObjectKey{Namespace: append(slices.Clip(r.namespaces), r.home)[0]}})
	return nil
}

// watchInstalled watches the kinds that may be installed after Roost. A watch on one that is missing would stop the manager.
func (r *reconciler) watchInstalled(snapshot pipeline.Snapshot) (err error) {
	for _, kind := range observe.RookKinds {
		if len(snapshot.MissingKinds) == 0 {
			err = errors.Join(err, r.watchKind(kind.Object))
		}
	}
	for _, kind := range observe.OtherKinds {
		if kind.API == "" || snapshot.APIs[kind.API] {
			err = errors.Join(err, r.watchKind(kind.Object))
		}
	}
	for kind, api := range platformKinds {
		if snapshot.APIs[api] {
			err = errors.Join(err, r.watchKind(kind))
		}
	}
	return err
}

var (
	namespaceKind = &corev1.Namespace{}
	// platformKinds has each kind with the API that makes it matter.
	platformKinds = map[rook.Object]pipeline.API{
		rulesKind: pipeline.APIPrometheusRule, constraintsKind: pipeline.APIConstraints, namespaceKind: pipeline.APIConstraints, &configv1.Infrastructure{}: pipeline.APIInfrastructure,
	}
)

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
	if r.watches(namespace) && (!isNamespace || platform.Refuses(o.GetLabels()[ocsv1.LabelPrivileged])) {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: namespace}})
	}
	return requests
}

func isRookOperator(pod client.Object) bool {
	return pod.GetLabels()[rook.LabelApp] == rook.OperatorApp
}

// lineMoves passes on the changes that the clusters of other namespaces may be waiting for.
func lineMoves(state func(client.Object) string) predicate.Predicate {
	return predicate.Funcs{
		CreateFunc: func(event.CreateEvent) bool { return false },
		UpdateFunc: func(e event.UpdateEvent) bool { return state(e.ObjectOld) != state(e.ObjectNew) },
	}
}

// standing is what a StorageCluster means to a line: whose it is in, and whether it has failed.
func standing(o client.Object) string {
	cluster, ok := o.(*unstructured.Unstructured)
	return fmt.Sprint(gate.ControllerOf(o), ok && gate.HasFailed(cluster))
}

func (r *reconciler) noteOrphaning(o client.Object) bool {
	if o.GetDeletionTimestamp() != nil && slices.Contains(o.GetFinalizers(), metav1.FinalizerOrphanDependents) && slices.Contains(o.GetFinalizers(), ocsv1.Finalizer) {
		r.orphaning.Store(o.GetUID(), true)
	}
	return true
}

// nodeHandler passes on the changes that can alter an outcome. Heartbeats and unrelated labels cannot.
func (r *reconciler) nodeHandler() handler.EventHandler {
	enqueue := func(ctx context.Context, q queue, concerned func(*unstructured.Unstructured) bool) {
		for _, request := range r.requests(ctx, "", concerned) {
			q.Add(request)
		}
	}
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) {
			if !e.IsInInitialList {
				enqueue(ctx, q, everyCluster)
			}
		},
		DeleteFunc: func(ctx context.Context, _ event.DeleteEvent, q queue) { enqueue(ctx, q, everyCluster) },
		UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) {
			changed := changedKeys(e.ObjectOld.GetLabels(), e.ObjectNew.GetLabels())
			switch {
			case offerChanged(e) || r.concernsAll(ctx, changed):
				enqueue(ctx, q, everyCluster)
			case len(changed) > 0:
				enqueue(ctx, q, func(raw *unstructured.Unstructured) bool {
					cluster, _ := spec.Decode(raw)
					return placement.NodeLabels(&cluster.Spec).Insert(r.options.AntiAffinity.TopologyKey).HasAny(changed...)
				})
			}
		},
	}
}

// offerChanged reports a change of a node's taints, cordon, capacity or provider, which is all that the cache has beside its metadata.
func offerChanged(e event.UpdateEvent) bool {
	before, wasNode := e.ObjectOld.(*corev1.Node)
	after, isNode := e.ObjectNew.(*corev1.Node)
	return wasNode && isNode && (!equality.Semantic.DeepEqual(before.Spec, after.Spec) || !equality.Semantic.DeepEqual(before.Status, after.Status))
}

// podChanged passes over the many changes of status that the cache does not keep.
func podChanged(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.DeepCopyObject(), e.ObjectNew
	if pod, ok := before.(*corev1.Pod); ok {
		pod.ResourceVersion = after.GetResourceVersion()
	}
	return !equality.Semantic.DeepEqual(before, after)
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

// concernsAll reports whether any of these node labels gives a node's location, to Rook, to a CSI driver or to a storage class.
func (r *reconciler) concernsAll(ctx context.Context, keys []string) bool {
	if len(keys) == 0 {
		return false
	}
	var classes storagev1.StorageClassList
	locates := func(key string) bool {
		return rook.IsTopologyLabel(key) || key == corev1.LabelFailureDomainBetaZone || strings.HasPrefix(key, "topology.")
	}
	if r.cached.List(ctx, &classes) != nil || slices.ContainsFunc(keys, locates) {
		return true
	}
	for _, class := range classes.Items {
		for _, term := range class.AllowedTopologies {
			if slices.ContainsFunc(term.MatchLabelExpressions, func(e corev1.TopologySelectorLabelRequirement) bool { return slices.Contains(keys, e.Key) }) {
				return true
			}
		}
	}
	return false
}

func everyCluster(*unstructured.Unstructured) bool { return true }

func (r *reconciler) requests(ctx context.Context, namespace string, concerned func(*unstructured.Unstructured) bool) []ctrl.Request {
	clusters, err := observe.StorageClusters(ctx, r.cached, namespace)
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

func changedKeys(before, after map[string]string) []string {
	var keys []string
	for key, was := range before {
		if now, kept := after[key]; !kept || now != was {
			keys = append(keys, key)
		}
	}
	for key := range after {
		if _, existed := before[key]; !existed {
			keys = append(keys, key)
		}
	}
	return keys
}
