package teardown

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/pkg/rook"
)

// Owns reports whether the garbage collector would delete any of these along with the StorageCluster.
func Owns(cluster metav1.Object, live rook.Resources) bool {
	return slices.ContainsFunc(live, func(object rook.Object) bool {
		return len(otherOwners(cluster, object)) < len(object.GetOwnerReferences())
	})
}

func otherOwners(cluster, object metav1.Object) []metav1.OwnerReference {
	return slices.DeleteFunc(slices.Clone(object.GetOwnerReferences()), func(ref metav1.OwnerReference) bool {
		return children.OwnedThrough(cluster, ref)
	})
}

// RemoveOwnerReferences replaces the owner reference of each resource that ocs-operator created with a label. No
// finalizer on the owner can stop a foreground deletion, in which the garbage collector deletes the dependents first
// and Rook then deletes their data. The CephCluster comes last, so that its owner reference shows that there is still
// work to do.
func RemoveOwnerReferences(cluster metav1.Object, owned inventory.Inventory) []Write {
	var writes, last []Write
	for _, object := range slices.Concat(owned.Others, owned.Rook) {
		owners := otherOwners(cluster, &object)
		if len(owners) == len(object.OwnerReferences) {
			continue
		}
		write := Write{
			Object: object,
			Metadata: map[string]any{
				"ownerReferences": owners, "labels": map[string]string{children.LabelStorageCluster: cluster.GetName()},
				"annotations": map[string]string{children.AnnotationMadeAs: children.MadeAs(&object)},
			},
		}
		if object.Kind == cephCluster {
			last = append(last, write)
		} else {
			writes = append(writes, write)
		}
	}
	return append(writes, last...)
}
