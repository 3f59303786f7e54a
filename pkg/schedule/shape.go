package schedule

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
)

// shape is what a pod means to the pods that come after it.
type shape struct {
	pod       *corev1.Pod
	namespace string
	demands   []demand
	repels    []*repulsion
	// among says, by number, which of the crowd's selections it belongs to.
	among []bool
	// rules are worked out only for a pod that wants a node.
	rules *rules
	// alike are the pods with the labels of a companion.
	alike *peers
}

// rules is what a pod asks of its node.
type rules struct {
	reach                  *reach
	affinity, antiAffinity []term
	// spread has an entry for each of the pod's constraints, hard or soft.
	spread []term
	// soft are the numbers of the soft constraints.
	soft  []int
	bound []*volume
}

// reach is the part of the rules that no other pod bears on. Pods with the same node rules share one.
type reach struct {
	usable []int
	// counted has, for each hard spread constraint, the nodes whose pods count and the domains that those make up.
	counted []*nodeSet
	domains [][]int
	// wayward says that something else may outweigh a soft spread constraint.
	wayward bool
}

var cordon = corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}

func affinityOf(pod *corev1.Pod) (corev1.NodeAffinity, corev1.PodAffinity, corev1.PodAntiAffinity) {
	a := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	return ptr.Deref(a.NodeAffinity, corev1.NodeAffinity{}), ptr.Deref(a.PodAffinity, corev1.PodAffinity{}), ptr.Deref(a.PodAntiAffinity, corev1.PodAntiAffinity{})
}

func (s *Simulator) shapeIn(namespace string, pod *corev1.Pod) *shape {
	sh := &shape{pod: pod, namespace: namespace, demands: s.demands(pod)}
	_, _, anti := affinityOf(pod)
	for _, t := range anti.RequiredDuringSchedulingIgnoredDuringExecution {
		if p := peersOfTerm(t, pod, namespace); p.covers(s.namespace) {
			sh.repels = append(sh.repels, s.crowd.repulsion(term{s.crowd.track(p), s.nodes.topology(t.TopologyKey)}))
		}
	}
	return sh
}

// shapeOf is for a pod that wants a node.
func (s *Simulator) shapeOf(pod *corev1.Pod) *shape {
	if known := s.shapes[pod]; known != nil {
		return known
	}
	sh := s.shapeIn(s.namespace, pod)
	terms := func(written []corev1.PodAffinityTerm) (terms []term) {
		for _, t := range written {
			terms = append(terms, term{s.crowd.track(peersOfTerm(t, pod, s.namespace)), s.nodes.topology(t.TopologyKey)})
		}
		return terms
	}
	_, together, apart := affinityOf(pod)
	sh.rules = &rules{
		reach:        s.reachOf(pod),
		affinity:     terms(together.RequiredDuringSchedulingIgnoredDuringExecution),
		antiAffinity: terms(apart.RequiredDuringSchedulingIgnoredDuringExecution),
		bound:        s.volumes.boundTo(pod),
	}
	for i, c := range pod.Spec.TopologySpreadConstraints {
		if !isHard(&c) {
			sh.rules.soft = append(sh.rules.soft, i)
		}
		selector := withOwnLabels(selectorOf(c.LabelSelector), pod, c.MatchLabelKeys, selection.In)
		p := s.crowd.track(peers{selector: selector, namespaces: []string{s.namespace}, namespaceSelector: labels.Nothing()})
		sh.rules.spread = append(sh.rules.spread, term{p, s.nodes.topology(c.TopologyKey)})
	}
	s.shapes[pod] = sh
	return sh
}

func isHard(c *corev1.TopologySpreadConstraint) bool {
	return c.WhenUnsatisfiable == corev1.DoNotSchedule
}

func (s *Simulator) reachOf(pod *corev1.Pod) *reach {
	spec := &pod.Spec
	id := identity(spec.NodeSelector, spec.Affinity, spec.Tolerations, spec.TopologySpreadConstraints)
	if known := s.reaches[id]; known != nil {
		return known
	}
	nodeAffinity, together, apart := affinityOf(pod)
	selected := s.nodes.matching(spec.NodeSelector, nodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution)
	tolerable := func(node int) bool {
		return len(untolerated(pod, s.nodes.list[node], corev1.TaintEffectNoSchedule, corev1.TaintEffectNoExecute)) == 0
	}
	// A node that lacks the label of one hard constraint is out for all of them.
	labelled := func(node int) bool { return missingSpreadLabel(pod, s.nodes.list[node]) < 0 }

	r := &reach{usable: selected.where(func(node int) bool { return tolerable(node) && labelled(node) && !cordoned(pod, s.nodes.list[node]) }).list}
	r.wayward = len(nodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution)+len(together.PreferredDuringSchedulingIgnoredDuringExecution)+
		len(apart.PreferredDuringSchedulingIgnoredDuringExecution) > 0 ||
		slices.ContainsFunc(r.usable, func(node int) bool {
			return len(untolerated(pod, s.nodes.list[node], corev1.TaintEffectPreferNoSchedule)) > 0
		})
	for _, c := range spec.TopologySpreadConstraints {
		counted := selected
		if !isHard(&c) {
			counted = &nodeSet{}
		} else if ptr.Deref(c.NodeAffinityPolicy, "") == corev1.NodeInclusionPolicyIgnore {
			counted = s.nodes.all
		}
		ignoresTaints := ptr.Deref(c.NodeTaintsPolicy, "") != corev1.NodeInclusionPolicyHonor
		counted = counted.where(func(node int) bool { return labelled(node) && (ignoresTaints || tolerable(node)) })
		var domains []int
		for _, node := range counted.list {
			domains = append(domains, s.nodes.topology(c.TopologyKey).domain[node])
		}
		slices.Sort(domains)
		r.counted, r.domains = append(r.counted, counted), append(r.domains, slices.Compact(domains))
	}
	s.reaches[id] = r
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
