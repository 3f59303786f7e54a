package apply

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

// takeRolloutLock annotates the CephCluster. One that does not exist gets the annotation when it is created.
func (a *Applier) takeRolloutLock(ctx context.Context, since string) error {
	if ceph := a.Live.ClusterDocument(); ceph != nil {
		if err := a.checkNotStale(ctx, ceph); err != nil {
			return err
		}
		if err := a.annotateCephCluster(ctx, gate.AnnotationRolling, &since); err != nil {
			return err
		}
	}
	a.recordEvent(ctx, nil, "RolloutStarted",
		"This cluster has taken the rollout lock. No other cluster starts a rollout until this one is healthy again.")
	return nil
}

// annotateCephCluster sets an annotation or, given nil, removes it. It fails if the CephCluster has changed.
func (a *Applier) annotateCephCluster(ctx context.Context, key string, value *string) error {
	ceph := a.Live.ClusterDocument()
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": ceph.GetResourceVersion(), "annotations": map[string]*string{key: value},
	}})
	if err != nil {
		return err
	}
	stored := observe.Kind{Object: ceph}.Unstructured()
	stored.SetNamespace(ceph.GetNamespace())
	stored.SetName(ceph.GetName())
	if err := a.Client.Patch(ctx, stored, client.RawPatch(types.MergePatchType, patch)); err != nil {
		return err
	}
	after, err := rook.FromUnstructured(ceph, stored.Object)
	if err == nil {
		a.noteWritten(after)
	}
	return err
}

// ReleaseRolloutLock lets the next cluster start its rollout. It fails if any resource has changed since the cluster
// was found healthy.
func (a *Applier) ReleaseRolloutLock(ctx context.Context) error {
	for _, object := range a.Live {
		if _, err := a.reread(ctx, object); err != nil {
			return err
		}
	}
	if err := a.checkRecordNotStale(ctx); err != nil {
		return err
	}
	if err := a.annotateCephCluster(ctx, gate.AnnotationRolling, nil); err != nil {
		return err
	}
	a.recordEvent(ctx, a.Live.Cluster(), "RolloutFinished",
		"The cluster is healthy again and has released the rollout lock.")
	return nil
}
