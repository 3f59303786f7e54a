// Package rook models Rook: the pods that it creates from its resources. The recordings under testdata verify the
// model.
package rook

import (
	"fmt"
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Object is one of Rook's resources, such as a *cephv1.CephCluster, or one that goes with them, such as a CSI Driver or
// a StorageClass.
type Object interface {
	metav1.Object
	runtime.Object
}

// Resources is the resources of one Ceph cluster.
type Resources []Object

// Of returns the resources of one Go type, without the fields that it lacks.
func Of[T Object](resources Resources) []T {
	var found []T
	for _, object := range resources {
		if typed, ok := Typed(object).(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// Cluster returns the CephCluster, or nil. Rook serves one in each namespace.
func (r Resources) Cluster() *cephv1.CephCluster {
	if clusters := Of[*cephv1.CephCluster](r); len(clusters) > 0 {
		return clusters[0]
	}
	return nil
}

// ClusterDocument returns the CephCluster with every field, or nil.
func (r Resources) ClusterDocument() Object {
	if cluster := r.Cluster(); cluster != nil {
		return r.Find(cluster)
	}
	return nil
}

// Find returns the resource with the kind and name of another, or nil.
func (r Resources) Find(like Object) Object {
	for _, object := range r {
		if SameKindAndName(object, like) {
			return object
		}
	}
	return nil
}

// SameKindAndName reports whether two resources of one namespace are versions of the same resource.
func SameKindAndName(a, b Object) bool {
	return a.GetName() == b.GetName() && reflect.TypeOf(Typed(a)) == reflect.TypeOf(Typed(b))
}

// Kind returns the kind of a resource, which typed clients leave blank.
func Kind(o Object) string { return reflect.TypeOf(Typed(o)).Elem().Name() }

// Describe names a resource for a message.
func Describe(o Object) string { return fmt.Sprintf("%s %s", Kind(o), o.GetName()) }

// IsRookKind reports whether a resource is of one of Rook's own kinds.
func IsRookKind(o Object) bool {
	return reflect.TypeOf(Typed(o)).Elem().PkgPath() == reflect.TypeFor[cephv1.CephCluster]().PkgPath()
}

// External reports whether Ceph runs elsewhere.
func (r Resources) External() bool { return r.Cluster() != nil && r.Cluster().Spec.External.Enable }

// Copy returns a deep copy of a resource.
func Copy[T Object](o T) T {
	return o.DeepCopyObject().(T) //nolint:forcetypeassert // a copy has the type of its original
}
