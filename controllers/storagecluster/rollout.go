package storagecluster

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// decideRollout starts a queued rollout only if the cache and then the API server show that no other cluster has the
// rollout lock. That is enough, because the caller holds the reconciler's lock on shared writes.
func (r *reconciler) decideRollout(
	ctx context.Context, state desired.State, decision gate.Decision, now time.Time,
) (gate.Decision, error) {
	rollout := gate.RolloutState{Now: now}
	if decision.Queued() || gate.RollingSince(state.Live) != "" {
		rollout.Unhealthy = status.UnhealthyReason(state)
	}
	if !decision.Queued() {
		return decision.WithRollout(rollout), nil
	}
	var decided gate.Decision
	for _, reader := range []client.Reader{r.cache.Client, r.cache.Uncached} {
		all, err := observe.AllNamespaces(ctx, reader)
		if err != nil {
			return decision, err
		}
		// This operator would never release the lock of a cluster that it does not watch.
		all.Clusters = slices.DeleteFunc(all.Clusters, func(c *unstructured.Unstructured) bool {
			return !r.cache.Watches(c.GetNamespace())
		})
		rollout.LockHolder = gate.FindLockHolder(state.Cluster, all)
		decided = decision.WithRollout(rollout)
		if decided.Queued() {
			break
		}
	}
	return decided, nil
}
