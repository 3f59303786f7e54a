package schedule

import (
	"maps"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/roost-operator/roost/pkg/nodeindex"
)

// Requests returns what the scheduler sets aside for a pod. As the API server does, it takes a limit for a missing
// request.
func Requests(spec *corev1.PodSpec) corev1.ResourceList {
	defaulted := func(containers []corev1.Container) []corev1.Container {
		containers = slices.Clone(containers)
		for i, c := range containers {
			requests := corev1.ResourceList{}
			maps.Copy(requests, c.Resources.Limits)
			maps.Copy(requests, c.Resources.Requests)
			containers[i].Resources.Requests = requests
		}
		return containers
	}
	return resourcehelper.PodRequests(&corev1.Pod{Spec: corev1.PodSpec{
		Containers:     defaulted(spec.Containers),
		InitContainers: defaulted(spec.InitContainers),
		Overhead:       spec.Overhead,
		Resources:      spec.Resources,
	}}, resourcehelper.PodResourcesOptions{})
}

// unlimited leaves room to add to without overflow.
const unlimited = math.MaxInt64 / 4

// resourceUsage is one resource on every node, in thousandths for CPU and otherwise in units.
type resourceUsage struct {
	name           corev1.ResourceName
	capacity, used []int64
}

// demand is what one pod takes from a resourceUsage.
type demand struct {
	*resourceUsage
	amount int64
}

func (s *Simulator) demands(pod *corev1.Pod) []demand {
	requests := Requests(&pod.Spec)
	requests[corev1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
	for _, port := range HostPorts(&pod.Spec) {
		requests[portResource(port)] = requests[corev1.ResourcePods]
	}
	var demands []demand
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		if u := s.resourceUsage(name); u.amount(requests[name]) > 0 {
			demands = append(demands, demand{u, u.amount(requests[name])})
		}
	}
	return demands
}

func (s *Simulator) resourceUsage(name corev1.ResourceName) *resourceUsage {
	if known := s.usage[name]; known != nil {
		return known
	}
	u := &resourceUsage{name: name, used: make([]int64, len(s.nodes.list))}
	u.capacity = shared(s.nodes, s.nodes.all.list, nodeindex.NewQuery("capacity", name), func() []int64 {
		return u.capacities(s.nodes.list)
	})
	s.usage[name] = u
	return u
}

func (u *resourceUsage) capacities(nodes []*corev1.Node) []int64 {
	capacity := make([]int64, len(nodes))
	// Every real node has these, so one without them was written by hand.
	universal := slices.Contains([]corev1.ResourceName{
		corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourcePods, corev1.ResourceEphemeralStorage,
	}, u.name)
	for i, node := range nodes {
		offered := node.Status.Allocatable
		if len(offered) == 0 {
			offered = node.Status.Capacity
		}
		if _, isPort := portOf(u.name); isPort {
			capacity[i] = 1
		} else if quantity, given := offered[u.name]; given {
			capacity[i] = u.amount(quantity)
		} else if universal || len(offered) == 0 {
			capacity[i] = unlimited
		}
	}
	return capacity
}

func (u *resourceUsage) amount(q resource.Quantity) int64 {
	// Larger than any node, and small enough for thousands of pods to add up.
	const most = 1 << 50
	switch {
	case q.AsApproximateFloat64() > most || u.name == corev1.ResourceCPU && q.AsApproximateFloat64() > most/1000:
		return most
	case u.name == corev1.ResourceCPU:
		return q.MilliValue()
	default:
		return q.Value()
	}
}

func (u *resourceUsage) quantity(amount int64) resource.Quantity {
	if u.name == corev1.ResourceCPU {
		return *resource.NewMilliQuantity(amount, resource.DecimalSI)
	}
	return *resource.NewQuantity(amount, resource.BinarySI)
}

func (u *resourceUsage) free(node int) int64 { return u.capacity[node] - u.used[node] }

// load is the share of a node's CPU and memory that is taken, plus a little for each pod to break ties.
func (s *Simulator) load(node int) float64 {
	share := func(u *resourceUsage) float64 { return float64(u.used[node]) / float64(max(u.capacity[node], 1)) }
	return share(s.cpu) + share(s.memory) + float64(s.pods.used[node])/1e6
}
