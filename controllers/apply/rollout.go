package apply

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/pkg/rook"
)

// ReleaseRolloutLock lets the next cluster start its rollout. It fails if any resource has changed since the cluster
// was found healthy.
func (a *Applier) ReleaseRolloutLock(ctx context.Context) error {
	for _, object := range a.Live {
		if _, err := a.reread(ctx, object); err != nil {
			return err
		}
	}
	ceph := a.Live.Cluster()
	ended := rook.Copy(ceph)
	delete(ended.Annotations, gate.AnnotationRolling)
	err := a.Client.Patch(ctx, ended, client.MergeFromWithOptions(ceph, client.MergeFromWithOptimisticLock{}))
	if err != nil {
		return err
	}
	a.recordEvent(ctx, ceph, "RolloutFinished", "The cluster is healthy again and has released the rollout lock.")
	return nil
}
