package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"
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
		Watches(&storagev1.StorageClass{}, r.sharersOf()).
		Watches(&corev1.Node{}, r.nodeHandler()).
		WatchesRawSource(source.Channel(r.secrets.changed, handler.EnqueueRequestsFromMapFunc(r.readersOfSecret))).
		Watches(&corev1.ConfigMap{}, neighbours).
		WatchesRawSource(source.Channel(r.apis.changed, line)).
		WatchesRawSource(source.Channel(r.workloads.changed, line)).
		Watches(&corev1.Namespace{}, line, builder.WithPredicates(lineMoves(podSecurityOf))).
		Watches(&corev1.Pod{}, line, builder.WithPredicates(predicate.NewPredicateFuncs(isRookOperator), predicate.Funcs{UpdateFunc: podChanged})).
		Watches(&corev1.Pod{}, neighbours, builder.WithPredicates(predicate.Funcs{UpdateFunc: podChanged})).
		Watches(&corev1.PersistentVolume{}, handler.EnqueueRequestsFromMapFunc(r.usersOfVolume)).
		WatchesRawSource(source.Func(r.firstPass)).
		Build(r)

	// Passes run one at a time, so this needs no lock.
	started := map[rook.Object]bool{}
	r.watchKind = func(kind rook.Object) (err error) {
		if started[kind] {
			return nil
		}
		started[kind] = true
		concerned, watched := r.sharersOf(), client.Object(kind)
		if rook.IsRooks(kind) {
			watched = observe.Kind{Object: kind}.Unstructured()
		}
		if _, isRoute := kind.(*routev1.Route); isRoute || rook.IsRooks(kind) || kind == rulesKind || kind == monitorKind || kind == quotaKind {
			concerned = neighbours
		} else if kind == namespaceKind || kind == constraintsKind {
			concerned = handler.EnqueueRequestsFromMapFunc(r.concernedByConstraints)
		}
		if _, isCluster := kind.(*cephv1.CephCluster); isCluster {
			err = c.Watch(source.Kind(manager.GetCache(), watched, line, lineMoves(func(o client.Object) string { return o.GetAnnotations()[gate.AnnotationRolling] })))
		}
		return errors.Join(err, c.Watch(source.Kind(manager.GetCache(), watched, concerned)))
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
	if platform.OnGKE(snapshot.Nodes) {
		err = errors.Join(err, r.watchKind(quotaKind))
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
		monitorKind: pipeline.APIServiceMonitor,
		rulesKind:   pipeline.APIPrometheusRule, constraintsKind: pipeline.APIConstraints, namespaceKind: pipeline.APIConstraints, &configv1.Infrastructure{}: pipeline.APIInfrastructure,
	}
)

func podSecurityOf(namespace client.Object) string {
	return namespace.GetLabels()[platform.LabelPodSecurity]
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

// podChanged passes over the many changes of status that the cache does not keep.
func podChanged(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.DeepCopyObject(), e.ObjectNew
	if pod, ok := before.(*corev1.Pod); ok {
		pod.ResourceVersion = after.GetResourceVersion()
	}
	return !equality.Semantic.DeepEqual(before, after)
}
