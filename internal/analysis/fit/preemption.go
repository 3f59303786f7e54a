package fit

import (
	"fmt"
	"maps"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/text"
)

// The two classes that every cluster has. The value of any other is taken for that of an ordinary pod.
var priorities = map[string]int32{"system-node-critical": 2_000_001_000, "system-cluster-critical": 2_000_000_000}

func preemptibleBelow(priority int32) func(*corev1.Pod) bool {
	return func(pod *corev1.Pod) bool {
		_, ceph := rook.KindOf(pod.Labels)
		return !ceph && ptr.Deref(pod.Spec.Priority, priorities[pod.Spec.PriorityClassName]) < priority
	}
}

// lowestPriority is that below which the scheduler evicts a pod for any of the daemons.
func (m *ClusterModel) lowestPriority() int32 {
	lowest := int32(math.MaxInt32)
	for _, pod := range m.Predictor.Pods() {
		if slices.Contains(rook.LongLived, pod.Daemon) && !pod.Daemon.PerNode() {
			lowest = min(lowest, priorities[pod.PriorityClass])
		}
	}
	return lowest
}

func (m *ClusterModel) osdPriority() int32 {
	pods := m.Predictor.Pods()
	if i := slices.IndexFunc(pods, func(pod rook.Pod) bool { return pod.Daemon == daemon.OSD }); i >= 0 {
		return priorities[pods[i].PriorityClass]
	}
	return 0
}

// preemptibleByOSD reports whether the scheduler would evict this daemon for an OSD.
func (m *ClusterModel) preemptibleByOSD(pod rook.Pod) bool {
	return !pod.Daemon.PerNode() && priorities[pod.PriorityClass] < m.osdPriority()
}

// withEvictions reports the pods that fit only by preempting others. If Ceph's own services are preempted, it returns
// the batch in which those are scheduled again.
func (b *batch) withEvictions(result schedule.Result) (*batch, schedule.Result, finding.List) {
	s := b.model
	anyBelow := func(priority int32) bool {
		return slices.ContainsFunc(s.others, func(pod corev1.Pod) bool { return preemptibleBelow(priority)(&pod) })
	}
	var found finding.List
	if len(b.workloads) > 0 && anyBelow(s.lowestPriority()) {
		found = b.evictions(s.simulator(math.MinInt32).Solve(b.workloads), result)
	}
	// A service cannot preempt a pod of the same priority.
	if result.Verdict() != schedule.Pending ||
		slices.ContainsFunc(slices.Collect(maps.Values(result.Groups)), func(short schedule.Shortfall) bool {
			return short.Least > 0 && s.preemptibleByOSD(b.origins[short.Refusal.Pod].template)
		}) {
		return b, result, found
	}
	cleared := s.clone()
	lifted := anyBelow(s.osdPriority())
	cleared.Instances = slices.Clone(s.Instances)
	for n, i := range s.Instances {
		if template, known := s.Predictor.Template(i); known && i.Node() != "" && s.preemptibleByOSD(template) {
			cleared.Instances[n].Pod, lifted = new(*i.Pod), true
			cleared.Instances[n].Pod.Spec.NodeName = ""
		}
	}
	if !lifted {
		return b, result, found
	}
	again, _ := cleared.podsToSchedule()
	// Only evictions that leave everything with a node count, or a service that is not in the way would be blamed.
	if better := cleared.simulator(s.osdPriority()).Solve(again.workloads); better.Least == 0 {
		if evictions := b.evictions(result, better); len(evictions) > 0 {
			return again, better, append(found, evictions...)
		}
	}
	return b, result, found
}

func (b *batch) evictions(without, with schedule.Result) finding.List {
	var found finding.List
	for key, short := range without.Groups {
		if g := b.groups[key]; short.Least > with.Groups[key].Most && !g.daemon.PerNode() {
			headline := fmt.Sprintf("%s can schedule %s only after the scheduler preempts pods of lower priority",
				g.name, text.Count(short.Least, "more pod"))
			found = append(found,
				b.explain(short.Refusal.Pod, short.Refusal.Nodes).finding(finding.Warning, finding.WouldPreempt,
					headline).For(g.daemon))
		}
	}
	return found
}
