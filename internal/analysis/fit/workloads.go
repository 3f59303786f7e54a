package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Rook makes the mons, then the mgrs, then the prepare jobs. A job's daemon comes one stage after it.
var stages = map[daemon.Kind]int{
	daemon.Mon: 0, daemon.MonArbiter: 0, daemon.Mgr: 2, daemon.OSDPrepare: 3, daemon.OSD: 4,
}

// stageOf returns when Rook creates a pod. Services come with the OSDs, or after them if the OSDs would preempt them
// anyway.
func (m *ClusterModel) stageOf(pod rook.Pod) int {
	if stage, early := stages[pod.Daemon]; early {
		return stage
	}
	if m.preemptibleByOSD(pod) {
		return stages[daemon.OSD] + 1
	}
	return stages[daemon.OSD]
}

// batch has the pods that need a node, and what each was made from.
type batch struct {
	model     *ClusterModel
	workloads []schedule.Workload
	origins   map[*corev1.Pod]origin
	groups    map[string]*group
	// unseen are the pods whose affinity to other pods had to be left out.
	unseen     []rook.Pod
	companions []schedule.Companion
	// continued are the model's provisioning daemons that have a workload.
	continued map[*corev1.Pod]bool
}

// origin is what a pod in the simulation was made from.
type origin struct {
	// template has the pod's pin to a host or zone.
	template rook.Pod
	// instance is nil for a new daemon.
	instance *rook.Instance
}

// group is the pods that one finding is about: the new or the existing ones of a daemon or of a device set.
type group struct {
	daemon daemon.Kind
	// name is as in "osd (device set data)".
	name     string
	existing bool
	// total counts the new and the existing ones together.
	total int
}

func (m *ClusterModel) newBatch() *batch {
	b := &batch{
		model: m, origins: map[*corev1.Pod]origin{}, groups: map[string]*group{}, continued: map[*corev1.Pod]bool{},
	}
	for _, pod := range m.Predictor.Pods() {
		if pod.Daemon.PerNode() {
			b.companions = append(b.companions,
				schedule.Companion{Group: b.groupOf(pod, false), Pod: b.object(pod, nil)})
		}
	}
	return b
}

func (b *batch) groupOf(pod rook.Pod, existing bool) string {
	name := b.model.nameOf(pod)
	key := name
	if existing {
		key += ", existing"
	}
	if b.groups[key] == nil {
		b.groups[key] = &group{daemon: pod.Daemon, name: name, existing: existing}
		for _, other := range b.model.Predictor.Pods() {
			if other.Daemon == pod.Daemon && b.model.nameOf(other) == name {
				b.groups[key].total += other.Count
			}
		}
	}
	return key
}

// object makes the pod of a new daemon, or the next pod of an existing one.
func (b *batch) object(template rook.Pod, instance *rook.Instance) *corev1.Pod {
	pod := template.Object(b.model.Namespace(), string(template.Daemon))
	if instance != nil {
		pod.Name = instance.Pod.Name
		pod.Labels = labels.Merge(instance.Pod.Labels, pod.Labels)
		pod.Spec.Volumes = instance.Pod.Spec.Volumes
	}
	b.register(pod, origin{template, instance})
	return pod
}

func (b *batch) register(pod *corev1.Pod, from origin) {
	b.origins[pod] = from
	if !b.model.observed.AllPods && dropAffinity(pod, func(selector labels.Selector) bool {
		return !b.model.selectsCeph(selector) && !b.model.selectsOther(selector)
	}) {
		b.unseen = append(b.unseen, from.template)
	}
}

// dropAffinity takes required pod affinity terms out of a pod, and leaves alone the memory that it shares.
func dropAffinity(pod *corev1.Pod, unwanted func(labels.Selector) bool) (dropped bool) {
	affinity := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	terms := ptr.Deref(affinity.PodAffinity, corev1.PodAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution
	kept := slices.DeleteFunc(slices.Clone(terms), func(t corev1.PodAffinityTerm) bool {
		selector, err := metav1.LabelSelectorAsSelector(t.LabelSelector)
		return err == nil && t.LabelSelector != nil && unwanted(selector)
	})
	if len(kept) < len(terms) {
		affinity.PodAffinity = affinity.PodAffinity.DeepCopy()
		affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution, pod.Spec.Affinity = kept, &affinity
	}
	return len(kept) < len(terms)
}

func (m *ClusterModel) selectsCeph(selector labels.Selector) bool {
	return slices.ContainsFunc(m.Predictor.Pods(), func(pod rook.Pod) bool {
		return selector.Matches(labels.Set(pod.Labels))
	}) ||
		slices.ContainsFunc(m.Instances, func(i rook.Instance) bool {
			return selector.Matches(labels.Set(i.Pod.Labels))
		})
}

func (m *ClusterModel) selectsOther(selector labels.Selector) bool {
	return slices.ContainsFunc(m.others, func(pod corev1.Pod) bool { return selector.Matches(labels.Set(pod.Labels)) })
}

func (b *batch) add(template rook.Pod, w schedule.Workload) {
	if rook.TriggersNodePods(template.Daemon) {
		w.Companions = b.companions
	}
	b.workloads = append(b.workloads, w)
}

// next is the workload of an existing daemon's next pod, if Rook makes one from the subject.
func (b *batch) next(i *rook.Instance) (schedule.Workload, bool) {
	template, found := b.model.Predictor.For(*i)
	if !found || i.Daemon.PerNode() {
		return schedule.Workload{}, false
	}
	return schedule.Workload{
		Group:    b.groupOf(template, true),
		Pod:      b.object(template, i),
		Count:    1,
		Stage:    b.model.stageOf(template),
		Replaces: i.Pod.Name,
	}, true
}

func (b *batch) addExisting(i *rook.Instance, surge bool) {
	if w, found := b.next(i); found {
		w.Surge = surge
		b.add(b.origins[w.Pod].template, w)
	}
}

func (b *batch) size() (pods int) {
	for _, w := range b.workloads {
		pods += w.Count
	}
	return pods
}
