package fit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/text"
)

// maxCauses keeps a message within what a status or an event takes.
const maxCauses = 4

// unschedulablePod is why a pod has no node.
type unschedulablePod struct {
	describer
	// pins describe what restricts the pod to some nodes. verdicts are about those nodes alone.
	pins     []string
	verdicts []schedule.NodeVerdict
	// hostBound says that one of the pins is to a single host.
	hostBound bool
	// currentNodes are the nodes of all the daemons that are stuck alike.
	currentNodes []string
	// avoidable says that other choices of the scheduler gave all of these pods a node.
	avoidable bool
}

func (b *batch) explain(pod *corev1.Pod, verdicts []schedule.NodeVerdict) unschedulablePod {
	r := unschedulablePod{describer: b.describer(pod)}
	rooks := placement.Trace(r.template.Spec, b.model.SourceRules(r.template))
	for _, v := range verdicts {
		within := true
		for _, o := range v.Obstacles {
			var pin string
			switch source, _ := requirementSource(rooks, o); {
			case o.Cause == schedule.NodeSelector && r.template.Daemon == daemon.Toolbox:
				pin = "its nodeSelector asks for " + ruletext.Requirement(o.Requirement)
			case o.Cause == schedule.NodeSelector || o.Cause == schedule.NodeAffinity && source.Rook:
				pin = "Rook pins it to " + ruletext.Requirement(o.Requirement)
			case o.Cause == schedule.VolumeElsewhere:
				pin = "it must run where it can attach the PersistentVolume " + o.Volume.Name
			default:
				continue
			}
			r.hostBound = r.hostBound || o.Cause == schedule.NodeSelector || o.Volume != nil && isLocal(o.Volume)
			within = false
			if !slices.Contains(r.pins, pin) {
				r.pins = append(r.pins, pin)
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
	return affinity != nil && affinity.Required != nil &&
		slices.ContainsFunc(affinity.Required.NodeSelectorTerms, func(t corev1.NodeSelectorTerm) bool {
			return slices.ContainsFunc(t.MatchExpressions, func(r corev1.NodeSelectorRequirement) bool {
				return r.Key == corev1.LabelHostname
			})
		})
}

// shortfallSummary says how many of a group's pods fit. It counts failure domains if those are what runs out.
func (u unschedulablePod) shortfallSummary(g *group, short int) string {
	if g.daemon.PerNode() {
		return fmt.Sprintf("%s does not fit on %s", g.name, text.Count(short, "node"))
	}
	if key := u.ownAntiAffinityKey(); key != "" && len(u.pins) == 0 && g.total > short {
		have := "have a usable node"
		if key == corev1.LabelHostname {
			have = "are usable"
		}
		if g.total-short == 1 {
			have = strings.NewReplacer("have", "has", "are", "is").Replace(have)
		}
		return fmt.Sprintf("%s needs %s and %d %s", g.name, text.Count(g.total, domainNoun(key)), g.total-short, have)
	}
	headline := fmt.Sprintf("Only %d of the %d pods of %s can be scheduled", g.total-short, g.total, g.name)
	if short == g.total {
		headline = fmt.Sprintf("No pod of %s can be scheduled", g.name)
	}
	switch {
	case u.template.Daemon == daemon.OSDPrepare:
		return headline + ". For the next prepare job"
	case g.daemon == daemon.OSD:
		return headline + ". For the next OSD, once its disk is prepared"
	default:
		return headline
	}
}

// exampleClause names the daemon that the explanation is about, if there are several.
func (u unschedulablePod) exampleClause(names []string) string {
	if len(names) < 2 {
		return ""
	}
	return ". For " + u.instance.Name
}

// ownAntiAffinityKey returns the widest label by which the pod's anti-affinity to its own kind is all that keeps it off
// a node.
func (u unschedulablePod) ownAntiAffinityKey() (key string) {
	for _, v := range u.verdicts {
		if len(v.Obstacles) > 0 && !slices.ContainsFunc(v.Obstacles, func(o schedule.Obstacle) bool {
			return o.Cause != schedule.PodAntiAffinity || o.Peer.Labels[rook.LabelApp] != u.pod.Labels[rook.LabelApp]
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

// reasons lists the pins, and then the nodes grouped by cause, with the cause that is easiest to fix first.
func (u unschedulablePod) reasons() string {
	groups := schedule.Group(u.verdicts)
	closest := u.closestNode()
	if i := slices.IndexFunc(groups, func(g schedule.RuledOut) bool {
		return slices.Contains(g.Nodes, closest.Node)
	}); i > 0 {
		groups = slices.Concat(groups[i:i+1], groups[:i], groups[i+1:])
	}
	parts, rest := slices.Clone(u.pins), 0
	for i, g := range groups {
		if i >= maxCauses {
			rest += len(g.Nodes)
			continue
		}
		var names []string
		for _, node := range g.Nodes {
			names = append(names, node.Name)
		}
		key := cmp.Or(u.model.Topology.Key(), corev1.LabelTopologyZone)
		if len(names) == 1 && key != corev1.LabelHostname && g.Nodes[0].Labels[key] != "" {
			names[0] += fmt.Sprintf(" (%s %s)", domainNoun(key), g.Nodes[0].Labels[key])
		}
		parts = append(parts, text.List(names)+" "+u.cause(g.Obstacle, len(names) > 1).String())
	}
	switch {
	case rest > 0:
		parts = append(parts, fmt.Sprintf("other causes rule out %d more", rest))
	case len(u.verdicts) == 0 && len(u.pins) > 0:
		parts = append(parts, "there is no such node")
	case len(u.verdicts) == 0:
		parts = append(parts, "there is no node")
	}
	return strings.Join(parts, "; ")
}

func (u unschedulablePod) finding(severity finding.Severity, reason finding.Reason, headline string) finding.Finding {
	remedy := u.remediation()
	f := finding.New(severity, reason, cmp.Or(remedy.field, u.model.keyOf(u.template)), "%s: %s. %s", headline,
		u.reasons(), remedy.advice)
	f.Fix = remedy.fix
	if len(u.verdicts) > 0 {
		f.Node = u.closestNode().Node.Name
	}
	return f
}

// The causes that are easiest to fix come first. Those about other pods come last, since they are there for a reason.
var easiestFirst = []schedule.Cause{
	schedule.Cordon, schedule.Taint, schedule.NoFreeVolume, schedule.Resources, schedule.SpreadLabel,
	schedule.NodeAffinity,
	schedule.HostPort, schedule.PodAffinity, schedule.Spread, schedule.PodAntiAffinity, schedule.Repelled,
}

// closestNode returns the node that comes closest to fitting the pod.
func (u unschedulablePod) closestNode() schedule.NodeVerdict {
	hardest := func(v schedule.NodeVerdict) int {
		if keptForControlPlane(v) {
			return len(easiestFirst)
		}
		rank := -1
		for _, o := range v.Obstacles {
			rank = max(rank, slices.Index(easiestFirst, o.Cause))
		}
		return rank
	}
	if len(u.verdicts) == 0 {
		return schedule.NodeVerdict{}
	}
	return slices.MinFunc(u.verdicts, func(a, b schedule.NodeVerdict) int {
		return cmp.Or(cmp.Compare(hardest(a), hardest(b)), cmp.Compare(len(a.Obstacles), len(b.Obstacles)))
	})
}
