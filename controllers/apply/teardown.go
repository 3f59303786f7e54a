package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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
	return a.execute(ctx, teardown.RemoveOwnerReferences(a.Cluster, owned))
}

// TearDown takes a step of a teardown.
func (a *Applier) TearDown(ctx context.Context, step teardown.Step) error {
	if step.Record != nil {
		inFormat1 := a.hasRecordInFormat1()
		switch err := a.StoreRecord(ctx, *step.Record); {
		case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause): // the disks go with the namespace
		case err != nil:
			return err
		case inFormat1:
			// The step's writes name the version of the CephCluster that still had that record.
			return ErrStale
		}
	}
	if err := a.execute(ctx, step.Writes); err != nil || !step.DeletesRecord {
		return err
	}
	return a.DeleteRecord(ctx)
}

func (a *Applier) execute(ctx context.Context, writes []teardown.Write) error {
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
