package gate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/pipeline"
)

// ControllerOf is the --controller-id of the operator that manages a StorageCluster. Each operator has a line of its own.
func ControllerOf(cluster metav1.Object) string {
	return cluster.GetAnnotations()[ocsv1.AnnotationControllerID]
}

// HasFailed reports whether a StorageCluster's status shows a failure.
func HasFailed(cluster *unstructured.Unstructured) bool {
	phase, _, _ := unstructured.NestedString(cluster.Object, "status", "phase")
	return ocsv1.Phase(phase) == ocsv1.PhaseError
}

// Ahead returns the cluster of another namespace that has the turn in this one's line, or nil.
// A Ceph without a StorageCluster holds nobody up, since nobody would end its turn.
func Ahead(self metav1.Object, all pipeline.Neighbours) *Rolling {
	for _, ceph := range all.CephClusters {
		if ceph.Annotations[AnnotationRolling] == "" || ceph.Namespace == self.GetNamespace() {
			continue
		}
		var ahead *Rolling
		for _, cluster := range all.Clusters {
			if cluster.GetNamespace() == ceph.Namespace && ControllerOf(cluster) == ControllerOf(self) {
				ahead = &Rolling{ceph.Namespace, ceph.Name, ahead != nil && ahead.Failed || HasFailed(cluster)}
			}
		}
		if ahead != nil {
			return ahead
		}
	}
	return nil
}
