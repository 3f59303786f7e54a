package controllers

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/roost-operator/roost/internal/pipeline"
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

	after := emptyLike(desired)
	if err := a.write(ctx, want, live, after); err != nil {
		return nil, err
	}
	a.announce(ctx, want, live, after)
	return after, nil
}

func (a applier) write(ctx context.Context, want *unstructured.Unstructured, live, after rook.Object) error {
	if hash, err := specHashOf(live); err != nil {
		return err
	} else if hash == want.GetAnnotations()[pipeline.AnnotationAppliedSpec] {
		// Applying the same spec would undo Rook's rewriting of it, and that counts as a change.
		return a.patchMetadata(ctx, live, after, want.GetLabels(), want.GetAnnotations())
	}
	answer := want.DeepCopy()
	if err := a.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(answer), client.ForceOwnership); err != nil {
		return err
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(answer.Object, after); err != nil {
		return err
	}
	return a.removeExtras(ctx, want, after)
}

func specHashOf(live rook.Object) (string, error) {
	if live == nil {
		return "", nil
	}
	return pipeline.SpecHash(live)
}

// patchMetadata adds labels and annotations, and fails if the object has changed since it was read.
func (a applier) patchMetadata(ctx context.Context, read, after client.Object, labels, annotations map[string]string) error {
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

// marked is the manifest with the hash by which a later pass tells a manual edit from a change of the spec.
func marked(desired rook.Object) (*unstructured.Unstructured, error) {
	manifest, err := render.Manifest(desired)
	if err != nil {
		return nil, err
	}
	hash, err := pipeline.SpecHash(desired)
	manifest.SetAnnotations(labels.Merge(manifest.GetAnnotations(), labels.Set{pipeline.AnnotationAppliedSpec: hash}))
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

// labelRack fails if the node has changed since it was read, so a rack that someone has just set is never replaced.
func (a applier) labelRack(ctx context.Context, node *corev1.Node) error {
	rack := node.Labels[rook.LabelRack]
	if err := a.patchMetadata(ctx, node, &corev1.Node{}, map[string]string{rook.LabelRack: rack}, nil); err != nil {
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
