package whatif

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// fates is what becomes of each daemon in one way of scheduling.
type fates struct {
	// atOnce and later say by name which are up, before any has moved and after.
	atOnce, later map[string]bool
	moves         []fit.Daemon
	// downAlready were not up to begin with. stayers are on a lost node for good.
	downAlready, stayers []string
	lostMon              bool
}

func (c change) fates(before *fit.Site, daemons []fit.Daemon) fates {
	f := fates{atOnce: map[string]bool{}, later: map[string]bool{}, moves: []fit.Daemon{}}
	down := map[string]bool{}
	for _, i := range before.Instances {
		if node := before.Node(i.Node()); (node == nil || isDead(node) || isUnready(i)) && !i.Daemon.PerNode() {
			down[i.Name], f.downAlready = true, append(f.downAlready, i.Name)
		}
	}
	for _, d := range daemons {
		if d.Daemon.PerNode() {
			continue
		}
		// The scheduler may also send a daemon that tolerates everything to a lost node.
		if c.lost.Has(d.Node) {
			d.State, d.From, d.Node, f.stayers = fit.Pending, cmp.Or(d.From, d.Node), "", append(f.stayers, d.Name)
		}
		// One that is down is not counted on to mend.
		f.later[d.Name] = d.State != fit.Pending && !down[d.Name]
		f.atOnce[d.Name] = f.later[d.Name] && d.From == ""
		if d.From != "" {
			f.moves, f.lostMon = append(f.moves, d), f.lostMon || d.Daemon.IsMon() && c.lost.Has(d.From)
		}
	}
	return f
}

// isDead reports whether Kubernetes has given a node up. Its pods may still read Running.
func isDead(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool {
		return t.Key == corev1.TaintNodeUnreachable || t.Key == corev1.TaintNodeOutOfService || t.Key == corev1.TaintNodeNotReady && t.Effect == corev1.TaintEffectNoExecute
	})
}

func isUnready(i rook.Instance) bool {
	return slices.ContainsFunc(i.Pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionFalse
	})
}

func (f fates) findings() finding.List {
	var found finding.List
	if len(f.downAlready) > 0 {
		found.Add(finding.Warning, finding.DownAlready, "", "Down already, and counted so: %s.", text.List(f.downAlready))
	}
	if len(f.stayers) > 0 {
		found.Add(finding.Warning, finding.NowhereToGo, "spec.placement",
			"%s would be on a lost node for good, by a toleration of %s without seconds. Narrow that toleration.", text.List(f.stayers), corev1.TaintNodeUnreachable)
	}
	return found
}
