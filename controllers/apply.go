package controllers

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// inheritedFinalizer is ocs-operator's. Roost never adds it, but manifests carry it and nobody else would remove it.
const inheritedFinalizer = "storagecluster.ocs.openshift.io"

// applier makes every write but that of status. It deletes nothing.
type applier struct {
	client  client.Client
	direct  client.Reader
	events  events.EventRecorder
	cluster *unstructured.Unstructured
}

// applyAll stops at the first failure. It returns the live resources as its writes have left them.
func (a applier) applyAll(ctx context.Context, out pipeline.Outcome) (rook.Children, error) {
	live := slices.Clone(out.Live)
	for i := range out.Topology.Nodes {
		if node := &out.Topology.Nodes[i]; out.Topology.NewRacks[node.Name] != "" {
			if err := a.labelRack(ctx, node); err != nil {
				return live, err
			}
		}
	}
	for _, desired := range out.Children {
		before := live.Find(desired)
		after, err := a.apply(ctx, desired, before)
		if err != nil {
			return live, fmt.Errorf("applying %s: %w", rook.Describe(desired), err)
		}
		if i := slices.Index(live, before); i >= 0 {
			live[i] = after
		} else {
			live = append(live, after)
		}
	}
	return live, nil
}

// apply writes a child only if it differs in a way that means something to Rook, since any write
// to a CephCluster makes Rook abandon its work and start over.
func (a applier) apply(ctx context.Context, desired, live rook.Object) (rook.Object, error) {
	want, err := marked(desired)
	if err != nil {
		return nil, err
	}
	if settled(want, live) {
		return live, nil
	}
	if live, err = a.get(ctx, desired); err != nil || settled(want, live) {
		return live, err
	}
	if live != nil && !pipeline.Managed(live) {
		return nil, errors.New("someone else has just made it")
	}

	answer := want.DeepCopy()
	if err := a.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(answer), client.ForceOwnership); err != nil {
		return nil, err
	}
	after := emptyLike(desired)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(answer.Object, after); err != nil {
		return nil, err
	}
	if err := a.removeExtras(ctx, want, after); err != nil {
		return nil, err
	}
	a.announce(ctx, want, live, after)
	return after, nil
}

// marked is the manifest with the hash by which a later pass tells a manual edit from a change of the spec.
func marked(desired rook.Object) (*unstructured.Unstructured, error) {
	manifest, err := render.Manifest(desired)
	if err != nil {
		return nil, err
	}
	hash, err := pipeline.SpecHash(desired)
	manifest.SetAnnotations(map[string]string{pipeline.AnnotationAppliedSpec: hash})
	return manifest, err
}

// settled reports whether there is nothing to write. A child that is being deleted is left to Rook.
func settled(want *unstructured.Unstructured, live rook.Object) bool {
	if live == nil {
		return false
	}
	has := func(have, want labels.Set) bool { return labels.SelectorFromSet(want).Matches(have) }
	return live.GetDeletionTimestamp() != nil ||
		has(live.GetLabels(), want.GetLabels()) && has(live.GetAnnotations(), want.GetAnnotations()) && !pipeline.Edited(live)
}

func (a applier) get(ctx context.Context, like rook.Object) (rook.Object, error) {
	live := emptyLike(like)
	err := a.direct.Get(ctx, client.ObjectKeyFromObject(like), live)
	if apierrors.IsNotFound(err) {
		return nil, nil //nolint:nilnil // a child that does not exist yet is no error
	}
	return live, err
}

// removeExtras takes out of the spec what others have added, which server-side apply leaves to them.
func (a applier) removeExtras(ctx context.Context, want *unstructured.Unstructured, live rook.Object) error {
	if !pipeline.Edited(live) {
		return nil
	}
	have, err := render.Manifest(live)
	if err != nil {
		return err
	}
	have.SetResourceVersion(live.GetResourceVersion())
	target := have.DeepCopy()
	target.Object["spec"] = want.Object["spec"]
	patch, err := client.MergeFromWithOptions(have, client.MergeFromWithOptimisticLock{}).Data(target)
	if err != nil {
		return err
	}
	return a.client.Patch(ctx, live, client.RawPatch(types.MergePatchType, patch))
}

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

// labelRack fails if the node has changed since it was read, so a rack that someone has just set is never replaced.
func (a applier) labelRack(ctx context.Context, node *corev1.Node) error {
	rack := node.Labels[rook.LabelRack]
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": node.ResourceVersion, "labels": map[string]string{rook.LabelRack: rack},
	}})
	if err == nil {
		err = a.client.Patch(ctx, node.DeepCopy(), client.RawPatch(types.MergePatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("labelling node %s: %w", node.Name, err)
	}
	ctrl.LoggerFrom(ctx).Info("Gave a node its rack", "node", node.Name, "rack", rack)
	return nil
}

// release lets a StorageCluster that is being deleted go.
func (a applier) release(ctx context.Context) error {
	released := a.cluster.DeepCopy()
	if !controllerutil.RemoveFinalizer(released, inheritedFinalizer) {
		return nil
	}
	return client.IgnoreNotFound(a.client.Patch(ctx, released, client.MergeFromWithOptions(a.cluster, client.MergeFromWithOptimisticLock{})))
}

func emptyLike(o rook.Object) rook.Object {
	return reflect.New(reflect.TypeOf(o).Elem()).Interface().(rook.Object) //nolint:forcetypeassert // it has the type of o
}
