// Package schedule tells where pods fit, and why not elsewhere, by the filters of kube-scheduler.
// It has no client and no clock, and the same input in any order gives the same answer.
//
// It knows nothing of limits on attached volumes, or of a provisioner's capacity.
package schedule

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/roost-operator/roost/pkg/nodeindex"
)

// Cluster is what the scheduler sees. A node that gives no capacity has room for anything,
// and a StorageClass or a bound volume that is left out limits nothing.
type Cluster struct {
	Nodes nodeindex.List
	// Pods count if they have a node and are neither finished nor being deleted.
	Pods []corev1.Pod
	// Preemptible, if set, picks the pods that the scheduler would evict for ours. They take no room and keep
	// nobody off their host. The scheduler evicts only on the node that it wants, so a wider anti-affinity holds.
	Preemptible func(*corev1.Pod) bool
	Classes     []storagev1.StorageClass
	// Volumes are found by their claimRef, so no PVC is needed.
	Volumes []corev1.PersistentVolume
	// VolumesPartial says that a class without any volume here may have some anyway.
	VolumesPartial bool
}

// Workload is pods that are alike and want a node.
type Workload struct {
	// Group names the workloads whose pods are counted together in a Result.
	Group string
	Pod   *corev1.Pod
	Count int
	// Claims are those that each pod makes again, beside the ones that Pod names.
	Claims []corev1.PersistentVolumeClaimSpec
	// Stage orders the workloads: a lower one is offered to the scheduler first.
	Stage int
	// Then, if set, makes Pod a job. It ends with its stage, and the pod that Then gives for its node takes over its
	// volumes.
	Then func(*corev1.Node) *corev1.Pod
	// Replaces names a pod that goes when the turn of this one comes or, with Surge, once this one has a node.
	Replaces string
	Surge    bool
	// Companions follow the pod onto its node, unless that has a pod with their labels already.
	Companions []Companion
}

// Companion is a pod that runs once on each node of other pods. It needs room and nothing else.
type Companion struct {
	Group string
	Pod   *corev1.Pod
}

// Simulator answers questions about the pods of one namespace. It is not safe for concurrent use.
type Simulator struct {
	namespace string
	nodes     *nodeTable
	volumes   *volumeTable
	usage     map[corev1.ResourceName]*resourceUsage
	// These three are entries of usage.
	cpu, memory, pods *resourceUsage
	podIndex          podIndex
	// residents are the namespace's own pods, by name.
	residents map[string]*placedPod
	shapes    map[*corev1.Pod]*shape
	reaches   map[string]*nodeFilter
	// attempt and tallies are used again by each pod in turn.
	attempt attempt
	tallies tallies
	// work counts the steps taken, to bound a search without a clock.
	work int
}

// New makes a simulator. It keeps pointers into the cluster, and changes nothing there.
func New(cluster Cluster, namespace string) *Simulator {
	s := &Simulator{
		namespace: namespace,
		nodes:     newNodeTable(cluster.Nodes),
		usage:     map[corev1.ResourceName]*resourceUsage{},
		residents: map[string]*placedPod{},
		shapes:    map[*corev1.Pod]*shape{},
		reaches:   map[string]*nodeFilter{},
	}
	s.cpu, s.memory, s.pods = s.resourceUsage(corev1.ResourceCPU), s.resourceUsage(corev1.ResourceMemory),
		s.resourceUsage(corev1.ResourcePods)
	s.volumes = newVolumeTable(cluster, namespace, s.nodes)
	var pods []*corev1.Pod
	for i := range cluster.Pods {
		if pod := &cluster.Pods[i]; Occupies(pod) {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, pod := range pods {
		if node, known := s.nodes.byName[pod.Spec.NodeName]; known {
			resident := &placedPod{shape: s.shapeIn(pod.Namespace, pod), node: node}
			if cluster.Preemptible != nil && cluster.Preemptible(pod) {
				resident.demands = nil
				resident.repels = slices.DeleteFunc(resident.repels, func(r *existingAntiAffinity) bool {
					return r.topo.key == corev1.LabelHostname
				})
			}
			s.bind(resident)
			if pod.Namespace == namespace {
				s.residents[pod.Name] = resident
			}
		}
	}
	return s
}

// Occupies reports whether a pod holds a place on a node, and is going to keep it.
func Occupies(pod *corev1.Pod) bool {
	return pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded &&
		pod.Status.Phase != corev1.PodFailed
}

// Explain compares one more pod of a workload with the named nodes or, without any, with every node in order of name.
func (s *Simulator) Explain(w Workload, nodes ...string) []NodeVerdict {
	defer s.removeReplacedPod(w)()
	numbers := s.nodes.all.list
	if len(nodes) > 0 {
		numbers = nil
		for _, name := range nodes {
			if number, known := s.nodes.byName[name]; known {
				numbers = append(numbers, number)
			}
		}
	}
	return s.explain(s.newAttempt(s.pendingOf(&w)), numbers)
}

// Eligible names the nodes that one more pod of a workload may use, in order.
func (s *Simulator) Eligible(w Workload) []string {
	defer s.removeReplacedPod(w)()
	a := s.newAttempt(s.pendingOf(&w))
	names := make([]string, 0, len(a.reach.usable))
	for _, node := range a.reach.usable {
		if a.fits(node) {
			names = append(names, s.nodes.list[node].Name)
		}
	}
	return names
}

// Fits reports whether one more pod of a workload has any node.
func (s *Simulator) Fits(w Workload) bool {
	defer s.removeReplacedPod(w)()
	a := s.newAttempt(s.pendingOf(&w))
	return slices.ContainsFunc(a.reach.usable, a.fits)
}

// removeReplacedPod removes the pod that a workload replaces, and returns a function that restores it.
func (s *Simulator) removeReplacedPod(w Workload) (undo func()) {
	old := s.residents[w.Replaces]
	if old == nil || w.Surge {
		return func() {}
	}
	s.unbind(old)
	return func() { s.bind(old) }
}
