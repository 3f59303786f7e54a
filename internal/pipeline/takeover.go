package pipeline

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationTakenOver marks a CephCluster whose children keep the settings that Roost does not manage.
const AnnotationTakenOver = "roost-operator.io/taken-over-from"

// InternalConsumer is the name of the StorageConsumer that stands for the Kubernetes cluster itself.
const InternalConsumer = "internal"

// MadeFor reports whether ocs-operator made a resource for this StorageCluster. Once Roost has
// cut it loose from its owner, a label says so.
func MadeFor(cluster metav1.Object, resource metav1.Object) bool {
	return !Managed(resource) && !isCopy(resource) && (resource.GetLabels()[render.LabelStorageCluster] == cluster.GetName() ||
		slices.ContainsFunc(resource.GetOwnerReferences(), func(ref metav1.OwnerReference) bool { return OwnedThrough(cluster, ref) }))
}

// OwnedThrough reports whether an owner is the StorageCluster, or one of the two objects below it
// with which ocs-operator owns the CSI users and the subvolume group.
func OwnedThrough(cluster metav1.Object, ref metav1.OwnerReference) bool {
	return ref.Kind == ocsv1.StorageClusterKind.Kind && ref.Name == cluster.GetName() ||
		ref.Kind == "StorageConsumer" && ref.Name == InternalConsumer || ref.Kind == "ConfigMap" && ref.Name == "storageconsumer-"+InternalConsumer
}

// TakenOver reports whether a namespace's Ceph comes from ocs-operator, whether or not Roost has written to it yet.
func TakenOver(cluster metav1.Object, live rook.Children) bool {
	ceph := live.Cluster()
	switch {
	case ceph == nil:
		return false
	case Managed(ceph):
		return ceph.Annotations[AnnotationTakenOver] != ""
	default:
		// A restore from a backup may have dropped the owner, and left the label.
		return ceph.Name == render.Names(cluster.GetName()).Cluster() && (MadeFor(cluster, ceph) || ceph.Labels[rook.LabelApp] == cluster.GetName())
	}
}

// HasOwnCeph reports whether the namespace has a CephCluster that this StorageCluster answers for.
func (out *Outcome) HasOwnCeph() bool {
	ceph := out.Live.Cluster()
	return !out.Waiting && ceph != nil && (Managed(ceph) || TakenOver(out.Cluster, out.Live))
}

func carry(cluster *ocsv1.StorageCluster, own, live rook.Children) rook.Children {
	if !TakenOver(cluster, live) {
		return own
	}
	children := render.Carry(&cluster.Spec, own, live)
	metav1.SetMetaDataAnnotation(&children.Cluster().ObjectMeta, AnnotationTakenOver, "ocs-operator")
	return children
}
