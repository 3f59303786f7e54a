// Package rook is all that Roost assumes of Rook: the pods that it makes from its resources.
// The recordings under testdata are its witness.
package rook

import (
	"cmp"
	"fmt"
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Object is one of Rook's resources, such as a *cephv1.CephCluster, or one that goes with them, such as a CSI Driver or a StorageClass.
type Object interface {
	metav1.Object
	runtime.Object
}

// Children is the resources of one Ceph cluster.
type Children []Object

// Of returns the children of one Go type, without the fields that it lacks.
func Of[T Object](children Children) []T {
	var found []T
	for _, child := range children {
		if typed, ok := Typed(child).(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// Cluster returns the CephCluster, or nil. Rook serves one in each namespace.
func (c Children) Cluster() *cephv1.CephCluster {
	if clusters := Of[*cephv1.CephCluster](c); len(clusters) > 0 {
		return clusters[0]
	}
	return nil
}

// ClusterDocument returns the CephCluster with every field, or nil.
func (c Children) ClusterDocument() Object {
	if cluster := c.Cluster(); cluster != nil {
		return c.Find(cluster)
	}
	return nil
}

// Find returns the child with the kind and name of another, or nil.
func (c Children) Find(like Object) Object {
	for _, child := range c {
		if reflect.TypeOf(Typed(child)) == reflect.TypeOf(Typed(like)) && child.GetName() == like.GetName() {
			return child
		}
	}
	return nil
}

// Kind returns the kind of a resource, which typed clients leave blank.
func Kind(o Object) string { return reflect.TypeOf(Typed(o)).Elem().Name() }

// Describe names a resource for a message.
func Describe(o Object) string { return fmt.Sprintf("%s %s", Kind(o), o.GetName()) }

// IsRooks reports whether a resource is of one of Rook's own kinds.
func IsRooks(o Object) bool {
	return reflect.TypeOf(Typed(o)).Elem().PkgPath() == reflect.TypeFor[cephv1.CephCluster]().PkgPath()
}

// External reports whether Ceph runs elsewhere.
func (c Children) External() bool { return c.Cluster() != nil && c.Cluster().Spec.External.Enable }

// DeviceSets returns those of a CephCluster, which may be nil, by name.
func DeviceSets(cluster *cephv1.CephCluster) map[string]cephv1.StorageClassDeviceSet {
	byName := map[string]cephv1.StorageClassDeviceSet{}
	for _, set := range cmp.Or(cluster, &cephv1.CephCluster{}).Spec.Storage.StorageClassDeviceSets {
		byName[set.Name] = set
	}
	return byName
}

// Copy returns a deep copy of a resource.
func Copy[T Object](o T) T {
	return o.DeepCopyObject().(T) //nolint:forcetypeassert // a copy has the type of its original
}
