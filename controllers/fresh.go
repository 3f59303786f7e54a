package controllers

import (
	"context"
	"errors"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

// errStale ends a pass that has decided on something which is no longer so.
var errStale = errors.New("the cache is behind")

// alike ignores the status, which changes often and on which no harm depends.
func alike(a, b metav1.Object) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.GetUID() == b.GetUID() && a.GetGeneration() == b.GetGeneration() && maps.Equal(a.GetAnnotations(), b.GetAnnotations())
}

// confirm comes before the first write of a pass. Against an old CephCluster a harmful edit could
// pass for none, and an old StorageCluster may have been paused or given to another operator since.
func (a *applier) confirm(ctx context.Context, first rook.Object) error {
	if a.confirmed {
		return nil
	}
	if err := a.confirmCluster(ctx); err != nil {
		return err
	}
	if ceph := a.live.Cluster(); ceph != nil && rook.Kind(first) != rook.Kind(ceph) {
		if _, err := a.reread(ctx, ceph); err != nil {
			return err
		}
	}
	a.confirmed = true
	return nil
}

func (a *applier) confirmCluster(ctx context.Context) error {
	if a.justStored() {
		return nil
	}
	stored := &metav1.PartialObjectMetadata{}
	stored.SetGroupVersionKind(ocsv1.StorageClusterKind)
	err := a.direct.Get(ctx, client.ObjectKeyFromObject(a.cluster), stored)
	if apierrors.IsNotFound(err) || err == nil && !alike(stored, a.cluster) {
		return errStale
	}
	return err
}

// reread returns a child as it is now, or nil. It fails if the child is not the one that the decision was about.
func (a *applier) reread(ctx context.Context, like rook.Object) (live rook.Object, err error) {
	stored := observe.Kind{Object: like}.Unstructured()
	if err = a.direct.Get(ctx, client.ObjectKeyFromObject(like), stored); err == nil {
		live, err = rook.FromUnstructured(like, stored.Object)
	}
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if !alike(live, a.live.Find(like)) {
		return nil, errStale
	}
	return live, nil
}
