package controllers

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/internal/teardown"
)

// tearDown takes the next step, and notes it for the status. Whoever has removed the finalizer has asked Roost to stay out of it.
func (r *reconciler) tearDown(ctx context.Context, a *applier, snapshot pipeline.Snapshot, in *status.Input) (unfinished bool, err error) {
	if !controllerutil.ContainsFinalizer(a.cluster, ocsv1.Finalizer) {
		return false, nil
	}
	estate, err := observe.Estate(ctx, r.direct, a.cluster.GetNamespace(), snapshot.Volumes)
	if err != nil {
		return true, err
	}
	_, orphaning := r.orphaning.Load(a.cluster.GetUID())
	step := teardown.Next(teardown.Input{
		Outcome: in.Outcome, Estate: estate, Orphaning: orphaning || controllerutil.ContainsFinalizer(a.cluster, metav1.FinalizerOrphanDependents),
		Succeeded: slices.ContainsFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool { return c.GetDeletionTimestamp() == nil }),
	})
	if in.Teardown = step.Progress; step.Hold != nil {
		in.Holds = append(in.Holds, *step.Hold)
	}
	if err := a.carryOut(ctx, step.Writes); err != nil || !step.Done {
		return true, err
	}
	if err = a.changeFinalizer(ctx, controllerutil.RemoveFinalizer); err == nil {
		r.orphaning.Delete(a.cluster.GetUID())
		a.tell(ctx, nil, "Released", step.Progress)
	}
	return false, client.IgnoreNotFound(err)
}

// cutLoose takes what ocs-operator made out of the garbage collector's reach.
func (a *applier) cutLoose(ctx context.Context) error {
	if !teardown.Owns(a.cluster, a.live) {
		return nil
	}
	estate, err := observe.Belongings(ctx, a.direct, a.cluster.GetNamespace())
	if err != nil {
		return err
	}
	return a.carryOut(ctx, teardown.CutLoose(a.cluster, estate))
}

func (a *applier) carryOut(ctx context.Context, writes []teardown.Write) error {
	for _, write := range writes {
		what := write.Object.Kind + " " + write.Object.Name
		if err := a.carryOutOne(ctx, write); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("changing %s: %w", what, err)
		} else if err == nil && write.Delete != "" {
			a.tell(ctx, &write.Object, "Deleted", "Deleted "+what+".")
		}
	}
	return nil
}

func (a *applier) carryOutOne(ctx context.Context, write teardown.Write) error {
	object := &write.Object
	if write.Metadata != nil || write.Spec != nil {
		patch := map[string]map[string]any{"metadata": {}}
		if maps.Copy(patch["metadata"], write.Metadata); object.ResourceVersion != "" {
			patch["metadata"]["resourceVersion"] = object.ResourceVersion
		}
		if write.Spec != nil {
			patch["spec"] = write.Spec
		}
		data, err := json.Marshal(patch)
		if err == nil {
			err = a.client.Patch(ctx, object, client.RawPatch(types.MergePatchType, data))
		}
		if err != nil {
			return err
		}
		ctrl.LoggerFrom(ctx).Info("Patched", "kind", object.Kind, "object", object.Name, "patch", string(data))
	}
	if write.Delete == "" {
		return nil
	}
	// Were Rook to put its finalizer back in between, it would delete the data too.
	return a.client.Delete(ctx, object, client.PropagationPolicy(write.Delete), client.Preconditions{ResourceVersion: &object.ResourceVersion})
}

func (a *applier) changeFinalizer(ctx context.Context, change func(client.Object, string) bool) error {
	changed := a.cluster.DeepCopy()
	if !change(changed, ocsv1.Finalizer) {
		return nil
	}
	return a.client.Patch(ctx, changed, client.MergeFromWithOptions(a.cluster, client.MergeFromWithOptimisticLock{}))
}
