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
func (m *ClusterModel) MayServe() bool {
	return m.hasStarted() ||
		m.Live.Cluster() != nil && slices.ContainsFunc(m.Instances, func(i rook.Instance) bool {
			return i.Daemon == daemon.OSD
		})
}

// StrandedDaemons returns the WouldStrand findings of an edit, on the nodes as they are and as they will be once the
// down nodes have recovered. Without the second check, an edit that excludes a daemon from its node would look harmless
// during each reboot.
func (m *ClusterModel) StrandedDaemons() finding.List {
	if m.NodesUnknown || !m.MayServe() {
		return nil
	}
	now := m.clone()
	now.serving, now.Instances = true, slices.Clone(m.Instances)
	for n, i := range now.Instances {
		// A daemon on a dead node has nothing to lose by a restart.
		if i.Node() != "" && m.isDown(i) {
			now.Instances[n].Pod = new(*i.Pod)
			now.Instances[n].Pod.Spec.NodeName = ""
		}
	}
	if found := now.strandedDaemons(); len(found) > 0 || !slices.ContainsFunc(m.Instances, m.isDown) {
		return found
	}
	return now.On(m.recoveredNodes()).strandedDaemons()
}

func (m *ClusterModel) isDown(i rook.Instance) bool {
	node := m.nodes[i.Node()]
	return !i.Daemon.PerNode() && !i.Daemon.IsCSI() &&
		(node == nil || slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool {
			return slices.Contains(downTaints, t.Key)
		}))
}

// recoveredNodes returns the nodes without cordons, and without the taints that no daemon tolerates. Tools that drain
// or fence a node add taints of their own.
func (m *ClusterModel) recoveredNodes() nodeindex.List {
	var tolerations []corev1.Toleration
	for _, pod := range rook.Predict(m.Live, rook.Runtime{}) {
		tolerations = append(tolerations,
			slices.DeleteFunc(slices.Clone(pod.Spec.Tolerations), func(t corev1.Toleration) bool {
				return t.TolerationSeconds != nil
			})...)
	}
	back := slices.Clone(m.Nodes.Items)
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
func (m *ClusterModel) DownAndAffected() (names []string, kind daemon.Kind) {
	for _, r := range m.Restarts() {
		if m.isDown(r.Instance) && slices.Contains(r.Aspects, rook.AspectPlacement) {
			names = append(names, r.Name)
			kind = cmp.Or(kind, r.Daemon)
		}
	}
	return names, kind
}

func (m *ClusterModel) strandedDaemons() finding.List {
	stranded := func(found finding.List) finding.List {
		return slices.DeleteFunc(found, func(f finding.Finding) bool {
			return f.Reason != finding.WouldStrand
		}).Sorted()
	}
	b, restarts := m.podsToSchedule()
	switch pods := b.size(); {
	case pods > maxPods && len(restarts) > 0:
		return finding.List{finding.New(finding.Error, finding.WouldStrand, spec.FieldOSDGroups,
			"This edit restarts daemons and leaves %d pods to schedule. Roost checks at most %d, so it cannot rule "+
				"out that a daemon stays Pending.", pods, maxPods)}
	case pods > maxPods || pods == 0:
		return stranded(m.checkProvisioners())
	}
	b, result, _ := b.withEvictions(m.simulator(m.lowestPriority()).Solve(b.workloads))
	return stranded(append(b.shortfalls(result), m.checkProvisioners()...))
}
