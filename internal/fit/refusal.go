package fit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/ruletext"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// maxCauses keeps a message within what a status or an event takes.
const maxCauses = 4

// refusal is why a pod has no node.
type refusal struct {
	wording
	// ties say what holds the pod to some of the nodes, and verdicts are about those alone.
	ties     []string
	verdicts []schedule.NodeVerdict
	// hostBound says that one of the ties is to a single host.
	hostBound bool
	// homes are the nodes of all the daemons that are stuck alike.
	homes []string
	// avoidable says that other choices of the scheduler gave all of these pods a node.
	avoidable bool
}

func (b *batch) explain(pod *corev1.Pod, verdicts []schedule.NodeVerdict) refusal {
	r := refusal{wording: b.wording(pod)}
	rooks := placement.Trace(r.template.Spec, b.site.Given(r.template))
	for _, v := range verdicts {
		within := true
		for _, o := range v.Obstacles {
			var tie string
			switch source, _ := requirementSource(rooks, o); {
			case o.Cause == schedule.NodeSelector && r.template.Daemon == daemon.Toolbox:
				tie = "its nodeSelector asks for " + ruletext.Requirement(o.Requirement)
			case o.Cause == schedule.NodeSelector || o.Cause == schedule.NodeAffinity && source.Rook:
				tie = "Rook ties it to " + ruletext.Requirement(o.Requirement)
			case o.Cause == schedule.VolumeElsewhere:
				tie = "it must stay with the volume " + o.Volume.Name
			default:
				continue
			}
			r.hostBound = r.hostBound || o.Cause == schedule.NodeSelector || o.Volume != nil && isLocal(o.Volume)
			if within = false; !slices.Contains(r.ties, tie) {
				r.ties = append(r.ties, tie)
			}
		}
		if within {
			r.verdicts = append(r.verdicts, v)
		}
	}
	return r
}

func isLocal(volume *corev1.PersistentVolume) bool {
	affinity := volume.Spec.NodeAffinity
	return affinity != nil && affinity.Required != nil && slices.ContainsFunc(affinity.Required.NodeSelectorTerms, func(t corev1.NodeSelectorTerm) bool {
		return slices.ContainsFunc(t.MatchExpressions, func(r corev1.NodeSelectorRequirement) bool { return r.Key == corev1.LabelHostname })
	})
}

// arithmetic says how many of a group's pods fit, in domains where it is those that run out.
func (r refusal) arithmetic(g *group, short int) string {
	if g.daemon.PerNode() {
		return fmt.Sprintf("%s has no room on %s", g.name, text.Count(short, "node"))
	}
	if key := r.ownApart(); key != "" && len(r.ties) == 0 && g.total > short {
		have := "have a usable node"
		if key == corev1.LabelHostname {
			have = "are usable"
		}
		if g.total-short == 1 {
			have = strings.NewReplacer("have", "has", "are", "is").Replace(have)
		}
		return fmt.Sprintf("%s needs %s and %d %s", g.name, text.Count(g.total, domainNoun(key)), g.total-short, have)
	}
	headline := fmt.Sprintf("%s needs room for %s and has it for %d", g.name, text.Count(g.total, "pod"), g.total-short)
	switch {
	case r.template.Daemon == daemon.OSDPrepare:
		return headline + ". For the next prepare job"
	case g.daemon == daemon.OSD:
		return headline + ". Once the next disk is prepared"
	default:
		return headline
	}
}

// taking says which of several daemons the refusal is about.
func (r refusal) taking(names []string) string {
	if len(names) < 2 {
		return ""
	}
	return ". Take " + r.instance.Name
}

// ownApart returns the widest label by which the pod's anti-affinity to its own kind is all that keeps it off a node.
func (r refusal) ownApart() (key string) {
	for _, v := range r.verdicts {
		if len(v.Obstacles) > 0 && !slices.ContainsFunc(v.Obstacles, func(o schedule.Obstacle) bool {
			return o.Cause != schedule.PodAntiAffinity || o.Peer.Labels[rook.LabelApp] != r.pod.Labels[rook.LabelApp]
		}) {
			for _, o := range v.Obstacles {
				if key == "" || key == corev1.LabelHostname {
					key = o.TopologyKey
				}
			}
		}
	}
	return key
}

// reasons gives the ties, and the nodes grouped by cause with the one that is easiest to mend first.
func (r refusal) reasons() string {
	groups, culprit := schedule.Group(r.verdicts), r.culprit()
	if i := slices.IndexFunc(groups, func(g schedule.RuledOut) bool { return slices.Contains(g.Nodes, culprit.Node) }); i > 0 {
		groups = slices.Concat(groups[i:i+1], groups[:i], groups[i+1:])
	}
	parts, rest := slices.Clone(r.ties), 0
	for i, g := range groups {
		if i >= maxCauses {
			rest += len(g.Nodes)
			continue
		}
		var names []string
		for _, node := range g.Nodes {
			names = append(names, node.Name)
		}
		if key := cmp.Or(r.site.Topology.Key(), corev1.LabelTopologyZone); len(names) == 1 && key != corev1.LabelHostname && g.Nodes[0].Labels[key] != "" {
			names[0] += fmt.Sprintf(" (%s %s)", domainNoun(key), g.Nodes[0].Labels[key])
		}
		parts = append(parts, text.List(names)+" "+r.cause(g.Obstacle, len(names) > 1).String())
	}
	switch {
	case rest > 0:
		parts = append(parts, fmt.Sprintf("other causes rule out %d more", rest))
	case len(r.verdicts) == 0 && len(r.ties) > 0:
		parts = append(parts, "there is no such node")
	case len(r.verdicts) == 0:
		parts = append(parts, "there is no node")
	}
	return strings.Join(parts, "; ")
}

func (r refusal) finding(severity finding.Severity, reason finding.Reason, headline string) finding.Finding {
	way := r.wayOut()
	f := finding.New(severity, reason, cmp.Or(way.field, r.site.keyOf(r.template)), "%s: %s. %s", headline, r.reasons(), way.advice)
	if f.Fix = way.fix; len(r.verdicts) > 0 {
		f.Node = r.culprit().Node.Name
	}
	return f
}

// The causes that are easiest to mend come first. Those about other pods come last, since they are there for a reason.
var easiestFirst = []schedule.Cause{
	schedule.Cordon, schedule.Taint, schedule.NoFreeVolume, schedule.Resources, schedule.SpreadLabel, schedule.NodeAffinity,
	schedule.PodAffinity, schedule.Spread, schedule.PodAntiAffinity, schedule.Repelled,
}

// culprit is the node that is nearest to taking the pod.
func (r refusal) culprit() schedule.NodeVerdict {
	hardest := func(v schedule.NodeVerdict) int {
		rank := -1
		for _, o := range v.Obstacles {
			rank = max(rank, slices.Index(easiestFirst, o.Cause))
		}
		return rank
	}
	if len(r.verdicts) == 0 {
		return schedule.NodeVerdict{}
	}
	return slices.MinFunc(r.verdicts, func(a, b schedule.NodeVerdict) int {
		return cmp.Or(cmp.Compare(hardest(a), hardest(b)), cmp.Compare(len(a.Obstacles), len(b.Obstacles)))
	})
}
