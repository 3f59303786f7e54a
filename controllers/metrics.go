package controllers

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/metrics"
)

// clustersOnceElected reports nothing on a standby, or every series would be counted twice.
func (r *reconciler) clustersOnceElected(elected <-chan struct{}) metrics.Clusters {
	return func(ctx context.Context) (map[types.NamespacedName]metrics.Cluster, error) {
		all := map[types.NamespacedName]metrics.Cluster{}
		select {
		case <-elected:
		default:
			return all, nil
		}
		snapshot, err := r.fromCache(ctx, "")
		snapshot.Clusters = r.watched(snapshot.Clusters)
		if err == nil {
			err = r.complete(ctx, "", &snapshot)
		}
		for _, cluster := range snapshot.Clusters {
			if !r.manages(cluster) {
				continue
			}
			decided := r.decide(snapshot, cluster)
			asked := decided.asked
			decision, undecided := r.inTurn(ctx, decided, time.Now(), r.cached)
			err = errors.Join(err, undecided)
			a, stored := assess.With(snapshot, asked, decision), spec.Status(cluster)
			wanted, up := status.Census(asked)
			all[client.ObjectKeyFromObject(cluster)] = metrics.Cluster{
				Findings: a.Findings, CannotReschedule: a.Fit.CannotReschedule,
				PodsWithDuplicates: a.Running.Duplicates, PodsDiffering: a.Running.Differing, OSDSkew: a.Running.Skew,
				DaemonsWanted: wanted, DaemonsUp: up, Conditions: stored.Conditions, DriversServing: a.Volumes.Serving,
				// What holds up a deletion is not in the cache.
				Held: stored.Held, Rolling: !asked.Waiting && gate.RollingSince(asked.Live) != "",
			}
		}
		return all, err
	}
}
