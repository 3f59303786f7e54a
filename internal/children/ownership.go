package children

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// FromHelm reports whether an object belongs to a Helm release.
func FromHelm(o metav1.Object) bool { return o.GetLabels()[LabelManagedBy] == "Helm" }

// AnnotationMadeAs has the namespace and name under which Roost created or adopted an object. People copy objects with
// their labels and annotations, and a copy is not Roost's.
const AnnotationMadeAs = "roost-operator.io/made-as"

// MadeAs returns an object's value of AnnotationMadeAs.
func MadeAs(object metav1.Object) string {
	return strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}

// Managed reports whether Roost may write a live resource. One whose labels were edited away
// still has the mark of the last apply.
func Managed(live metav1.Object) bool {
	_, applied := live.GetAnnotations()[AnnotationAppliedSpec]
	return !IsCopy(live) && (applied || live.GetLabels()[LabelManagedBy] == ManagedBy)
}

// IsCopy reports whether an object has the marks that Roost gave to another. Format 1 stored the name alone.
func IsCopy(live metav1.Object) bool {
	original := live.GetAnnotations()[AnnotationMadeAs]
	return original != "" && original != live.GetName() && original != MadeAs(live)
}

// InternalConsumer is the name of the StorageConsumer that stands for the Kubernetes cluster itself.
const InternalConsumer = "internal"

// MadeFor reports whether ocs-operator created a resource for this StorageCluster. Once Roost has removed the owner
// reference, a label says so.
func MadeFor(cluster metav1.Object, resource metav1.Object) bool {
	return !Managed(resource) && !IsCopy(resource) && (resource.GetLabels()[LabelStorageCluster] == cluster.GetName() ||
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
