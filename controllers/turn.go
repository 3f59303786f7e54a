package controllers

import (
	"context"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/pkg/rook"
)

// inTurn gives a rollout its turn only if each of the readers shows the line free. The last should read past the
// cache, and that is enough because passes run one at a time.
func (r *reconciler) inTurn(ctx context.Context, decided *review, now time.Time, readers ...client.Reader) (gate.Decision, error) {
	asked, decision, turn := decided.asked, decided.decision, gate.Turn{Now: now}
	if decision.Queued() || gate.RollingSince(asked.Live) != "" {
		turn.Trouble = status.Trouble(asked)
	}
	for _, reader := range readers {
		if !decision.Queued() || reader != readers[0] && decision.At(turn).Queued() {
			break
		}
		all, err := observe.Neighbours(ctx, reader)
		if err != nil {
			return decision, err
		}
		// Nobody here would end the turn of a cluster that is not watched.
		all.Clusters = r.watched(all.Clusters)
		turn.Ahead = gate.Ahead(asked.Cluster, all)
	}
	return decision.At(turn), nil
}

// endTurn lets the next cluster start. It fails unless every child is just as it was when it was found healthy.
func (a *applier) endTurn(ctx context.Context) error {
	for _, child := range a.live {
		if _, err := a.reread(ctx, child); err != nil {
			return err
		}
	}
	ceph := a.live.Cluster()
	ended := rook.Copy(ceph)
	delete(ended.Annotations, gate.AnnotationRolling)
	if err := a.client.Patch(ctx, ended, client.MergeFromWithOptions(ceph, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	a.tell(ctx, ceph, "RolloutFinished", "The cluster is healthy again, and the next may start.")
	return nil
}
