package controllers

import (
	"cmp"
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/util/retry"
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
	theirs := maps.Clone(live.GetAnnotations())
	maps.DeleteFunc(theirs, func(key, _ string) bool {
		return want.GetAnnotations()[key] != "" || key == render.AnnotationDefaultBy || key == live.GetAnnotations()[render.AnnotationDefaultBy] || key == corev1.LastAppliedConfigAnnotation
	})
	// Roost's own annotations come by an apply, or a later one could not take them away.
	made := want.DeepCopy()
	made.SetLabels(labels.Merge(live.GetLabels(), want.GetLabels()))
	made.SetAnnotations(theirs)
	mayPass := func(err error) bool { return !apierrors.IsAlreadyExists(err) }
	if err := retry.OnError(retry.DefaultBackoff, mayPass, func() error { return a.client.Create(ctx, made) }); err != nil {
		return err
	}
	return a.write(ctx, want, nil, after)
}
