package controllers

import (
	"cmp"
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// replace deletes a child that cannot be updated, and makes it again with the labels and annotations that others had given it.
func (a *applier) replace(ctx context.Context, want *unstructured.Unstructured, live, after rook.Object) error {
	// The name is checked last, so this says that all else is in order. One that would be refused must not cost the one that works.
	if err := a.client.Create(ctx, want.DeepCopy(), client.DryRunAll); !apierrors.IsAlreadyExists(err) {
		return cmp.Or(err, errStale)
	}
	if err := a.client.Delete(ctx, live, client.Preconditions{UID: new(live.GetUID()), ResourceVersion: new(live.GetResourceVersion())}); err != nil {
		return err
	}
	if err := a.write(ctx, want, nil, after); err != nil {
		return err
	}
	theirs := func(had, ours map[string]string) map[string]string {
		had = maps.Clone(had)
		maps.DeleteFunc(had, func(key, _ string) bool {
			return ours[key] != "" || key == render.AnnotationDefaultBy || key == live.GetAnnotations()[render.AnnotationDefaultBy] || key == corev1.LastAppliedConfigAnnotation
		})
		return had
	}
	if labels, annotations := theirs(live.GetLabels(), want.GetLabels()), theirs(live.GetAnnotations(), want.GetAnnotations()); len(labels)+len(annotations) > 0 {
		return a.patchMetadata(ctx, after, after, labels, annotations)
	}
	return nil
}
