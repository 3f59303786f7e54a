package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/platform"
)

// fit goes on past a failure, since no fitting depends on another.
func (a *applier) fit(ctx context.Context, fittings platform.Fittings) (failures error) {
	done := func(verb string, object *unstructured.Unstructured, changed bool, err error) {
		if what := object.GetKind() + " " + object.GetName(); err != nil {
			failures = errors.Join(failures, fmt.Errorf("changing %s: %w", what, err))
		} else if changed {
			a.tell(ctx, object, corev1.EventTypeNormal, verb, verb+" "+what+".")
		}
	}
	for _, want := range fittings.Apply {
		changed, err := keep(ctx, a.client, want, a.client, a.direct)
		done("Applied", want, changed, err)
	}
	for _, unwanted := range fittings.Remove {
		// The cache has only Roost's.
		err := a.client.Get(ctx, client.ObjectKeyFromObject(unwanted), unwanted)
		if err == nil {
			err = a.client.Delete(ctx, unwanted)
		}
		done("Deleted", unwanted, err == nil, client.IgnoreNotFound(err))
	}
	return failures
}

// keep applies a manifest unless one of the readers finds it applied.
func keep(ctx context.Context, writer client.Writer, want *unstructured.Unstructured, readers ...client.Reader) (changed bool, err error) {
	for _, reader := range readers {
		live := &unstructured.Unstructured{}
		live.SetGroupVersionKind(want.GroupVersionKind())
		if err := reader.Get(ctx, client.ObjectKeyFromObject(want), live); client.IgnoreNotFound(err) != nil || err == nil && applied(want, live) {
			return false, err
		}
	}
	return true, writer.Apply(ctx, client.ApplyConfigurationFromUnstructured(want.DeepCopy()), client.ForceOwnership)
}

// applied leaves others the labels and owners that they add.
func applied(want, live *unstructured.Unstructured) bool {
	for key, value := range want.Object {
		if key != "metadata" && !equality.Semantic.DeepEqual(value, live.Object[key]) {
			return false
		}
	}
	lacks := func(owner metav1.OwnerReference) bool { return !slices.Contains(live.GetOwnerReferences(), owner) }
	return labels.SelectorFromSet(want.GetLabels()).Matches(labels.Set(live.GetLabels())) &&
		want.GetAnnotations()[platform.AnnotationLabels] == live.GetAnnotations()[platform.AnnotationLabels] && !slices.ContainsFunc(want.GetOwnerReferences(), lacks)
}
