// Package catalog is the table of daemons. The other packages look up here what each has and needs.
package catalog

import (
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
)

// Daemon is one kind of pod. A zero field means that it has no such thing.
type Daemon struct {
	Kind daemon.Kind
	// App ends the value of its label "app", where that is not its kind.
	App string

	// Key is its own under spec.placement. Lost completes "KEY: {} turns off its defaults:".
	Key               ocsv1.PlacementKey
	DefaultsOffEffect string
	AntiAffinity      AntiAffinity
	// ResourceKey is its own under spec.resources. Size is the default there, unless that depends on the
	// resourceProfile.
	ResourceKey ocsv1.ResourceKey
	Size        Size
	Switch      Switch
	Service     *Service
	Need        Need

	// LongLived says that a Deployment keeps it running, and OneDeployment that all its replicas share one.
	LongLived, OneDeployment bool
	// Surges says that Rook starts its new pod before it stops the old one.
	Surges bool
	// NoLog says that the daemon has no log file on the host, and so no log collector container.
	NoLog bool
	// TolerationOrder is the daemon's position, from 1, in the order in which Rook collects tolerations for the
	// exporter and the crash collector. A node gets those two pods only for a daemon that has a position.
	TolerationOrder int
}

// AntiAffinity is how a daemon's anti-affinity is chosen.
type AntiAffinity int

const (
	// AntiAffinityConfigurable follows the field antiAffinity.
	AntiAffinityConfigurable AntiAffinity = iota + 1
	// AntiAffinityPreferred prefers other hosts. It suits a daemon that surges, which a hard rule could leave without a
	// node.
	AntiAffinityPreferred
)

// Need is what it means for a cluster that none of a daemon's pods is up.
type Need int

const (
	// ForReady means that the cluster is not Ready, but its volumes still work.
	ForReady Need = iota + 1
	// ForVolumes means that volumes stop working.
	ForVolumes
)

// Size is a request and a limit of CPU and memory.
type Size struct{ CPU, Memory, CPULimit, MemoryLimit string }

// Fixed is a size whose limits are its requests.
func Fixed(cpu, memory string) Size { return Size{cpu, memory, cpu, memory} }

// Switch is the field that turns a daemon on.
type Switch struct {
	Field string
	On    func(*ocsv1.StorageClusterSpec) bool
	// Harm is what turning it off does. Such an edit is held until it is approved.
	Harm string
}

// Object is rook.Object, whose package imports this one.
type Object interface {
	metav1.Object
	runtime.Object
}

// Service is a resource of Rook's, beside the CephCluster, that runs one kind of daemon.
type Service struct {
	// Object is an empty one, which nothing may write to. Plural is as in its CRD.
	Object Object
	Plural string
	// Part has its reconcileStrategy.
	Part Part
	// Placement is the path of the daemon's placement in it.
	Placement string
	// Read returns what a resource of this kind says of its daemons.
	Read func(Object) Server
}

// Server is what a resource says of its daemons.
type Server struct {
	Count         int
	Placement     cephv1.Placement
	Resources     corev1.ResourceRequirements
	PriorityClass string
}

func service[T any, P interface {
	*T
	Object
}](plural string, part Part, placement string, read func(P) Server) *Service {
	//nolint:forcetypeassert // Runs has chosen by type
	return &Service{P(new(T)), plural, part, placement, func(o Object) Server { return read(o.(P)) }}
}

// Enabled reports whether a spec has the daemon, which one without a switch always does.
func (d *Daemon) Enabled(s *ocsv1.StorageClusterSpec) bool {
	return d.Switch.On == nil || d.Switch.On(s)
}

// Of returns a zero entry for a kind that has none.
func Of(kind daemon.Kind) *Daemon {
	return find(func(e *Daemon) bool { return e.Kind == kind })
}

// RunBy returns the daemon that a resource runs, or an empty entry. The resource must have its Go type.
func RunBy(resource Object) *Daemon {
	return find(func(e *Daemon) bool {
		return e.Service != nil && reflect.TypeOf(e.Service.Object) == reflect.TypeOf(resource)
	})
}

func find(is func(*Daemon) bool) *Daemon {
	if i := slices.IndexFunc(Daemons, is); i >= 0 {
		return Daemons[i]
	}
	return &Daemon{}
}

// Kinds returns the kinds of the daemons that match, in the catalog's order.
func Kinds(meant func(*Daemon) bool) (kinds []daemon.Kind) {
	for _, e := range Daemons {
		if meant(e) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}
