package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// removeOwnerReferences keeps the garbage collector from deleting what ocs-operator created.
func (a *Applier) removeOwnerReferences(ctx context.Context) error {
	if !teardown.Owns(a.Cluster, a.Live) {
		return nil
	}
	owned, err := observe.ListOwned(ctx, a.APIReader, a.Cluster.GetNamespace())
	if err != nil {
		return err
	}
	return a.Execute(ctx, teardown.RemoveOwnerReferences(a.Cluster, owned))
}

// Execute makes the writes of a teardown step.
func (a *Applier) Execute(ctx context.Context, writes []teardown.Write) error {
	for _, write := range writes {
		what := write.Object.Kind + " " + write.Object.Name
		if err := a.executeWrite(ctx, write); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("changing %s: %w", what, err)
		} else if err == nil && write.Delete != "" {
			a.recordEvent(ctx, &write.Object, "Deleted", "Deleted "+what+".")
		}
	}
	return nil
}

func (a *Applier) executeWrite(ctx context.Context, write teardown.Write) error {
	object := &write.Object
	if write.Metadata != nil || write.Spec != nil {
		patch := map[string]map[string]any{"metadata": {}}
		maps.Copy(patch["metadata"], write.Metadata)
		if object.ResourceVersion != "" {
			patch["metadata"]["resourceVersion"] = object.ResourceVersion
		}
		if write.Spec != nil {
			patch["spec"] = write.Spec
		}
		data, err := json.Marshal(patch)
		if err == nil {
			err = a.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, data))
		}
		if err != nil {
			return err
		}
		ctrl.LoggerFrom(ctx).Info("Patched", "kind", object.Kind, "object", object.Name, "patch", string(data))
	}
	if write.Delete == "" {
		return nil
	}
	// The precondition matters: if Rook restored its finalizer in between, Rook would delete the data too.
	return a.Client.Delete(ctx, object, client.PropagationPolicy(write.Delete),
		client.Preconditions{ResourceVersion: &object.ResourceVersion})
}

func (a *Applier) changeFinalizer(ctx context.Context, change func(client.Object, string) bool) error {
	changed := a.Cluster.DeepCopy()
	if !change(changed, ocsv1.Finalizer) {
		return nil
	}
	return a.Client.Patch(ctx, changed, client.MergeFromWithOptions(a.Cluster, client.MergeFromWithOptimisticLock{}))
}

// RemoveFinalizer lets the StorageCluster be deleted, and records why.
func (a *Applier) RemoveFinalizer(ctx context.Context, message string) error {
	err := a.changeFinalizer(ctx, controllerutil.RemoveFinalizer)
	if err == nil {
		a.recordEvent(ctx, nil, "Released", message)
	}
	return client.IgnoreNotFound(err)
}
