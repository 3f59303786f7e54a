package controllers

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/status"
)

// writeStatus patches the status if it has changed, and then tells of what is new in events.
func (r *reconciler) writeStatus(ctx context.Context, cluster *unstructured.Unstructured, in status.Input) error {
	var next ocsv1.StorageClusterStatus
	unchanged := func(stored *unstructured.Unstructured) bool {
		in.Previous = spec.Status(stored)
		next = status.Derive(in)
		return equality.Semantic.DeepEqual(in.Previous, next)
	}
	if unchanged(cluster) {
		return nil
	}
	// Whatever is newer than the cache has an event on its way, which brings us back here.
	stored := observe.NewStorageCluster()
	if err := r.direct.Get(ctx, client.ObjectKeyFromObject(cluster), stored); err != nil {
		return client.IgnoreNotFound(err)
	}
	if !alike(stored, cluster) || unchanged(stored) {
		return nil
	}

	before := &ocsv1.StorageCluster{ObjectMeta: metav1.ObjectMeta{ResourceVersion: stored.GetResourceVersion()}, Status: in.Previous}
	after := before.DeepCopy()
	after.Status = next
	patch, err := client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}).Data(after)
	if err == nil {
		err = r.cached.Status().Patch(ctx, stored, client.RawPatch(types.MergePatchType, patch))
	}
	switch {
	case apierrors.IsNotFound(err):
		return nil
	case apierrors.IsConflict(err):
		return errStale
	case err != nil:
		return fmt.Errorf("writing the status: %w", err)
	}
	r.announce(stored, in.Previous, next)
	return nil
}
