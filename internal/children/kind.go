// Package children is the registry of the kinds that Roost manages. It also says which fields of such a resource Roost
// owns, and how two of them are compared.
//
// The scheme, the cache, the watches, the dump, the teardown and the RBAC rules all derive from Kinds.
package children

import (
	"errors"
	"sync"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/rook"
)

// Kind is the registry's entry for one kind. Only Object, AddToScheme and Resource are required.
type Kind struct {
	// Object is an empty object of the kind. Nothing may write to it.
	Object rook.Object
	// AddToScheme registers the kind's API group.
	AddToScheme func(*runtime.Scheme) error
	// Resource is the plural name that RBAC rules use.
	Resource string
	Scope    Scope
	// Optional says that a cluster may lack the kind's API. Roost then renders and watches none of the kind.
	Optional bool
	// Part returns the part of the spec whose reconcileStrategy applies. Without it, the strategy is always manage.
	Part func(rook.Object) catalog.Part
	// Select returns false for the objects that have nothing to do with Ceph. Without it, a snapshot has all of them.
	Select func(rook.Object) bool
	// OwnedFields returns a copy with only the fields that Roost applies. Without it, Roost owns the whole spec.
	OwnedFields func(rook.Object) rook.Object
	// Trim returns what the cache keeps. Rook's kinds cannot have it, because they are cached as unstructured data.
	Trim func(rook.Object) rook.Object
	// Immutable returns the fields that Kubernetes refuses to update. Roost replaces an object to change them.
	Immutable func(rook.Object) []any
	// Progress corrects the phase and observedGeneration of a Rook kind that reports them specially.
	Progress func(reported Progress, generation int64) Progress
	Deletion Deletion
	// HoldsVolumes says that applications' volumes depend on the kind. If an object that Roost did not create has the
	// name of one, Roost writes nothing in the namespace.
	HoldsVolumes bool
	// Protected says that deleting an object stops Ceph or can destroy data. The API server refuses that while the
	// cluster holds data.
	Protected bool
}

// Scope says which objects of a kind concern a StorageCluster.
type Scope int

const (
	// Namespaced objects concern the StorageCluster in their own namespace.
	Namespaced Scope = iota
	// Shared objects have a namespace, and may serve the StorageClusters of other namespaces too.
	Shared
	// ClusterScoped objects have no namespace. LabelNamespace says whose they are.
	ClusterScoped
)

// Deletion says when Roost deletes an object that the spec no longer asks for. It follows from the effect on data.
type Deletion int

const (
	// DeleteOnTeardown is for objects whose deletion would destroy data or break mounted volumes.
	DeleteOnTeardown Deletion = iota
	// DeleteOnApproval is for a service that can be turned off. Its data stays, and its clients are cut off.
	DeleteOnApproval
	// DeleteAtOnce is for objects that hold no data and serve no mounted volume.
	DeleteAtOnce
)

// Progress is how far Rook has come with a resource.
type Progress struct {
	Phase cephv1.ConditionType
	// ObservedGeneration is the last generation that Rook has finished with.
	ObservedGeneration int64
}

// AddToScheme registers the API group of every kind.
func AddToScheme(scheme *runtime.Scheme) (err error) {
	for _, kind := range Kinds {
		err = errors.Join(err, kind.AddToScheme(scheme))
	}
	return err
}

var scheme = sync.OnceValue(func() *runtime.Scheme {
	registered := runtime.NewScheme()
	utilruntime.Must(AddToScheme(registered))
	return registered
})

// GroupVersionKind returns the full name of the kind.
func (k *Kind) GroupVersionKind() schema.GroupVersionKind {
	names, _, err := scheme().ObjectKinds(k.Object)
	utilruntime.Must(err)
	return names[0]
}

// IsRook reports whether the kind belongs to Rook's API group.
func (k *Kind) IsRook() bool { return rook.IsRookKind(k.Object) }

// API returns the API that the kind needs, or "" if that is not optional.
func (k *Kind) API() API {
	if !k.Optional {
		return ""
	}
	return API(rook.Kind(k.Object))
}

// as turns a function of one Go type into a function of the registry.
func as[T rook.Object, R any](f func(T) R) func(rook.Object) R {
	//nolint:forcetypeassert // KindOf has chosen the entry by this type
	return func(o rook.Object) R { return f(rook.Typed(o).(T)) }
}

// inPart returns the Part of a kind whose objects all belong to one part.
func inPart(part catalog.Part) func(rook.Object) catalog.Part {
	return func(rook.Object) catalog.Part { return part }
}
