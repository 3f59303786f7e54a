// Package v1 holds the StorageCluster resource, group ocs.openshift.io.
//
// +kubebuilder:object:generate=true
// +groupName=ocs.openshift.io
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the group and version of StorageCluster.
var GroupVersion = schema.GroupVersion{Group: "ocs.openshift.io", Version: "v1"}

// StorageClusterKind is the full kind of StorageCluster.
var StorageClusterKind = GroupVersion.WithKind("StorageCluster")

// AddToScheme registers StorageCluster with a scheme.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &StorageCluster{}, &StorageClusterList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
