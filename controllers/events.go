package controllers

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	ctrl "sigs.k8s.io/controller-runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// The API server refuses an event with a longer note.
const maxEventNote = 1024

// announce tells of a write to a child.
func (a applier) announce(ctx context.Context, want *unstructured.Unstructured, before, after rook.Object) {
	kind, reason, message := corev1.EventTypeNormal, "Created", "Created "+rook.Describe(after)+"."
	if before != nil {
		changed := []string{"metadata"}
		if was, err := render.Manifest(before); err == nil && before.GetGeneration() != after.GetGeneration() {
			changed = differences("spec", was.Object["spec"], want.Object["spec"])
		}
		reason, message = "Updated", fmt.Sprintf("Updated %s: %s.", rook.Describe(after), text.List(changed))
		if pipeline.Edited(before) {
			kind, reason = corev1.EventTypeWarning, "ManualEditReverted"
			message = fmt.Sprintf("Reverted a manual edit of %s: %s. Edit the StorageCluster instead.", rook.Describe(after), text.List(changed))
		}
	}
	ctrl.LoggerFrom(ctx).Info(message, "kind", rook.Kind(after), "child", after.GetName())
	a.events.Eventf(a.cluster, after, kind, reason, "Apply", "%s", text.Truncate(message, maxEventNote))
}

// differences lists the paths at which two JSON values differ.
func differences(path string, a, b any) []string {
	x, xIsObject := a.(map[string]any)
	y, yIsObject := b.(map[string]any)
	switch {
	case reflect.DeepEqual(a, b):
		return nil
	case !xIsObject || !yIsObject:
		return []string{path}
	}
	both := maps.Clone(x)
	maps.Copy(both, y)
	var paths []string
	for _, key := range slices.Sorted(maps.Keys(both)) {
		paths = append(paths, differences(path+"."+key, x[key], y[key])...)
	}
	return paths
}

// announce tells of the findings that are new, and of a cluster that has turned ready or degraded.
func (r *reconciler) announce(cluster *unstructured.Unstructured, was, now ocsv1.StorageClusterStatus) {
	emit := func(field string, warn bool, reason, message string) {
		// Events that differ only in their note are folded into one; the field keeps them apart.
		about := &corev1.ObjectReference{
			APIVersion: cluster.GetAPIVersion(), Kind: cluster.GetKind(), Namespace: cluster.GetNamespace(), Name: cluster.GetName(),
			UID: cluster.GetUID(), ResourceVersion: cluster.GetResourceVersion(), FieldPath: field,
		}
		kind := corev1.EventTypeNormal
		if warn {
			kind = corev1.EventTypeWarning
		}
		r.events.Eventf(about, nil, kind, reason, "Reconcile", "%s", text.Truncate(message, maxEventNote))
	}
	for _, f := range now.Findings {
		if !slices.Contains(was.Findings, f) {
			message := f.Message
			if !strings.Contains(message, f.Field) {
				message = f.Field + ": " + message
			}
			emit(f.Field, f.Severity != string(finding.Info), f.Reason, message)
		}
	}
	for _, kind := range []string{ocsv1.ConditionReady, ocsv1.ConditionDegraded} {
		before, after := meta.FindStatusCondition(was.Conditions, kind), meta.FindStatusCondition(now.Conditions, kind)
		isFinding := slices.ContainsFunc(now.Findings, func(f ocsv1.Finding) bool { return f.Reason == after.Reason })
		if after.Status == metav1.ConditionTrue && !isFinding && (before == nil || before.Reason != after.Reason) {
			emit("", kind == ocsv1.ConditionDegraded, after.Reason, after.Message)
		}
	}
}
