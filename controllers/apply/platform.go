package apply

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

	"github.com/roost-operator/roost/internal/desired/platform"
	"github.com/roost-operator/roost/pkg/finding"
)

// ApplyPlatform applies and deletes the platform resources. It reports each failure as a finding and continues, because
// none of them may fail a running Ceph or block the rollout queue.
func (a *Applier) ApplyPlatform(ctx context.Context, resources platform.Resources) (failures finding.List) {
	done := func(verb string, object *unstructured.Unstructured, changed bool, err error) {
		if what := object.GetKind() + " " + object.GetName(); err != nil {
			failures.Add(finding.Warning, finding.NotApplied, "",
				"Roost could not change the %s, and will try again: %v", what, err)
		} else if changed {
			a.recordEvent(ctx, object, verb, verb+" "+what+".")
		}
	}
	for _, want := range resources.Apply {
		changed, err := Ensure(ctx, a.Client, want, a.Client, a.APIReader)
		done("Applied", want, changed, err)
	}
	for _, unwanted := range resources.Remove {
		changed, err := deleteIfManaged(ctx, a.Client, unwanted)
		done("Deleted", unwanted, changed, err)
	}
	return failures
}

// Revoke deletes a namespace's SecurityContextConstraints. It needs no StorageCluster, because deleting or pausing one
// must not keep its namespace privileged.
func Revoke(ctx context.Context, cached client.Client, resources platform.Resources) (failures error) {
	for _, unwanted := range resources.Remove {
		changed, err := deleteIfManaged(ctx, cached, unwanted)
		failures = errors.Join(failures, err)
		if changed {
			ctrl.LoggerFrom(ctx).Info(
				"Deleted " + unwanted.GetKind() + " " + unwanted.GetName() + ", as the namespace's label asks.",
			)
		}
	}
	return failures
}

// deleteIfManaged deletes an object if the cache has it, and Roost has made it.
func deleteIfManaged(
	ctx context.Context, cached client.Client, unwanted *unstructured.Unstructured,
) (changed bool, err error) {
	if err = cached.Get(ctx, client.ObjectKeyFromObject(unwanted), unwanted); err != nil {
		return false, client.IgnoreNotFound(err)
	}
	if _, made := unwanted.GetAnnotations()[platform.AnnotationLabels]; !made && platform.ManagedByRook(unwanted) {
		return false, nil
	}
	err = cached.Delete(ctx, unwanted)
	return err == nil, client.IgnoreNotFound(err)
}

// Ensure applies a manifest, unless one of the readers finds it up to date.
func Ensure(
	ctx context.Context, writer client.Writer, want *unstructured.Unstructured, readers ...client.Reader,
) (changed bool, err error) {
	for _, reader := range readers {
		live := &unstructured.Unstructured{}
		live.SetGroupVersionKind(want.GroupVersionKind())
		if err := reader.Get(ctx, client.ObjectKeyFromObject(want), live); client.IgnoreNotFound(err) != nil ||
			err == nil && (applied(want, live) || platform.ManagedByRook(live)) {
			return false, err
		}
	}
	return true, writer.Apply(ctx, client.ApplyConfigurationFromUnstructured(want.DeepCopy()), client.ForceOwnership)
}

// applied reports whether a live object matches a manifest. It ignores the labels and owners that others have added.
func applied(want, live *unstructured.Unstructured) bool {
	for key, value := range want.Object {
		if key != "metadata" && !equality.Semantic.DeepEqual(value, live.Object[key]) {
			return false
		}
	}
	lacks := func(owner metav1.OwnerReference) bool { return !slices.Contains(live.GetOwnerReferences(), owner) }
	return labels.SelectorFromSet(want.GetLabels()).Matches(labels.Set(live.GetLabels())) &&
		want.GetAnnotations()[platform.AnnotationLabels] == live.GetAnnotations()[platform.AnnotationLabels] &&
		!slices.ContainsFunc(want.GetOwnerReferences(), lacks)
}
