package apply

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	metav1apply "k8s.io/client-go/applyconfigurations/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
)

// markerName is that of an empty ConfigMap that the StorageCluster owns. With --cascade=orphan, the garbage collector
// removes that owner reference. Nothing else shows such a deletion to an operator that was down meanwhile.
const (
	markerName = "roost-deletion-marker"
	markerKey  = "storageClusterUID"
)

// EnsureMarker creates that ConfigMap. It never restores the owner reference, which may just have been removed.
func (a *Applier) EnsureMarker(ctx context.Context) error {
	if marker, err := a.marker(ctx); err != nil || marker != nil {
		return err
	}
	kind := ocsv1.StorageClusterKind
	return a.Client.Apply(ctx, corev1apply.ConfigMap(markerName, a.Cluster.GetNamespace()).
		WithLabels(map[string]string{children.LabelManagedBy: children.ManagedBy}).
		WithData(map[string]string{markerKey: string(a.Cluster.GetUID())}).
		WithOwnerReferences(metav1apply.OwnerReference().WithAPIVersion(kind.GroupVersion().String()).
			WithKind(kind.Kind).WithName(a.Cluster.GetName()).WithUID(a.Cluster.GetUID())), client.ForceOwnership)
}

// WasOrphaned reports whether the StorageCluster was deleted with --cascade=orphan.
func (a *Applier) WasOrphaned(ctx context.Context) (bool, error) {
	marker, err := a.marker(ctx)
	return marker != nil && len(marker.OwnerReferences) == 0, err
}

// DeleteMarker deletes the ConfigMap that an orphaning deletion has left.
func (a *Applier) DeleteMarker(ctx context.Context) error {
	return client.IgnoreNotFound(a.Client.Delete(ctx, a.configMap(markerName)))
}

// marker returns nil unless the ConfigMap is this StorageCluster's.
func (a *Applier) marker(ctx context.Context) (own *corev1.ConfigMap, err error) {
	marker := a.configMap(markerName)
	err = a.APIReader.Get(ctx, client.ObjectKeyFromObject(marker), marker)
	if marker.Data[markerKey] == string(a.Cluster.GetUID()) {
		own = marker
	}
	return own, client.IgnoreNotFound(err)
}
