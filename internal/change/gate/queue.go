package gate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
)

// AnnotationRolling is the rollout lock, on a CephCluster. Its value is when the cluster took it. No other cluster
// starts a rollout while it is set.
const AnnotationRolling = "roost-operator.io/rolling-since"

// ControllerOf returns the --controller-id of the operator that manages a StorageCluster. Each operator has its own
// rollout lock.
func ControllerOf(cluster metav1.Object) string {
	return cluster.GetAnnotations()[ocsv1.AnnotationControllerID]
}

// HasFailed reports whether a StorageCluster's status shows a failure.
func HasFailed(cluster *unstructured.Unstructured) bool {
	phase, _, _ := unstructured.NestedString(cluster.Object, "status", "phase")
	return ocsv1.Phase(phase) == ocsv1.PhaseError
}

// FindLockHolder returns the cluster of another namespace that has this operator's rollout lock, or nil. A CephCluster
// without a StorageCluster blocks no rollout, because nothing would release its lock.
func FindLockHolder(self metav1.Object, all snapshot.AllNamespaces) *LockHolder {
	for _, ceph := range all.CephClusters {
		if ceph.Annotations[AnnotationRolling] == "" || ceph.Namespace == self.GetNamespace() {
			continue
		}
		var holder *LockHolder
		for _, cluster := range all.Clusters {
			if cluster.GetNamespace() == ceph.Namespace && ControllerOf(cluster) == ControllerOf(self) {
				holder = &LockHolder{ceph.Namespace, ceph.Name, holder != nil && holder.Failed || HasFailed(cluster)}
			}
		}
		if holder != nil {
			return holder
		}
	}
	return nil
}
