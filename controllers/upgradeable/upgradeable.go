// Package upgradeable keeps the condition by which OLM knows when it may replace the operator.
package upgradeable

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	"github.com/operator-framework/operator-lib/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/roost-operator/roost/controllers/cache"
	"github.com/roost-operator/roost/internal/report/upgrade"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// An upgrade can become allowed through time alone, or through a change that no status shows.
const upgradeResync = 30 * time.Second

// upgradeability tells OLM when it may replace the operator.
type upgradeability struct {
	cache     *cache.Cache
	condition conditions.Condition
}

// SetupWithManager adds the controller to a manager, if OLM has installed the operator.
func SetupWithManager(ctx context.Context, manager ctrl.Manager, c *cache.Cache) error {
	// OLM alone sets this.
	if os.Getenv("OPERATOR_CONDITION_NAME") == "" {
		return nil
	}
	condition, err := conditions.InClusterFactory{
		Client: c.Uncached,
	}.NewCondition(operatorsv2.ConditionType(operatorsv2.Upgradeable))
	if err != nil {
		return err
	}
	u := &upgradeability{c, condition}
	// An operator that crashes before its cache has synced must not block its own upgrade.
	if last, err := condition.Get(ctx); err == nil && last.Status == metav1.ConditionFalse {
		if verdict, _ := u.decide(ctx, c.Uncached); verdict == upgrade.Allowed {
			if err := u.setCondition(ctx, verdict); err != nil {
				ctrl.Log.Error(err, "Cannot reset the Upgradeable condition")
			}
		}
	}
	return ctrl.NewControllerManagedBy(manager).
		Named("upgradeable").
		WithOptions(controller.Options{
			ReconciliationTimeout: 2 * upgradeResync,
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](time.Second,
				upgradeResync),
		}).
		Watches(observe.NewStorageCluster(),
			handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []ctrl.Request {
				return []ctrl.Request{{}}
			})).
		WatchesRawSource(
			source.Func(func(_ context.Context, q workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
				q.Add(ctrl.Request{})
				return nil
			}),
		).
		Complete(u)
}

func (u *upgradeability) Reconcile(ctx context.Context, _ ctrl.Request) (ctrl.Result, error) {
	verdict, unseen := u.decide(ctx, u.cache.Client)
	if err := errors.Join(unseen, u.setCondition(ctx, verdict)); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: upgradeResync}, nil
}

// decide does not block an upgrade because of objects that it cannot read: the next version may be able to read them.
func (u *upgradeability) decide(ctx context.Context, reader client.Reader) (_ upgrade.Verdict, unseen error) {
	ctx, cancel := context.WithTimeout(ctx, upgradeResync)
	defer cancel()
	namespaces := u.cache.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	var all snapshot.Snapshot
	for _, namespace := range namespaces {
		one, err := observe.Namespace(ctx, reader, namespace, snapshot.Snapshot{})
		unseen = errors.Join(unseen, err)
		all.Clusters = append(all.Clusters, one.Clusters...)
		all.Rook = append(all.Rook, one.Rook...)
		all.Daemons = append(all.Daemons, one.Daemons...)
	}
	all.Clusters = slices.DeleteFunc(all.Clusters, func(c *unstructured.Unstructured) bool {
		return !u.cache.Manages(c)
	})
	return upgrade.Decide(all, time.Now()), unseen
}

func (u *upgradeability) setCondition(ctx context.Context, verdict upgrade.Verdict) error {
	last, err := u.condition.Get(ctx)
	if err == nil && (upgrade.Verdict{Reason: upgrade.Reason(last.Reason), Message: last.Message}) == verdict {
		return nil
	}
	value := metav1.ConditionFalse
	if verdict == upgrade.Allowed {
		value = metav1.ConditionTrue
	}
	ctrl.LoggerFrom(ctx).Info("Setting the Upgradeable condition", "upgradeable", value, "why", verdict.Message)
	return u.condition.Set(ctx, value, conditions.WithReason(string(verdict.Reason)),
		conditions.WithMessage(verdict.Message))
}
