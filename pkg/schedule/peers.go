package schedule

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// placedPod is a pod on a node.
type placedPod struct {
	*shape
	node    int
	volumes []*volume
	bound   bool
}

// podIndex is the pods on the nodes, sorted by the selectors that rules ask about.
type podIndex struct {
	pods           []*placedPod
	selections     []*peers
	byIdentity     map[string]*peers
	antiAffinities []*existingAntiAffinity
	// changes counts arrivals and departures, so that a refused pod is tried again only after one.
	changes int
}

// peers is the pods that a selector matches.
type peers struct {
	number     int
	selector   labels.Selector
	namespaces []string
	// namespaceSelector is compared with the label with a namespace's name; its other labels are unknown.
	namespaceSelector labels.Selector
	members           []*placedPod
}

// term is a required pod affinity or anti-affinity.
type term struct {
	peers *peers
	topo  *topology
}

// existingAntiAffinity is an anti-affinity term and the pods that have it. It keeps their peers away, too.
type existingAntiAffinity struct {
	term
	holders []*placedPod
}

func (p *peers) covers(namespace string) bool {
	return slices.Contains(p.namespaces, namespace) ||
		p.namespaceSelector.Matches(labels.Set{corev1.LabelMetadataName: namespace})
}

// selectorOf gives a selector that matches nothing for one that the API server would refuse.
func selectorOf(written *metav1.LabelSelector) labels.Selector {
	selector, err := metav1.LabelSelectorAsSelector(written)
	if err != nil {
		return labels.Nothing()
	}
	return selector
}

// withOwnLabels adds what matchLabelKeys or mismatchLabelKeys stand for on this pod.
func withOwnLabels(
	selector labels.Selector, pod *corev1.Pod, keys []string, operator selection.Operator,
) labels.Selector {
	for _, key := range keys {
		if value, has := pod.Labels[key]; has {
			if r, err := labels.NewRequirement(key, operator, []string{value}); err == nil {
				selector = selector.Add(*r)
			}
		}
	}
	return selector
}

func peersOfTerm(t corev1.PodAffinityTerm, pod *corev1.Pod, namespace string) peers {
	selector := withOwnLabels(selectorOf(t.LabelSelector), pod, t.MatchLabelKeys, selection.In)
	p := peers{
		selector:   withOwnLabels(selector, pod, t.MismatchLabelKeys, selection.NotIn),
		namespaces: t.Namespaces, namespaceSelector: selectorOf(t.NamespaceSelector),
	}
	if len(t.Namespaces) == 0 && t.NamespaceSelector == nil {
		p.namespaces = []string{namespace}
	}
	return p
}

// track returns the one shared list of these peers, and keeps it up to date from now on.
func (x *podIndex) track(wanted peers) *peers {
	id := identity(wanted.selector.String(), wanted.selector.Empty(), wanted.namespaces,
		wanted.namespaceSelector.String(), wanted.namespaceSelector.Empty())
	if known := x.byIdentity[id]; known != nil {
		return known
	}
	if x.byIdentity == nil {
		x.byIdentity = map[string]*peers{}
	}
	p := &wanted
	p.number, x.selections, x.byIdentity[id] = len(x.selections), append(x.selections, p), p
	for _, o := range x.pods {
		if x.among(o.shape, p) {
			p.members = append(p.members, o)
		}
	}
	return p
}

func (x *podIndex) among(sh *shape, p *peers) bool {
	if p.number >= len(sh.among) {
		x.classify(sh)
	}
	return sh.among[p.number]
}

func (x *podIndex) classify(sh *shape) {
	for _, next := range x.selections[len(sh.among):] {
		sh.among = append(sh.among, next.covers(sh.namespace) && next.selector.Matches(labels.Set(sh.pod.Labels)))
	}
}

func (x *podIndex) antiAffinityOf(t term) *existingAntiAffinity {
	i := slices.IndexFunc(x.antiAffinities, func(r *existingAntiAffinity) bool { return r.term == t })
	if i < 0 {
		i = len(x.antiAffinities)
		x.antiAffinities = append(x.antiAffinities, &existingAntiAffinity{term: t})
	}
	return x.antiAffinities[i]
}

func (s *Simulator) bind(o *placedPod)   { s.move(o, true) }
func (s *Simulator) unbind(o *placedPod) { s.move(o, false) }

func (s *Simulator) move(o *placedPod, arrives bool) {
	c := &s.podIndex
	o.bound, c.pods = arrives, o.update(c.pods, arrives)
	c.changes++
	for _, p := range c.selections {
		if c.among(o.shape, p) {
			p.members = o.update(p.members, arrives)
		}
	}
	for _, r := range o.repels {
		r.holders = o.update(r.holders, arrives)
	}
	for _, d := range o.demands {
		if arrives {
			d.used[o.node] += d.amount
		} else {
			d.used[o.node] -= d.amount
		}
	}
}

// update looks from the end, since the last to come are the first to go.
func (p *placedPod) update(list []*placedPod, arrives bool) []*placedPod {
	if arrives {
		return append(list, p)
	}
	i := len(list) - 1
	for list[i] != p {
		i--
	}
	return append(list[:i], list[i+1:]...)
}
