package schedule

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/nodeindex"
)

// nodeFilter is the result of the rules that do not depend on other pods. Pods with the same node rules share one.
type nodeFilter struct {
	usable []int
	// counted has, for each hard spread constraint, the nodes whose pods count and the domains that those make up.
	counted []*nodeSet
	domains [][]int
	// hasOtherPreferences says that something else may outweigh a soft spread constraint.
	hasOtherPreferences bool
}

var cordon = corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}

// nodeFilterOf uses which of the nodes' taints a pod tolerates, so that a toleration of any other makes no difference.
func (s *Simulator) nodeFilterOf(pod *corev1.Pod) *nodeFilter {
	nodeAffinity, together, apart := affinityOf(pod)
	required := nodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	prefers := len(nodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution)+
		len(together.PreferredDuringSchedulingIgnoredDuringExecution)+
		len(apart.PreferredDuringSchedulingIgnoredDuringExecution) > 0
	var tolerated []int
	for i := range s.nodes.taints {
		if tolerates(pod, &s.nodes.taints[i]) {
			tolerated = append(tolerated, i)
		}
	}
	spread := slices.Clone(pod.Spec.TopologySpreadConstraints)
	for i := range spread {
		spread[i].LabelSelector = nil
	}
	id := identity(pod.Spec.NodeSelector, required, prefers, tolerated, spread)
	if s.reaches[id] == nil {
		selected := s.nodes.matching(pod.Spec.NodeSelector, required)
		s.reaches[id] = shared(s.nodes, selected.list, nodeindex.NewQuery("reach", id), func() *nodeFilter {
			return s.nodes.newNodeFilter(selected, pod, prefers)
		})
	}
	return s.reaches[id]
}

func (t *nodeTable) newNodeFilter(selected *nodeSet, pod *corev1.Pod, prefers bool) *nodeFilter {
	tolerable := func(node int) bool {
		return len(untolerated(pod, t.list[node], corev1.TaintEffectNoSchedule, corev1.TaintEffectNoExecute)) == 0
	}
	// A node that lacks the label of one hard constraint is out for all of them.
	labelled := func(node int) bool { return missingSpreadLabel(pod, t.list[node]) < 0 }

	r := &nodeFilter{usable: selected.where(func(node int) bool {
		return tolerable(node) && labelled(node) && !cordoned(pod, t.list[node])
	}).list}
	r.hasOtherPreferences = prefers || slices.ContainsFunc(r.usable, func(node int) bool {
		return len(untolerated(pod, t.list[node], corev1.TaintEffectPreferNoSchedule)) > 0
	})
	for _, c := range pod.Spec.TopologySpreadConstraints {
		counted := selected
		if !isHard(&c) {
			counted = &nodeSet{}
		} else if ptr.Deref(c.NodeAffinityPolicy, "") == corev1.NodeInclusionPolicyIgnore {
			counted = t.all
		}
		ignoresTaints := ptr.Deref(c.NodeTaintsPolicy, "") != corev1.NodeInclusionPolicyHonor
		counted = counted.where(func(node int) bool { return labelled(node) && (ignoresTaints || tolerable(node)) })
		var domains []int
		for _, node := range counted.list {
			domains = append(domains, t.topology(c.TopologyKey).domain[node])
		}
		slices.Sort(domains)
		r.counted = append(r.counted, counted)
		r.domains = append(r.domains, slices.Clone(slices.Compact(domains)))
	}
	return r
}

func tolerates(pod *corev1.Pod, taint *corev1.Taint) bool {
	// A pod can have the operators Lt and Gt only where the scheduler knows them.
	return helpers.TolerationsTolerateTaint(klog.Logger{}, pod.Spec.Tolerations, taint, true)
}

func untolerated(pod *corev1.Pod, node *corev1.Node, effects ...corev1.TaintEffect) []corev1.Taint {
	var taints []corev1.Taint
	for _, taint := range node.Spec.Taints {
		if slices.Contains(effects, taint.Effect) && !tolerates(pod, &taint) {
			taints = append(taints, corev1.Taint{Key: taint.Key, Value: taint.Value, Effect: taint.Effect})
		}
	}
	return taints
}

func cordoned(pod *corev1.Pod, node *corev1.Node) bool {
	return node.Spec.Unschedulable && !tolerates(pod, &cordon)
}

// missingSpreadLabel returns the number of the first hard constraint whose label the node lacks, or -1.
func missingSpreadLabel(pod *corev1.Pod, node *corev1.Node) int {
	return slices.IndexFunc(pod.Spec.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) bool {
		_, has := node.Labels[c.TopologyKey]
		return isHard(&c) && !has
	})
}
