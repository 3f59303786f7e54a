package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/finding"
)

// The taints by which Kubernetes says that a node is down, and the one for a cordon.
var (
	downTaints    = []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable, corev1.TaintNodeOutOfService}
	passingTaints = append([]string{corev1.TaintNodeUnschedulable}, downTaints...)
)

func hasTaint(node *corev1.Node, keys []string) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return slices.Contains(keys, t.Key) })
}

// Strands returns the WouldStrand findings of an edit, on the nodes as they are and as they will be once those that are down or
// cordoned are back. Without the second, an edit that shuts a daemon out of its node would pass for harmless during each reboot.
func (s *Site) Strands() finding.List {
	if s.NodesUnknown || !s.Established() {
		return nil
	}
	now := s.clone()
	now.Instances = slices.Clone(s.Instances)
	for n, i := range now.Instances {
		// A daemon on a dead node has nothing to lose by a restart.
		if node := s.nodes[i.Node()]; i.Node() != "" && (node == nil || hasTaint(node, downTaints)) {
			now.Instances[n].Pod = new(*i.Pod)
			now.Instances[n].Pod.Spec.NodeName = ""
		}
	}
	away := func(node corev1.Node) bool { return node.Spec.Unschedulable || hasTaint(&node, passingTaints) }
	if found := now.strands(); len(found) > 0 || !slices.ContainsFunc(s.Nodes, away) {
		return found
	}
	back := slices.Clone(s.Nodes)
	for n := range back {
		spec := &back[n].Spec
		spec.Unschedulable, spec.Taints = false, slices.DeleteFunc(slices.Clone(spec.Taints), func(t corev1.Taint) bool { return slices.Contains(passingTaints, t.Key) })
	}
	return s.On(back).strands()
}

func (s *Site) strands() finding.List {
	b, restarts := s.wanting()
	switch pods := b.size(); {
	case pods > maxPods && len(restarts) > 0:
		return finding.List{finding.New(finding.Error, finding.WouldStrand, "spec.storageDeviceSets",
			"This edit restarts daemons and leaves %d pods to place. Roost checks at most %d, so it cannot rule out that one has nowhere to go.", pods, maxPods)}
	case pods > maxPods || pods == 0:
		return nil
	}
	b, result, _ := b.withEvictions(s.simulator(s.lowestPriority()).Solve(b.workloads))
	return slices.DeleteFunc(b.shortfalls(result), func(f finding.Finding) bool { return f.Reason != finding.WouldStrand }).Sorted()
}
