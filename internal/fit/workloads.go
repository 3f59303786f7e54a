package fit

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Rook makes the mons, then the mgrs, then the prepare jobs. A job's daemon comes one stage after it.
var stages = map[daemon.Kind]int{daemon.Mon: 0, daemon.MonArbiter: 0, daemon.Mgr: 2, daemon.OSDPrepare: 3, daemon.OSD: 4}

// stageOf has the services come with the OSDs, or after them if the OSDs would evict them anyway.
func (s *Site) stageOf(pod rook.Pod) int {
	if stage, early := stages[pod.Daemon]; early {
		return stage
	}
	if s.outranked(pod) {
		return stages[daemon.OSD] + 1
	}
	return stages[daemon.OSD]
}

// batch is the pods that want a node, and what each stands for.
type batch struct {
	site      *Site
	workloads []schedule.Workload
	origins   map[*corev1.Pod]origin
	groups    map[string]*group
	// unseen are the pods whose affinity to other pods had to be left out.
	unseen     []rook.Pod
	companions []schedule.Companion
	// continued are the site's half-made daemons that have a workload.
	continued map[*corev1.Pod]bool
}

// origin is what a pod in the simulation was made from.
type origin struct {
	// template has the pod's tie to a host or zone.
	template rook.Pod
	// instance is nil for a new daemon.
	instance *rook.Instance
}

// group is the pods that one finding is about: the new or the existing ones of a daemon or of a device set.
type group struct {
	daemon daemon.Kind
	// name is as in "osd of data".
	name     string
	existing bool
	// total counts the new and the existing ones together.
	total int
}

func (s *Site) newBatch() *batch {
	b := &batch{site: s, origins: map[*corev1.Pod]origin{}, groups: map[string]*group{}, continued: map[*corev1.Pod]bool{}}
	for _, pod := range s.Predictor.Pods() {
		if pod.Daemon.PerNode() {
			b.companions = append(b.companions, schedule.Companion{Group: b.groupOf(pod, false), Pod: b.object(pod, nil)})
		}
	}
	return b
}

// deviceSet returns the set of the spec that a pod belongs to, and its number.
func (s *Site) deviceSet(pod rook.Pod) (*ocsv1.StorageDeviceSet, int) {
	for i := range s.Cluster.Spec.StorageDeviceSets {
		set := &s.Cluster.Spec.StorageDeviceSets[i]
		if at := strings.LastIndex(pod.Set, "-"); s.fromSpec() && at >= 0 && pod.Set[:at] == set.Name {
			return set, i
		}
	}
	return nil, -1
}

// SetName is the name of a pod's device set as its user wrote it.
func (s *Site) SetName(pod rook.Pod) string {
	if set, _ := s.deviceSet(pod); set != nil {
		return set.Name
	}
	return pod.Set
}

// keyOf is the field under which a pod's own rules go.
func (s *Site) keyOf(pod rook.Pod) string {
	if !s.fromSpec() {
		if written := rook.Placements(s.Subject, pod); len(written) > 0 {
			return written[0].Field
		}
		return ""
	}
	if _, i := s.deviceSet(pod); i >= 0 {
		return spec.SetPath(i).String()
	}
	return spec.Path().Child("placement", string(placementKey(pod.Daemon))).String()
}

func placementKey(kind daemon.Kind) ocsv1.PlacementKey {
	switch kind {
	case daemon.MonArbiter, daemon.MonArbiterCanary:
		return ocsv1.KeyArbiter
	case daemon.MonCanary:
		return ocsv1.KeyMon
	case daemon.OSDPrepare:
		return ocsv1.KeyOSD
	default:
		return ocsv1.PlacementKey(kind)
	}
}

func (s *Site) nameOf(pod rook.Pod) string {
	_, early := stages[pod.Daemon]
	switch set := s.SetName(pod); {
	case set != "":
		return string(pod.Daemon) + " of " + set
	case s.PlainRook && !early && pod.Owner() != "":
		return string(pod.Daemon) + " of " + pod.Owner()
	default:
		return string(pod.Daemon)
	}
}

func (b *batch) groupOf(pod rook.Pod, existing bool) string {
	name := b.site.nameOf(pod)
	key := name
	if existing {
		key += ", existing"
	}
	if b.groups[key] == nil {
		b.groups[key] = &group{daemon: pod.Daemon, name: name, existing: existing}
		for _, other := range b.site.Predictor.Pods() {
			if other.Daemon == pod.Daemon && b.site.nameOf(other) == name {
				b.groups[key].total += other.Count
			}
		}
	}
	return key
}

// object makes the pod of a new daemon, or the next pod of an existing one.
func (b *batch) object(template rook.Pod, instance *rook.Instance) *corev1.Pod {
	pod := template.Object(b.site.Namespace(), string(template.Daemon))
	if instance != nil {
		pod.Name, pod.Labels, pod.Spec.Volumes = instance.Pod.Name, labels.Merge(instance.Pod.Labels, pod.Labels), instance.Pod.Spec.Volumes
	}
	b.register(pod, origin{template, instance})
	return pod
}

func (b *batch) register(pod *corev1.Pod, from origin) {
	b.origins[pod] = from
	if !b.site.snapshot.AllPods && dropAffinity(pod, func(selector labels.Selector) bool {
		return !b.site.selectsCeph(selector) && !b.site.selectsOther(selector)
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

func (s *Site) selectsCeph(selector labels.Selector) bool {
	return slices.ContainsFunc(s.Predictor.Pods(), func(pod rook.Pod) bool { return selector.Matches(labels.Set(pod.Labels)) }) ||
		slices.ContainsFunc(s.Instances, func(i rook.Instance) bool { return selector.Matches(labels.Set(i.Pod.Labels)) })
}

func (s *Site) selectsOther(selector labels.Selector) bool {
	return slices.ContainsFunc(s.others, func(pod corev1.Pod) bool { return selector.Matches(labels.Set(pod.Labels)) })
}

func (b *batch) add(template rook.Pod, w schedule.Workload) {
	if rook.BringsNodePods(template.Daemon) {
		w.Companions = b.companions
	}
	b.workloads = append(b.workloads, w)
}

// next is the workload of an existing daemon's next pod, if Rook makes one from the subject.
func (b *batch) next(i *rook.Instance) (schedule.Workload, bool) {
	template, found := b.site.Predictor.For(*i)
	if !found || i.Daemon.PerNode() {
		return schedule.Workload{}, false
	}
	return schedule.Workload{Group: b.groupOf(template, true), Pod: b.object(template, i), Count: 1, Stage: b.site.stageOf(template), Replaces: i.Pod.Name}, true
}

func (b *batch) addExisting(i *rook.Instance, surge bool) {
	if w, found := b.next(i); found {
		w.Surge = surge
		b.add(b.origins[w.Pod].template, w)
	}
}

// addNew adds the daemons that Rook has yet to make.
func (b *batch) addNew() {
	s := b.site
	type kind struct {
		daemon           daemon.Kind
		set, owner, zone string
	}
	have := map[kind]int{}
	for _, i := range s.Instances {
		if template, found := s.Predictor.Template(i); found {
			have[kind{i.Daemon, template.Set, template.Owner(), template.Labels[rook.LabelMonZone]}]++
		}
	}
	add := func(template rook.Pod, wanted int) {
		k := kind{template.Daemon, template.Set, template.Owner(), template.Labels[rook.LabelMonZone]}
		if missing := wanted - have[k]; missing > 0 {
			b.addReplicas(template, missing)
		}
		have[k] = max(have[k]-wanted, 0)
	}
	for _, template := range s.Templates() {
		switch template.Daemon {
		case daemon.OSDPrepare:
		case daemon.Mon:
			for _, zone := range rook.MonZones(s.Subject.Cluster()) {
				zoned, _ := s.Predictor.Find(daemon.Mon, "", "", zone)
				add(zoned, 1)
			}
		default:
			add(template, template.Count)
		}
	}
}

var jobs = map[daemon.Kind]daemon.Kind{daemon.OSD: daemon.OSDPrepare, daemon.Mon: daemon.MonCanary, daemon.MonArbiter: daemon.MonArbiterCanary}

// addReplicas lets the daemons that are half made keep their volumes.
func (b *batch) addReplicas(template rook.Pod, count int) {
	for _, job := range b.site.halfMade {
		same := func(label string) bool { return job.Labels[label] == template.Labels[label] }
		if count > 0 && !b.continued[job] && job.Labels[rook.LabelApp] == rook.App(jobs[template.Daemon]) && same(rook.LabelDeviceSet) && same(rook.LabelMonZone) {
			b.continued[job], count = true, count-1
			b.add(template, b.newReplicas(template, 1, job.Spec.Volumes))
		}
	}
	if count > 0 {
		b.add(template, b.newReplicas(template, count, nil))
	}
}

// newReplicas make their own claims, unless they are given volumes.
func (b *batch) newReplicas(template rook.Pod, count int, volumes []corev1.Volume) schedule.Workload {
	w := schedule.Workload{Group: b.groupOf(template, false), Count: count, Stage: b.site.stageOf(template)}
	if volumes == nil {
		w.Claims = template.Claims
	}
	object := func(from rook.Pod) *corev1.Pod {
		pod := b.object(from, nil)
		pod.Spec.Volumes = volumes
		return pod
	}
	// A mon that is not pinned has the rules of its canary, and need not wait for one.
	job, found := b.site.jobOf(template)
	if !found || template.Daemon.IsMon() && !template.Pinned {
		w.Pod = object(template)
		return w
	}
	tied := map[rook.Label]*corev1.Pod{}
	w.Pod, w.Stage = object(job), b.site.stageOf(job)
	w.Then = func(node *corev1.Node) *corev1.Pod {
		tie := template.TieOn(node.Labels)
		if tied[tie] == nil {
			tied[tie] = object(template.Tied(tie))
		}
		return tied[tie]
	}
	return w
}

// jobOf returns the pod that chooses a daemon's node. A canary goes by the name of its mon.
func (s *Site) jobOf(template rook.Pod) (rook.Pod, bool) {
	job, found := s.Predictor.Find(jobs[template.Daemon], template.Set, "", template.Labels[rook.LabelMonZone])
	if template.Daemon.IsMon() {
		job.Daemon = template.Daemon
	}
	return job, found
}

// addReplacement adds the canary of a mon that takes another's place.
func (b *batch) addReplacement(i *rook.Instance, template rook.Pod, surge bool) {
	canary, _ := b.site.jobOf(template)
	pod := b.object(canary, i)
	pod.Spec.Volumes = nil
	b.add(template, schedule.Workload{Group: b.groupOf(template, true), Pod: pod, Count: 1, Claims: template.Claims, Replaces: i.Pod.Name, Surge: surge})
}

func (b *batch) size() (pods int) {
	for _, w := range b.workloads {
		pods += w.Count
	}
	return pods
}
