package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/rook"
)

// OlderFirst orders objects by age. One that has not been created yet is the youngest.
func OlderFirst[T metav1.Object](a, b T) int {
	x := a.GetCreationTimestamp().Time
	y := b.GetCreationTimestamp().Time
	if x.IsZero() != y.IsZero() {
		x, y = y, x
	}
	return cmp.Or(x.Compare(y), cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(a.GetNamespace(), b.GetNamespace()))
}

// Put adds resources as if they had been applied. Each replaces the object of the same kind and name.
func (s *Snapshot) Put(resources ...rook.Object) {
	s.Drop(resources...)
	for _, object := range resources {
		switch class, isClass := object.(*storagev1.StorageClass); {
		case isClass:
			s.StorageClasses = append(s.StorageClasses, *class)
		case rook.IsRookKind(object):
			s.Rook = append(s.Rook, object)
		default:
			s.Others = append(s.Others, object)
		}
	}
}

// Drop removes the objects that have the kind and name of these resources.
func (s *Snapshot) Drop(resources ...rook.Object) {
	meant := func(o rook.Object) bool {
		object := rook.Resources(resources).Find(o)
		return object != nil && object.GetNamespace() == o.GetNamespace()
	}
	s.Rook = slices.DeleteFunc(slices.Clone(s.Rook), meant)
	s.Others = slices.DeleteFunc(slices.Clone(s.Others), meant)
	s.StorageClasses = slices.DeleteFunc(slices.Clone(s.StorageClasses), func(class storagev1.StorageClass) bool {
		return meant(&class)
	})
}

// NonRookResources returns the objects of the namespace, and the cluster-scoped ones, that are not of Rook's kinds,
// whoever created them.
func (s Snapshot) NonRookResources(namespace string) rook.Resources {
	found := slices.DeleteFunc(slices.Clone(s.Others), func(o rook.Object) bool {
		return o.GetNamespace() != namespace && o.GetNamespace() != ""
	})
	for i := range s.StorageClasses {
		found = append(found, &s.StorageClasses[i])
	}
	return found
}

// LiveResources returns the namespace's Rook resources, and those of other kinds that are this StorageCluster's.
func (s Snapshot) LiveResources(cluster metav1.Object) rook.Resources {
	live := InNamespace(s.Rook, cluster.GetNamespace())
	return append(live, sorted(slices.DeleteFunc(s.NonRookResources(cluster.GetNamespace()), func(o rook.Object) bool {
		if o.GetNamespace() == "" {
			return !children.Managed(o) || o.GetLabels()[children.LabelNamespace] != cluster.GetNamespace()
		}
		_, isConfig := o.(*csiv1.OperatorConfig)
		return isConfig || !children.Managed(o) && !children.MadeFor(cluster, o)
	}))...)
}

// DaemonsIn returns the Deployments of Ceph's daemons in a namespace.
func (s Snapshot) DaemonsIn(namespace string) []appsv1.Deployment {
	return slices.DeleteFunc(slices.Clone(s.Daemons), func(d appsv1.Deployment) bool {
		return d.Namespace != namespace
	})
}

// InNamespace returns the objects of a namespace, sorted.
func InNamespace(all []rook.Object, namespace string) rook.Resources {
	return sorted(slices.DeleteFunc(slices.Clone(all), func(o rook.Object) bool {
		return o.GetNamespace() != namespace
	}))
}

func sorted(resources rook.Resources) rook.Resources {
	slices.SortFunc(resources, func(a, b rook.Object) int {
		return cmp.Or(cmp.Compare(rook.Kind(a), rook.Kind(b)), OlderFirst(a, b))
	})
	return resources
}

// PutRecord adds a namespace's record as if it had been written.
func (s *Snapshot) PutRecord(namespace string, accepted record.Record) {
	records := map[string]record.Stored{}
	maps.Copy(records, s.Records)
	records[namespace] = record.Stored{Record: accepted}
	s.Records = records
}

// DiskSizes returns the sizes of the PersistentVolumes that a namespace's PVCs are bound to, by rook.ClaimPrefix.
func (s Snapshot) DiskSizes(namespace string) map[string][]resource.Quantity {
	sizes := map[string][]resource.Quantity{}
	for i := range s.Volumes {
		volume := &s.Volumes[i]
		claim := volume.Spec.ClaimRef
		// A Released volume still names the PVC that it had.
		if claim != nil && claim.Namespace == namespace && volume.Status.Phase != corev1.VolumeReleased &&
			volume.Status.Phase != corev1.VolumeFailed {
			prefix := claim.Name[:strings.LastIndex(claim.Name, "-")+1]
			sizes[prefix] = append(sizes[prefix], *volume.Spec.Capacity.Storage())
		}
	}
	return sizes
}
