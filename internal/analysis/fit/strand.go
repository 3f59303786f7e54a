package fit

import (
	"cmp"
	"slices"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

// downTaints are those by which Kubernetes says that a node is down.
var downTaints = []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable, corev1.TaintNodeOutOfService}

// MayServe reports whether Ceph has ever started or has an OSD. Rook's status alone is not enough: a restore loses it,
// and Rook withholds it while any step fails.
func (s *ClusterModel) MayServe() bool {
	return s.hasStarted() ||
		s.Live.Cluster() != nil && slices.ContainsFunc(s.Instances, func(i rook.Instance) bool {
			return i.Daemon == daemon.OSD
		})
}

// StrandedDaemons returns the WouldStrand findings of an edit, on the nodes as they are and as they will be once the
// down nodes have recovered. Without the second check, an edit that excludes a daemon from its node would look harmless
// during each reboot.
func (s *ClusterModel) StrandedDaemons() finding.List {
	if s.NodesUnknown || !s.MayServe() {
		return nil
	}
	now := s.clone()
	now.serving, now.Instances = true, slices.Clone(s.Instances)
	for n, i := range now.Instances {
		// A daemon on a dead node has nothing to lose by a restart.
		if i.Node() != "" && s.isDown(i) {
			now.Instances[n].Pod = new(*i.Pod)
			now.Instances[n].Pod.Spec.NodeName = ""
		}
	}
	if found := now.strandedDaemons(); len(found) > 0 || !slices.ContainsFunc(s.Instances, s.isDown) {
		return found
	}
	return now.On(s.recoveredNodes()).strandedDaemons()
}

func (s *ClusterModel) isDown(i rook.Instance) bool {
	node := s.nodes[i.Node()]
	return !i.Daemon.PerNode() && !i.Daemon.IsCSI() &&
		(node == nil || slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool {
			return slices.Contains(downTaints, t.Key)
		}))
}

// recoveredNodes returns the nodes without cordons, and without the taints that no daemon tolerates. Tools that drain
// or fence a node add taints of their own.
func (s *ClusterModel) recoveredNodes() nodeindex.List {
	var tolerations []corev1.Toleration
	for _, pod := range rook.Predict(s.Live, rook.Runtime{}) {
		tolerations = append(tolerations,
			slices.DeleteFunc(slices.Clone(pod.Spec.Tolerations), func(t corev1.Toleration) bool {
				return t.TolerationSeconds != nil
			})...)
	}
	back := slices.Clone(s.Nodes.Items)
	for n := range back {
		spec := &back[n].Spec
		spec.Unschedulable = false
		spec.Taints = slices.DeleteFunc(slices.Clone(spec.Taints), func(t corev1.Taint) bool {
			return !corev1helpers.TolerationsTolerateTaint(logr.Discard(), tolerations, &t, true)
		})
	}
	return nodeindex.List{Items: back}
}

// DownAndAffected names the daemons that are down, and whose nodes the edit changes the rules for.
func (s *ClusterModel) DownAndAffected() (names []string, kind daemon.Kind) {
	for _, r := range s.Restarts() {
		if s.isDown(r.Instance) && slices.Contains(r.Aspects, rook.AspectPlacement) {
			names = append(names, r.Name)
			kind = cmp.Or(kind, r.Daemon)
		}
	}
	return names, kind
}

func (s *ClusterModel) strandedDaemons() finding.List {
	stranded := func(found finding.List) finding.List {
		return slices.DeleteFunc(found, func(f finding.Finding) bool {
			return f.Reason != finding.WouldStrand
		}).Sorted()
	}
	b, restarts := s.podsToSchedule()
	switch pods := b.size(); {
	case pods > maxPods && len(restarts) > 0:
		return finding.List{finding.New(finding.Error, finding.WouldStrand, spec.FieldOSDGroups,
			"This edit restarts daemons and leaves %d pods to schedule. Roost checks at most %d, so it cannot rule "+
				"out that a daemon stays Pending.", pods, maxPods)}
	case pods > maxPods || pods == 0:
		return stranded(s.checkProvisioners())
	}
	b, result, _ := b.withEvictions(s.simulator(s.lowestPriority()).Solve(b.workloads))
	return stranded(append(b.shortfalls(result), s.checkProvisioners()...))
}
