// Package protection keeps the ValidatingAdmissionPolicies that refuse to delete a Ceph cluster's data.
package protection

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/roost-operator/roost/controllers/apply"
	"github.com/roost-operator/roost/controllers/cache"
	policies "github.com/roost-operator/roost/internal/desired/protection"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// resync is for a CephCluster that has no StorageCluster, whose changes start no reconcile.
const resync = time.Minute

type reconciler struct{ cache *cache.Cache }

// SetupWithManager adds the controller to a manager.
func SetupWithManager(manager ctrl.Manager, c *cache.Cache) error {
	// One request stands for all namespaces, because they share the bindings.
	all := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []ctrl.Request {
		return []ctrl.Request{{}}
	})
	deletions := builder.WithPredicates(predicate.Funcs{
		CreateFunc: func(event.CreateEvent) bool { return false },
		UpdateFunc: func(event.UpdateEvent) bool { return false },
	})
	return ctrl.NewControllerManagedBy(manager).
		Named("protection").
		Watches(observe.NewStorageCluster(), all).
		Watches(cache.PolicyKind, all).
		Watches(cache.BindingKind, all).
		Watches(&corev1.Namespace{}, all, deletions).
		Watches(&corev1.PersistentVolume{}, all, deletions).
		WatchesRawSource(c.RecordChanges(all)).
		Complete(&reconciler{c})
}

// Reconcile binds each policy to the namespaces that need it.
func (r *reconciler) Reconcile(ctx context.Context, _ ctrl.Request) (ctrl.Result, error) {
	in, err := r.cache.ForProtection(ctx)
	if err != nil {
		return ctrl.Result{}, err
	}
	needs := policies.Decide(in)
	var result ctrl.Result
	for _, policy := range policies.Policies {
		binding := cache.BindingKind.DeepCopy()
		if err := r.cache.Client.Get(ctx, client.ObjectKey{Name: string(policy)},
			binding); client.IgnoreNotFound(err) != nil {
			return ctrl.Result{}, err
		}
		namespaces := r.withOtherOperators(ctx, needs[policy], policies.Bound(binding))
		err := apply.Protect(ctx, r.cache.Client, r.cache.Uncached, policy, binding, namespaces)
		if apierrors.IsConflict(err) || errors.Is(err, apply.ErrStale) {
			return ctrl.Result{RequeueAfter: time.Second}, nil
		} else if err != nil {
			return ctrl.Result{}, err
		}
		if namespaces.Len() > 0 {
			result.RequeueAfter = resync
		}
	}
	return result, nil
}

// withOtherOperators returns the namespaces to bind. Those that this operator does not watch stay bound for as long as
// they exist.
func (r *reconciler) withOtherOperators(ctx context.Context, needed, bound sets.Set[string]) sets.Set[string] {
	namespaces := sets.New[string]()
	for name := range needed.Union(bound) {
		if r.cache.Watches(name) && needed.Has(name) || !r.cache.Watches(name) && bound.Has(name) &&
			!apierrors.IsNotFound(r.cache.Client.Get(ctx, client.ObjectKey{Name: name}, &corev1.Namespace{})) {
			namespaces.Insert(name)
		}
	}
	return namespaces
}
