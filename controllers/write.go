package controllers

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// writeAfresh reads a child past the cache first, and returns it as it was before and after the write.
func (a *applier) writeAfresh(ctx context.Context, want *unstructured.Unstructured, desired rook.Object) (before, after rook.Object, err error) {
	if before, err = a.reread(ctx, desired); err != nil {
		return nil, nil, err
	}
	live := before
	if content.NeedsReplacing(live, desired) {
		if err := a.recreate(ctx, want, live); err != nil {
			return nil, nil, err
		}
		live = nil
	}
	after, err = a.write(ctx, want, desired, live)
	return before, after, err
}

// write returns a child as the API server has stored it. It fails if the child is no longer the live one, unless that is nil.
func (a *applier) write(ctx context.Context, want *unstructured.Unstructured, desired, live rook.Object) (rook.Object, error) {
	if pipeline.SpecHash(live) == want.GetAnnotations()[pipeline.AnnotationAppliedSpec] {
		// Applying the same spec would undo Rook's rewriting of it, and that counts as a change.
		stored := observe.Kind{Object: desired}.Unstructured()
		if err := a.patchMetadata(ctx, live, stored, want.GetLabels(), want.GetAnnotations()); err != nil {
			return nil, err
		}
		return rook.FromUnstructured(desired, stored.Object)
	}
	after, err := a.applyOver(ctx, want, desired, live)
	if apierrors.IsInvalid(err) && live != nil {
		// An apply that takes the last field from an object which Rook has also written leaves a null there, and the schema refuses that.
		if live, err = a.overwrite(ctx, want, live); err == nil {
			after, err = a.applyOver(ctx, want, desired, live)
		}
	}
	if err == nil && pipeline.Edited(after) {
		// An apply leaves to others what they have added.
		return a.overwrite(ctx, want, after)
	}
	return after, err
}

func (a *applier) applyOver(ctx context.Context, want *unstructured.Unstructured, desired, live rook.Object) (rook.Object, error) {
	stored := want.DeepCopy()
	if live != nil {
		// Without the UID, an apply would make a child again that has just been deleted.
		stored.SetUID(live.GetUID())
		stored.SetResourceVersion(live.GetResourceVersion())
	}
	if err := a.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(stored), client.ForceOwnership); err != nil {
		return nil, err
	}
	return rook.FromUnstructured(desired, stored.Object)
}

// patchMetadata adds labels and annotations, and fails if the object has changed since it was read.
func (a *applier) patchMetadata(ctx context.Context, read metav1.Object, after client.Object, labels, annotations map[string]string) error {
	patch, err := json.Marshal(metav1.PartialObjectMetadata{
		ObjectMeta: metav1.ObjectMeta{ResourceVersion: read.GetResourceVersion(), Labels: labels, Annotations: annotations},
	})
	if err != nil {
		return err
	}
	after.SetNamespace(read.GetNamespace())
	after.SetName(read.GetName())
	return a.client.Patch(ctx, after, client.RawPatch(types.MergePatchType, patch))
}

// overwrite gives a child the wanted content whoever owns its fields, and in the same write the annotations that go with it.
func (a *applier) overwrite(ctx context.Context, want *unstructured.Unstructured, live rook.Object) (rook.Object, error) {
	have, err := render.Manifest(live)
	if err != nil {
		return nil, err
	}
	have.SetResourceVersion(live.GetResourceVersion())
	target := want.DeepCopy()
	target.Object["metadata"] = have.DeepCopy().Object["metadata"]
	target.SetAnnotations(labels.Merge(have.GetAnnotations(), want.GetAnnotations()))
	patch, err := client.MergeFromWithOptions(have, client.MergeFromWithOptimisticLock{}).Data(target)
	if err != nil {
		return nil, err
	}
	if err := a.client.Patch(ctx, have, client.RawPatch(types.MergePatchType, patch)); err != nil {
		return nil, err
	}
	return rook.FromUnstructured(live, have.Object)
}

// recreate deletes a child that cannot be updated, and makes it again with the labels and annotations that others had given it.
func (a *applier) recreate(ctx context.Context, want *unstructured.Unstructured, live rook.Object) error {
	// The name is checked last, so this says that all else is in order. One that would be refused must not cost the one that works.
	if err := a.client.Create(ctx, want.DeepCopy(), client.DryRunAll); !apierrors.IsAlreadyExists(err) {
		return cmp.Or(err, errStale)
	}
	if err := a.client.Delete(ctx, live, client.Preconditions{UID: new(live.GetUID()), ResourceVersion: new(live.GetResourceVersion())}); err != nil {
		return err
	}
	theirs := maps.Clone(live.GetAnnotations())
	maps.DeleteFunc(theirs, func(key, _ string) bool {
		return want.GetAnnotations()[key] != "" || key == render.AnnotationDefaultBy || key == live.GetAnnotations()[render.AnnotationDefaultBy] || key == corev1.LastAppliedConfigAnnotation
	})
	// Roost's own annotations come by an apply, or a later one could not take them away.
	made := want.DeepCopy()
	made.SetLabels(labels.Merge(live.GetLabels(), want.GetLabels()))
	made.SetAnnotations(theirs)
	mayPass := func(err error) bool { return !apierrors.IsAlreadyExists(err) }
	return retry.OnError(retry.DefaultBackoff, mayPass, func() error { return a.client.Create(ctx, made) })
}
