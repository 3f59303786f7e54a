package children

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// FromHelm reports whether an object belongs to a Helm release.
func FromHelm(o metav1.Object) bool { return o.GetLabels()[LabelManagedBy] == "Helm" }

// AnnotationMadeAs has the name under which Roost created an object that is not Rook's. People copy such objects with
// their labels, and a replica is not Roost's.
const AnnotationMadeAs = "roost-operator.io/made-as"

// Managed reports whether Roost may write a live resource. One whose labels were edited away
// still has the mark of the last apply.
func Managed(live metav1.Object) bool {
	_, applied := live.GetAnnotations()[AnnotationAppliedSpec]
	return !isCopy(live) && (applied || live.GetLabels()[LabelManagedBy] == ManagedBy)
}

func isCopy(live metav1.Object) bool {
	return cmp.Or(live.GetAnnotations()[AnnotationMadeAs], live.GetName()) != live.GetName()
}

// InternalConsumer is the name of the StorageConsumer that stands for the Kubernetes cluster itself.
const InternalConsumer = "internal"

// MadeFor reports whether ocs-operator created a resource for this StorageCluster. Once Roost has removed the owner
// reference, a label says so.
func MadeFor(cluster metav1.Object, resource metav1.Object) bool {
	return !Managed(resource) && !isCopy(resource) && (resource.GetLabels()[LabelStorageCluster] == cluster.GetName() ||
		slices.ContainsFunc(resource.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
			return OwnedThrough(cluster, ref)
		}))
}

// OwnedThrough reports whether an owner is the StorageCluster, or one of the two objects below it
// with which ocs-operator owns the CSI users and the subvolume group.
func OwnedThrough(cluster metav1.Object, ref metav1.OwnerReference) bool {
	return ref.Kind == ocsv1.StorageClusterKind.Kind && ref.Name == cluster.GetName() ||
		ref.Kind == "StorageConsumer" && ref.Name == InternalConsumer ||
		ref.Kind == "ConfigMap" && ref.Name == "storageconsumer-"+InternalConsumer
}
