package fit

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/text"
)

// remediation is what to do about an unschedulable pod. Its fix is a template, or the result of propose.
type remediation struct{ field, advice, fix string }

// maxNamed bounds the nodes in one command.
const maxNamed = 10

// remediation returns how to remove the first obstacle on the node that comes closest to fitting the pod.
func (u unschedulablePod) remediation() remediation {
	closest := u.closestNode()
	selector := u.model.Placement.Toolbox.NodeSelector
	if len(closest.Obstacles) == 0 && u.template.Daemon == daemon.Toolbox && len(selector.Value) > 0 {
		return remediation{
			field: selector.Source.Field, advice: "Give a node those labels, or change " + selector.Source.Field + ".",
		}
	}
	if honoured, helps := u.honourTaints(); helps {
		return honoured
	}
	if len(closest.Obstacles) == 0 {
		return u.addNode(remediation{advice: "Restore such a node."})
	}
	o := closest.Obstacles[0]
	remedy := remediation{field: u.cause(o, false).Field}
	switch o.Cause {
	case schedule.Cordon:
		remedy.advice = "Uncordon " + closest.Node.Name + "."
		remedy.fix = u.uncordon()
	case schedule.Taint:
		return u.tolerate(remedy, closest)
	case schedule.NoFreeVolume:
		return u.addVolume(remedy, closest.Node, o)
	case schedule.Resources:
		if steered, helps := u.raisePrepareRequests(); helps {
			return steered
		}
		return u.lowerRequests(remedy, closest)
	case schedule.HostPort:
		return u.addNode(remediation{advice: "Add a node, move that pod, or take Ceph off the hosts' network."})
	case schedule.SpreadLabel:
		remedy.advice = "Label " + closest.Node.Name + "."
		remedy.fix = text.Command([]string{"kubectl", "label", "node", closest.Node.Name, o.TopologyKey + "=VALUE"})
	case schedule.NodeAffinity:
		return u.label(remedy, closest)
	case schedule.PodAffinity:
		remedy.advice = "Run such a pod first, or remove that rule."
		if !strings.HasPrefix(remedy.field, spec.FieldOSDGroups) {
			remedy.fix = u.merge(map[string][]corev1.PodAffinityTerm{
				"requiredDuringSchedulingIgnoredDuringExecution": {},
			},
				"placement", string(placementKey(u.template.Daemon)), "podAffinity")
		}
	default:
		return u.relaxAntiAffinity(remedy, o)
	}
	return remedy
}

// labelFor returns the argument of "kubectl label" that meets a requirement. It never proposes to change a topology
// label.
func labelFor(r corev1.NodeSelectorRequirement) (string, bool) {
	switch {
	case rook.IsTopologyLabel(r.Key) || r.Key == metav1.ObjectNameField:
		return "", false
	case r.Operator == corev1.NodeSelectorOpExists:
		return r.Key + "=", true
	case r.Operator == corev1.NodeSelectorOpIn && len(r.Values) > 0:
		return r.Key + "=" + r.Values[0], true
	default:
		return "", false
	}
}

func (u unschedulablePod) label(remedy remediation, closest schedule.NodeVerdict) remediation {
	remedy.advice = "Change that rule, or add a node that meets it."
	nodes := []string{closest.Node.Name}
	if slices.Contains(u.currentNodes, closest.Node.Name) {
		nodes = u.currentNodes[:min(len(u.currentNodes), maxNamed)]
	}
	if keptForControlPlane(closest) {
		return u.addNode(remedy)
	}
	command := append([]string{"kubectl", "label", "--overwrite", "node"}, nodes...)
	added := labels.Set{}
	for _, o := range closest.Obstacles {
		if label, possible := labelFor(o.Requirement); possible {
			// The command would put the mistake on a node.
			if hint := misspeltLabel(u.model.Nodes, o.Requirement); hint != "" {
				return remediation{field: remedy.field, advice: hint + " If not, label the nodes."}
			}
			command = append(command, label)
			added[o.Requirement.Key] = strings.TrimPrefix(label, o.Requirement.Key+"=")
		} else if o.Cause == schedule.NodeAffinity {
			return u.addNode(remedy)
		}
	}
	remedy.advice = "Change that rule or, if that is what you mean, label " + text.List(nodes) + "."
	remedy.fix = u.model.propose(nodeEdit(command, nodes, func(node *corev1.Node) {
		node.Labels = labels.Merge(node.Labels, added)
	}))
	return remedy
}

// relaxAntiAffinity proposes a preferred anti-affinity for the daemons that have one only for availability. Mons and
// OSDs need another node.
func (u unschedulablePod) relaxAntiAffinity(remedy remediation, o schedule.Obstacle) remediation {
	remedy.advice = "Add a storage node in another " + domainNoun(o.TopologyKey) + "."
	source, _ := u.sourceOf(o)
	ours := source.Default || strings.HasSuffix(source.Field, ".antiAffinity")
	kind := u.template.Daemon
	if u.model.fromSpec() && ours && catalog.Of(kind).AntiAffinity == catalog.AntiAffinityConfigurable &&
		kind != daemon.Mon {
		remedy.advice = strings.TrimSuffix(remedy.advice, ".") + ", or let the pods share one."
		remedy.fix = u.merge(ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityPreferred}, "placement",
			string(placementKey(kind)), "antiAffinity")
		return remedy
	}
	if !ours && source.Field != "" {
		remedy.advice = strings.TrimSuffix(remedy.advice, ".") + ", or change that rule."
	}
	return u.addNode(remedy)
}

// addNode gives the labels that a new node needs for this pod, if one would be of any use.
func (u unschedulablePod) addNode(remedy remediation) remediation {
	if u.hostBound || len(u.rules.Required) == 0 {
		return remedy
	}
	var needed []string
	for _, e := range u.rules.Required[0].Value.Expressions {
		inOnePlace := e.Value.Operator == corev1.NodeSelectorOpIn && len(e.Value.Values) == 1 &&
			e.Value.Key != corev1.LabelHostname
		if label, possible := labelFor(e.Value); possible || inOnePlace {
			needed = append(needed, cmp.Or(label, ruletext.Requirement(e.Value)))
		}
	}
	if len(needed) > 0 {
		remedy.fix = text.Command(append([]string{"kubectl", "label", "node", "NEW-NODE"}, needed...))
	}
	return remedy
}

// merge proposes to set one field of the spec.
func (u unschedulablePod) merge(value any, path ...string) string {
	if !u.model.fromSpec() {
		return ""
	}
	return u.model.propose(mergeEdit(value, path...))
}
