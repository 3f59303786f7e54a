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
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// The API server refuses an event with a longer note.
const maxEventNote = 1024

// announce tells of a write to a child's spec.
func (a *applier) announce(ctx context.Context, kind schema.GroupVersionKind, before, after rook.Object) {
	if before == nil {
		a.tell(ctx, rook.Typed(after), "Created", "Created "+rook.Describe(after)+".")
		return
	}
	was, now := content.Must(before), content.Must(after)
	if reflect.DeepEqual(was, now) {
		return
	}
	root := "spec"
	if after.GetNamespace() == "" {
		root = "" // a class has no spec
	}
	changed := text.List(differences(root, was, now))
	if before.GetUID() != after.GetUID() {
		a.tell(ctx, rook.Typed(after), "Replaced", fmt.Sprintf("Deleted %s and made it again, to change %s.", rook.Describe(after), changed))
		return
	}
	// These name no version, so the same change made over and over is one event with a count. The recorder would keep each for minutes.
	cluster, child := referenceTo(ocsv1.StorageClusterKind, a.cluster, ""), referenceTo(kind, after, text.Truncate(changed, maxEventNote))
	if pipeline.Edited(before) {
		a.record(ctx, cluster, child, corev1.EventTypeWarning, "ManualEditReverted",
			fmt.Sprintf("Reverted a manual edit of %s: %s. Edit the StorageCluster instead.", rook.Describe(after), changed))
	} else {
		a.record(ctx, cluster, child, corev1.EventTypeNormal, "Updated", fmt.Sprintf("Updated %s: %s.", rook.Describe(after), changed))
	}
}

func referenceTo(kind schema.GroupVersionKind, object metav1.Object, field string) *corev1.ObjectReference {
	return &corev1.ObjectReference{
		APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(), FieldPath: field,
	}
}

// announceStart follows the write of the CephCluster, which puts a change on record.
func (a *applier) announceStart(ctx context.Context, d gate.Decision) {
	if d.Approved != "" {
		a.tell(ctx, nil, "Approved", "Plan "+d.Approved+" is approved, and is being handed to Rook.")
	}
	if d.StartsTurn {
		a.tell(ctx, nil, "RolloutStarted", "It is this cluster's turn. No other starts until it is healthy again.")
	}
}

// tell records something about this version of the StorageCluster.
func (a *applier) tell(ctx context.Context, related runtime.Object, reason, message string) {
	a.record(ctx, a.cluster, related, corev1.EventTypeNormal, reason, message)
}

// record writes an event and a line of the log. Events that differ only in their note are folded into one; the related object keeps them apart.
func (a *applier) record(ctx context.Context, cluster, related runtime.Object, kind, reason, message string) {
	ctrl.LoggerFrom(ctx).Info(message)
	a.events.Eventf(cluster, related, kind, reason, "Apply", "%s", text.Truncate(message, maxEventNote))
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
		paths = append(paths, differences(strings.TrimPrefix(path+"."+key, "."), x[key], y[key])...)
	}
	return paths
}

// announce tells of the findings that are new, and of a cluster that has turned ready or degraded.
func (r *reconciler) announce(cluster *unstructured.Unstructured, was, now ocsv1.StorageClusterStatus) {
	emit := func(field string, warn bool, reason, message string) {
		// Events that differ only in their note are folded into one; the field keeps them apart.
		about := referenceTo(ocsv1.StorageClusterKind, cluster, field)
		about.ResourceVersion = cluster.GetResourceVersion()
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
