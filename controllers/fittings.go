package controllers

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/platform"
	"github.com/roost-operator/roost/pkg/finding"
)

// fit goes on past a failure, since no fitting depends on another. Nor may one fail a Ceph that runs, or stop the line of rollouts.
func (a *applier) fit(ctx context.Context, fittings platform.Fittings) (failures finding.List) {
	done := func(verb string, object *unstructured.Unstructured, changed bool, err error) {
		if what := object.GetKind() + " " + object.GetName(); err != nil {
			failures.Add(finding.Warning, finding.NotApplied, "", "Roost could not change the %s, and will try again: %v", what, err)
		} else if changed {
			a.tell(ctx, object, verb, verb+" "+what+".")
		}
	}
	for _, want := range fittings.Apply {
		changed, err := keep(ctx, a.client, want, a.client, a.direct)
		done("Applied", want, changed, err)
	}
	for _, unwanted := range fittings.Remove {
		changed, err := discard(ctx, a.client, unwanted)
		done("Deleted", unwanted, changed, err)
	}
	return failures
}

// revoke needs no StorageCluster, since deleting or pausing one must not keep its namespace privileged.
func (r *reconciler) revoke(ctx context.Context, fittings platform.Fittings) (failures error) {
	for _, unwanted := range fittings.Remove {
		changed, err := discard(ctx, r.cached, unwanted)
		if failures = errors.Join(failures, err); changed {
			ctrl.LoggerFrom(ctx).Info("Deleted " + unwanted.GetKind() + " " + unwanted.GetName() + ", as the namespace's label asks.")
		}
	}
	return failures
}

// discard deletes an object if the cache has it, and Roost has made it.
func discard(ctx context.Context, cached client.Client, unwanted *unstructured.Unstructured) (changed bool, err error) {
	if err = cached.Get(ctx, client.ObjectKeyFromObject(unwanted), unwanted); err != nil {
		return false, client.IgnoreNotFound(err)
	}
	if _, made := unwanted.GetAnnotations()[platform.AnnotationLabels]; !made && platform.Yields(unwanted) {
		return false, nil
	}
	err = cached.Delete(ctx, unwanted)
	return err == nil, client.IgnoreNotFound(err)
}

// keep applies a manifest unless one of the readers finds it applied.
func keep(ctx context.Context, writer client.Writer, want *unstructured.Unstructured, readers ...client.Reader) (changed bool, err error) {
	for _, reader := range readers {
		live := &unstructured.Unstructured{}
		live.SetGroupVersionKind(want.GroupVersionKind())
		if err := reader.Get(ctx, client.ObjectKeyFromObject(want), live); client.IgnoreNotFound(err) != nil || err == nil && (applied(want, live) || platform.Yields(live)) {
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
