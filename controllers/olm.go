package controllers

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

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/upgrade"
)

// Time alone can end a hold, and so can a change that no status shows.
const upgradeResync = 30 * time.Second

// upgradeability tells OLM when it may replace the operator.
type upgradeability struct {
	*reconciler
	condition conditions.Condition
}

func (r *reconciler) answerToOLM(ctx context.Context, manager ctrl.Manager, uncached client.Client) error {
	// OLM alone sets this.
	if os.Getenv("OPERATOR_CONDITION_NAME") == "" {
		return nil
	}
	condition, err := conditions.InClusterFactory{Client: uncached}.NewCondition(operatorsv2.ConditionType(operatorsv2.Upgradeable))
	if err != nil {
		return err
	}
	u := &upgradeability{r, condition}
	// An operator that dies before its cache has filled must not keep its own replacement out.
	if last, err := condition.Get(ctx); err == nil && last.Status == metav1.ConditionFalse {
		if verdict, _ := u.decide(ctx, uncached); verdict == upgrade.Free {
			if err := u.tell(ctx, verdict); err != nil {
				ctrl.Log.Error(err, "Cannot withdraw an old hold on upgrades")
			}
		}
	}
	return ctrl.NewControllerManagedBy(manager).
		Named("upgradeable").
		WithOptions(controller.Options{
			ReconciliationTimeout: reconcileTimeout,
			RateLimiter:           workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](time.Second, upgradeResync),
		}).
		Watches(observe.NewStorageCluster(), handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []ctrl.Request { return []ctrl.Request{{}} })).
		WatchesRawSource(source.Func(func(_ context.Context, q queue) error {
			q.Add(ctrl.Request{})
			return nil
		})).
		Complete(u)
}

func (u *upgradeability) Reconcile(ctx context.Context, _ ctrl.Request) (ctrl.Result, error) {
	verdict, unseen := u.decide(ctx, u.cached)
	if err := errors.Join(unseen, u.tell(ctx, verdict)); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: upgradeResync}, nil
}

// decide holds nothing up for what it cannot see: the next version may be the one that can.
func (u *upgradeability) decide(ctx context.Context, reader client.Reader) (_ upgrade.Verdict, unseen error) {
	ctx, cancel := context.WithTimeout(ctx, upgradeResync)
	defer cancel()
	namespaces := u.namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	var all pipeline.Snapshot
	for _, namespace := range namespaces {
		one, err := observe.Namespace(ctx, reader, namespace, pipeline.Snapshot{})
		unseen = errors.Join(unseen, err)
		all.Clusters, all.Rook, all.Daemons = append(all.Clusters, one.Clusters...), append(all.Rook, one.Rook...), append(all.Daemons, one.Daemons...)
	}
	all.Clusters = slices.DeleteFunc(all.Clusters, func(c *unstructured.Unstructured) bool { return !u.manages(c) })
	return upgrade.Decide(all, time.Now()), unseen
}

func (u *upgradeability) tell(ctx context.Context, verdict upgrade.Verdict) error {
	if last, err := u.condition.Get(ctx); err == nil && (upgrade.Verdict{Reason: upgrade.Reason(last.Reason), Message: last.Message}) == verdict {
		return nil
	}
	value := metav1.ConditionFalse
	if verdict == upgrade.Free {
		value = metav1.ConditionTrue
	}
	ctrl.LoggerFrom(ctx).Info("Telling OLM", "upgradeable", value, "why", verdict.Message)
	return u.condition.Set(ctx, value, conditions.WithReason(string(verdict.Reason)), conditions.WithMessage(verdict.Message))
}
