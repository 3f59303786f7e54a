package storagecluster

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/controllers/apply"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// tearDown takes the next step of a teardown, and adds it to the status input. If someone has removed Roost's
// finalizer, it does nothing.
func (r *reconciler) tearDown(
	ctx context.Context, a *apply.Applier, observed snapshot.Snapshot, in *status.Input,
) (unfinished bool, err error) {
	if !controllerutil.ContainsFinalizer(a.Cluster, ocsv1.Finalizer) {
		return false, nil
	}
	owned, err := observe.Inventory(ctx, r.cache.Uncached, a.Cluster.GetNamespace(), observed.Volumes)
	if err != nil {
		return true, err
	}
	_, orphaning := r.orphaning.Load(a.Cluster.GetUID())
	step := teardown.Next(teardown.Input{
		Desired:   in.Desired,
		Inventory: owned,
		Orphaning: orphaning || controllerutil.ContainsFinalizer(a.Cluster, metav1.FinalizerOrphanDependents),
		HasSuccessor: slices.ContainsFunc(observed.Clusters, func(c *unstructured.Unstructured) bool {
			return c.GetDeletionTimestamp() == nil
		}),
	})
	in.Teardown = step.Progress
	if step.Hold != nil {
		in.Holds = append(in.Holds, *step.Hold)
	}
	if err := a.Execute(ctx, step.Writes); err != nil || !step.Done {
		return true, err
	}
	err = a.RemoveFinalizer(ctx, step.Progress)
	if err == nil {
		r.orphaning.Delete(a.Cluster.GetUID())
	}
	return false, err
}
