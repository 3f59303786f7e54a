package schedule

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/utils/ptr"
)

// shape is what a pod means to the pods that come after it.
type shape struct {
	pod       *corev1.Pod
	namespace string
	demands   []demand
	repels    []*existingAntiAffinity
	// among says, by number, which of the podIndex's selections it belongs to.
	among []bool
	// rules are worked out only for a pod that wants a node.
	rules *rules
	// alike are the pods with the labels of a companion.
	alike *peers
}

// rules is what a pod asks of its node.
type rules struct {
	reach                  *nodeFilter
	affinity, antiAffinity []term
	// spread has an entry for each of the pod's constraints, hard or soft.
	spread []term
	// soft are the numbers of the soft constraints.
	soft  []int
	bound []*volume
}

func affinityOf(pod *corev1.Pod) (corev1.NodeAffinity, corev1.PodAffinity, corev1.PodAntiAffinity) {
	a := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	return ptr.Deref(a.NodeAffinity, corev1.NodeAffinity{}), ptr.Deref(a.PodAffinity,
		corev1.PodAffinity{}), ptr.Deref(a.PodAntiAffinity, corev1.PodAntiAffinity{})
}

func (s *Simulator) shapeIn(namespace string, pod *corev1.Pod) *shape {
	sh := &shape{pod: pod, namespace: namespace, demands: s.demands(pod)}
	_, _, anti := affinityOf(pod)
	for _, t := range anti.RequiredDuringSchedulingIgnoredDuringExecution {
		if p := peersOfTerm(t, pod, namespace); p.covers(s.namespace) {
			sh.repels = append(sh.repels,
				s.podIndex.antiAffinityOf(term{s.podIndex.track(p), s.nodes.topology(t.TopologyKey)}))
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
			terms = append(terms, term{
				s.podIndex.track(peersOfTerm(t, pod, s.namespace)), s.nodes.topology(t.TopologyKey),
			})
		}
		return terms
	}
	_, together, apart := affinityOf(pod)
	sh.rules = &rules{
		reach:        s.nodeFilterOf(pod),
		affinity:     terms(together.RequiredDuringSchedulingIgnoredDuringExecution),
		antiAffinity: terms(apart.RequiredDuringSchedulingIgnoredDuringExecution),
		bound:        s.volumes.boundTo(pod),
	}
	for i, c := range pod.Spec.TopologySpreadConstraints {
		if !isHard(&c) {
			sh.rules.soft = append(sh.rules.soft, i)
		}
		selector := withOwnLabels(selectorOf(c.LabelSelector), pod, c.MatchLabelKeys, selection.In)
		p := s.podIndex.track(peers{
			selector: selector, namespaces: []string{s.namespace}, namespaceSelector: labels.Nothing(),
		})
		sh.rules.spread = append(sh.rules.spread, term{p, s.nodes.topology(c.TopologyKey)})
	}
	s.shapes[pod] = sh
	return sh
}

func isHard(c *corev1.TopologySpreadConstraint) bool {
	return c.WhenUnsatisfiable == corev1.DoNotSchedule
}
