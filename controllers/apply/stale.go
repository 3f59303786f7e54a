package apply

import (
	"context"
	"errors"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/rook"
)

// ErrStale ends a reconcile whose decision was based on an outdated cache.
var ErrStale = errors.New("the cache is behind")

// sameRevision reports whether two objects have the same UID, generation and annotations. It ignores the status, which
// changes often and makes no edit harmful.
func sameRevision(a, b metav1.Object) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.GetUID() == b.GetUID() && a.GetGeneration() == b.GetGeneration() &&
		maps.Equal(a.GetAnnotations(), b.GetAnnotations())
}

// checkNotStale rereads the StorageCluster, the record and the CephCluster before the first write of a reconcile.
// Compared with an outdated state, a harmful edit could look harmless. An outdated StorageCluster may since have been
// paused or given to another operator.
func (a *Applier) checkNotStale(ctx context.Context, first rook.Object) error {
	if err := a.checkClusterNotStale(ctx); err != nil {
		return err
	}
	if err := a.checkRecordNotStale(ctx); err != nil {
		return err
	}
	// A write of the CephCluster is its own check.
	if ceph := a.Live.Cluster(); !a.cephChecked && ceph != nil && rook.Kind(first) != rook.Kind(ceph) {
		if _, err := a.reread(ctx, ceph); err != nil {
			return err
		}
	}
	a.cephChecked = true
	return nil
}

func (a *Applier) checkClusterNotStale(ctx context.Context) error {
	if a.clusterChecked {
		return nil
	}
	stored := &metav1.PartialObjectMetadata{}
	stored.SetGroupVersionKind(ocsv1.StorageClusterKind)
	err := a.APIReader.Get(ctx, client.ObjectKeyFromObject(a.Cluster), stored)
	if apierrors.IsNotFound(err) || err == nil && !sameRevision(stored, a.Cluster) {
		return ErrStale
	}
	a.clusterChecked = err == nil
	return err
}

func (a *Applier) checkRecordNotStale(ctx context.Context) error {
	if a.recordChecked {
		return nil
	}
	stored := a.configMap(record.ConfigMapName)
	if err := a.APIReader.Get(ctx, client.ObjectKeyFromObject(stored), stored); client.IgnoreNotFound(err) != nil {
		return err
	}
	if stored.ResourceVersion != a.Record.ResourceVersion {
		return ErrStale
	}
	a.recordChecked = true
	return nil
}

// reread returns a resource as it is now, or nil. It fails if the resource is not the one that the decision was about.
func (a *Applier) reread(ctx context.Context, like rook.Object) (live rook.Object, err error) {
	stored := observe.Kind{Object: like}.Unstructured()
	if err = a.APIReader.Get(ctx, client.ObjectKeyFromObject(like), stored); err == nil {
		live, err = rook.FromUnstructured(like, stored.Object)
	}
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	if !sameRevision(live, a.Live.Find(like)) {
		return nil, ErrStale
	}
	return live, nil
}
