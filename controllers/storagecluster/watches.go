package storagecluster

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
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
	"github.com/roost-operator/roost/controllers/cache"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/platform"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	// Without a timeout, a read would wait forever for a cache that lacks the permission to sync.
	reconcileTimeout = 2 * time.Minute
	longestBackoff   = time.Minute
	// With several workers, a cluster of a thousand OSDs does not delay the others.
	workers = 4
)

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

func (r *reconciler) watch(manager ctrl.Manager) error {
	sameNamespace := r.sameNamespace()
	all := r.allClusters()
	podChanges := predicate.Funcs{UpdateFunc: podChanged}
	b := ctrl.NewControllerManagedBy(manager).
		Named("storagecluster").
		WithOptions(controller.Options{
			ReconciliationTimeout:   reconcileTimeout,
			MaxConcurrentReconciles: workers,
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](
				50*time.Millisecond, longestBackoff,
			),
		}).
		Watches(observe.NewStorageCluster(), sameNamespace).
		Watches(observe.NewStorageCluster(), all, builder.WithPredicates(whenChanged(controllerOf))).
		Watches(observe.NewStorageCluster(), handler.EnqueueRequestsFromMapFunc(r.requestsForLockHolder),
			builder.WithPredicates(whenChanged(hasFailed))).
		Watches(observe.NewStorageCluster(), r.formerClusters()).
		Watches(&corev1.Node{}, r.nodeHandler()).
		Watches(&corev1.ConfigMap{}, sameNamespace).
		Watches(&corev1.Namespace{}, all, builder.WithPredicates(whenChanged(settingsOf))).
		Watches(&corev1.Pod{}, all, builder.WithPredicates(predicate.NewPredicateFuncs(isRookOperator), podChanges)).
		Watches(&corev1.Pod{}, sameNamespace, builder.WithPredicates(podChanges)).
		Watches(&corev1.PersistentVolume{}, handler.EnqueueRequestsFromMapFunc(r.requestsForVolume)).
		WatchesRawSource(source.Channel(r.secrets.changed, handler.EnqueueRequestsFromMapFunc(r.requestsForSecret))).
		WatchesRawSource(r.cache.RecordChanges(sameNamespace)).
		WatchesRawSource(source.Channel(r.cache.APIChanges(), all)).
		WatchesRawSource(source.Func(r.watchWorkloads)).
		WatchesRawSource(source.Func(r.enqueueFirstReconcile))
	c, err := b.Build(r)

	var started sync.Map
	r.watchKind = func(kind rook.Object, concerned handler.EventHandler) (err error) {
		if _, isStarted := started.LoadOrStore(kind, true); isStarted {
			return nil
		}
		watched := client.Object(kind)
		if rook.IsRookKind(kind) {
			watched = observe.Kind{Object: kind}.Unstructured()
		}
		if _, isCluster := kind.(*cephv1.CephCluster); isCluster {
			err = c.Watch(source.Kind(manager.GetCache(), watched, all, whenChanged(rolloutLockOf)))
		}
		return errors.Join(err, c.Watch(source.Kind(manager.GetCache(), watched, concerned)))
	}
	return err
}

func rolloutLockOf(ceph client.Object) string { return ceph.GetAnnotations()[gate.AnnotationRolling] }

// watchWorkloads reconciles the StorageClusters whose CSI drivers have changed.
func (r *reconciler) watchWorkloads(ctx context.Context, q queue) error {
	r.cache.OnWorkloadChange(func(namespace string) {
		for _, request := range r.requests(ctx, namespace, everyCluster) {
			q.Add(request)
		}
	})
	return nil
}

// enqueueFirstReconcile starts the watches of watchInstalled, even if there is no StorageCluster.
func (r *reconciler) enqueueFirstReconcile(_ context.Context, q queue) error {
	q.Add(ctrl.Request{
		NamespacedName: client.ObjectKey{Namespace: append(slices.Clip(r.cache.Namespaces), r.namespace)[0]},
	})
	return nil
}

// watchInstalled starts the watches of the managed kinds. Some may be installed after Roost, and a watch on a missing
// kind would stop the manager.
func (r *reconciler) watchInstalled(observed snapshot.Snapshot) (err error) {
	watch := func(kind rook.Object, api children.API, concerned handler.EventHandler) {
		if api == "" || observed.APIs[api] {
			err = errors.Join(err, r.watchKind(kind, concerned))
		}
	}
	for _, kind := range children.Kinds {
		switch {
		case kind.IsRook() && len(observed.MissingKinds) > 0:
		case kind.Scope == children.Namespaced:
			watch(kind.Object, kind.API(), r.sameNamespace())
		default:
			watch(kind.Object, kind.API(), r.sharedKindHandler())
		}
	}
	for _, kind := range observe.ReadOnlyKinds {
		watch(kind.Object, kind.API, r.sharedKindHandler())
	}
	if platform.OnGKE(observed.Nodes) {
		watch(cache.QuotaKind, "", r.sameNamespace())
	}
	watch(cache.MonitorKind, children.APIServiceMonitor, r.sameNamespace())
	watch(cache.RulesKind, children.APIPrometheusRule, r.sameNamespace())
	watch(cache.ConstraintsKind, children.APIConstraints, handler.EnqueueRequestsFromMapFunc(r.requestsForNamespace))
	watch(namespaceKind, children.APIConstraints, handler.EnqueueRequestsFromMapFunc(r.requestsForNamespace))
	watch(infrastructureKind, children.APIInfrastructure, r.sharedKindHandler())
	return err
}

var (
	namespaceKind      = &corev1.Namespace{}
	infrastructureKind = &configv1.Infrastructure{}
)

// settingsOf returns what is read of a namespace on every platform.
func settingsOf(namespace client.Object) [2]string {
	return [2]string{
		namespace.GetLabels()[snapshot.LabelPodSecurity], namespace.GetAnnotations()[ocsv1.AnnotationAllowDeletion],
	}
}

func isRookOperator(pod client.Object) bool {
	return pod.GetLabels()[rook.LabelApp] == rook.OperatorApp
}

// whenChanged accepts the updates that change some state of an object, and every deletion.
func whenChanged[T comparable](state func(client.Object) T) predicate.Predicate {
	return predicate.Funcs{
		CreateFunc: func(event.CreateEvent) bool { return false },
		UpdateFunc: func(e event.UpdateEvent) bool { return state(e.ObjectOld) != state(e.ObjectNew) },
	}
}

func controllerOf(cluster client.Object) string { return gate.ControllerOf(cluster) }

func hasFailed(o client.Object) bool {
	cluster, ok := o.(*unstructured.Unstructured)
	return ok && gate.HasFailed(cluster)
}

// podChanged ignores the many status changes that the cache does not keep.
func podChanged(e event.UpdateEvent) bool {
	before, after := e.ObjectOld.DeepCopyObject(), e.ObjectNew
	if pod, ok := before.(*corev1.Pod); ok {
		pod.ResourceVersion = after.GetResourceVersion()
	}
	return !equality.Semantic.DeepEqual(before, after)
}
