package fit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/text"
)

// remediation is what to do about an unschedulable pod.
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
		remedy.advice = "Add such a volume on " + closest.Node.Name + ", or ask for fewer or smaller ones."
		remedy.fix = u.localVolume(closest.Node, o)
		if u.template.Daemon.IsMon() && u.model.fromSpec() {
			remedy.advice = "Add such a volume on " + closest.Node.Name +
				". A new cluster can also keep its mons on the hosts, with spec.monDataDirHostPath and no " +
				"spec.monPVCTemplate."
		}
	case schedule.Resources:
		if steered, helps := u.raisePrepareRequests(); helps {
			return steered
		}
		return u.lowerRequests(remedy, closest)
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

func (u unschedulablePod) uncordon() string {
	command := []string{"kubectl", "uncordon"}
	for _, v := range u.verdicts {
		if len(v.Obstacles) > 0 && v.Obstacles[0].Cause == schedule.Cordon && len(command) < maxNamed {
			command = append(command, v.Node.Name)
		}
	}
	return text.Command(command)
}

// tolerationKey is all, unless that is "all: {}", where writing anything would bring the defaults back.
func (d describer) tolerationKey() ocsv1.PlacementKey {
	if all, written := d.model.Cluster.Spec.Placement[ocsv1.KeyAll]; written && reflect.ValueOf(all).IsZero() {
		return placementKey(d.template.Daemon)
	}
	return ocsv1.KeyAll
}

func (u unschedulablePod) tolerate(remedy remediation, closest schedule.NodeVerdict) remediation {
	key := u.tolerationKey()
	// The list is given whole, since merging replaces a list.
	tolerations := slices.Clone(u.model.Cluster.Spec.Placement[key].Tolerations)
	untaint := []string{"kubectl", "taint", "node", closest.Node.Name}
	for _, o := range closest.Obstacles {
		if nodeindex.IsLifecycleTaint(o.Taint) {
			return u.addNode(remediation{advice: "Bring " + closest.Node.Name + " back to health."})
		}
		if o.Cause == schedule.Taint {
			tolerations = append(tolerations, corev1.Toleration{
				Key: o.Taint.Key, Operator: corev1.TolerationOpEqual, Value: o.Taint.Value, Effect: o.Taint.Effect,
			})
			untaint = append(untaint, o.Taint.Key+":"+string(o.Taint.Effect)+"-")
		}
	}
	hint := misspeltToleration(u.model.Nodes, u.template.Spec.Tolerations, closest.Obstacles[0].Taint)
	if !u.model.fromSpec() {
		remedy.advice = hint + "Add a toleration for the taint under " + u.model.keyOf(u.template) +
			".tolerations, or remove the taint."
		remedy.fix = text.Command(untaint)
		return remedy
	}
	remedy.advice = hint + "Add a toleration for the taint under " + remedy.field + ", or " +
		u.anotherNode(closest.Node) + "."
	remedy.fix = u.merge(tolerations, "placement", string(key), "tolerations")
	return remedy
}

func (u unschedulablePod) anotherNode(like *corev1.Node) string {
	switch key := u.model.Topology.Key(); {
	case u.hostBound:
		return "remove the taint"
	case key != corev1.LabelHostname && like.Labels[key] != "":
		return fmt.Sprintf("add a storage node in %s %s", domainNoun(key), like.Labels[key])
	default:
		return "add a storage node"
	}
}

// raisePrepareRequests returns the remediation for an OSD that could fit elsewhere, if its disk were not prepared on a
// node without room.
func (u unschedulablePod) raisePrepareRequests() (remediation, bool) {
	_, written := u.model.Cluster.Spec.Resources[ocsv1.ResourcesPrepareOSD]
	if !u.avoidable || u.template.Daemon != daemon.OSD || u.instance != nil || written || !u.model.fromSpec() {
		return remediation{}, false
	}
	return remediation{
		field: spec.Path().Child("resources", string(ocsv1.ResourcesPrepareOSD)).String(),
		advice: "A prepare job requests no resources, so it may choose a node that has no room for its OSD. " +
			"Give it the same requests as the OSD.",
		fix: u.merge(corev1.ResourceRequirements{Requests: schedule.Requests(&u.pod.Spec)}, "resources",
			string(ocsv1.ResourcesPrepareOSD)),
	}, true
}

// lowerRequests proposes requests that fit, unless they would be under a quarter of what they are.
func (u unschedulablePod) lowerRequests(remedy remediation, closest schedule.NodeVerdict) remediation {
	remedy.advice = "Free resources on the nodes, or use larger nodes."
	if !u.model.fromSpec() || len(u.template.Resources) == 0 {
		return u.addNode(remedy)
	}
	requested := func(containers ...corev1.ResourceRequirements) corev1.ResourceList {
		return schedule.Requests(&rook.Pod{Resources: containers}.Object("", "").Spec)
	}
	main, lowered := u.template.Resources[0], corev1.ResourceList{}
	replicas := len(slices.DeleteFunc(slices.Clone(u.template.Resources), func(c corev1.ResourceRequirements) bool {
		return !reflect.DeepEqual(c, main)
	}))
	for _, o := range closest.Obstacles {
		if o.Cause != schedule.Resources {
			continue
		}
		step := int64(100)
		excess := o.Need.MilliValue() - o.Free.MilliValue()
		for _, c := range u.companions {
			excess += new(schedule.Requests(&c.Pod.Spec)[o.Resource]).MilliValue()
		}
		if o.Resource == corev1.ResourceMemory {
			step = 1000 << 28
		}
		now := new(requested(main)[o.Resource]).MilliValue()
		less := (now - excess/int64(replicas) - 1) / step * step
		if now <= 0 || less < now/4 || less <= 0 {
			return u.addNode(remedy)
		}
		lowered[o.Resource] = *resource.NewMilliQuantity(less, resource.DecimalSI)
		if o.Resource == corev1.ResourceMemory {
			lowered[o.Resource] = *resource.NewQuantity(less/1000, resource.BinarySI)
		}
	}
	remedy.advice = "Use larger nodes, or lower the " + text.List(slices.Sorted(maps.Keys(lowered))) +
		" requests and limits under " + remedy.field + ", which may reduce performance."
	smaller := corev1.ResourceRequirements{Requests: lowered, Limits: lowered}
	if set := u.model.osdGroup(u.template); strings.HasPrefix(remedy.field, spec.FieldOSDGroups) {
		smaller = *set.Resources.DeepCopy()
		smaller.Requests = with(smaller.Requests, lowered)
		smaller.Limits = with(smaller.Limits, lowered)
		patch, _ := json.Marshal([]map[string]any{{
			"op": "add", "path": jsonPointer(set.Path.Child("resources")), "value": smaller,
		}}) // API values always encode
		remedy.fix = text.Command([]string{
			"kubectl", "-n", u.model.Namespace(), "patch", "storagecluster", u.model.Cluster.Name, "--type=json", "-p",
			string(patch),
		})
		return remedy
	}
	remedy.fix = u.merge(smaller, "resources", string(u.resourceKey()))
	return remedy
}

func with(list, changed corev1.ResourceList) corev1.ResourceList {
	merged := corev1.ResourceList{}
	maps.Copy(merged, list)
	maps.Copy(merged, changed)
	return merged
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
	command := append([]string{"kubectl", "label", "--overwrite", "node"}, nodes...)
	for _, o := range closest.Obstacles {
		if label, possible := labelFor(o.Requirement); possible {
			// The command would put the mistake on a node.
			if hint := misspeltLabel(u.model.Nodes, o.Requirement); hint != "" {
				return remediation{field: remedy.field, advice: hint + " If not, label the nodes."}
			}
			command = append(command, label)
		} else if o.Cause == schedule.NodeAffinity {
			return u.addNode(remedy)
		}
	}
	remedy.advice = "Change that rule or, if that is what you mean, label " + text.List(nodes) + "."
	remedy.fix = text.Command(command)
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
	var labels []string
	for _, e := range u.rules.Required[0].Value.Expressions {
		inOnePlace := e.Value.Operator == corev1.NodeSelectorOpIn && len(e.Value.Values) == 1 &&
			e.Value.Key != corev1.LabelHostname
		if label, possible := labelFor(e.Value); possible || inOnePlace {
			labels = append(labels, cmp.Or(label, ruletext.Requirement(e.Value)))
		}
	}
	if len(labels) > 0 {
		remedy.fix = text.Command(append([]string{"kubectl", "label", "node", "NEW-NODE"}, labels...))
	}
	return remedy
}

// localVolume has a name that the API server refuses, so that it is not applied before its path is filled in.
func (u unschedulablePod) localVolume(node *corev1.Node, o schedule.Obstacle) string {
	volume := corev1.PersistentVolumeSpec{
		Capacity: corev1.ResourceList{corev1.ResourceStorage: o.Need}, StorageClassName: o.Class,
		PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: "PATH"}},
		NodeAffinity: &corev1.VolumeNodeAffinity{
			Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
				MatchExpressions: []corev1.NodeSelectorRequirement{{
					Key:      corev1.LabelHostname,
					Operator: corev1.NodeSelectorOpIn,
					Values:   []string{node.Labels[corev1.LabelHostname]},
				}},
			}}},
		},
	}
	volume.AccessModes = u.claimOf(o.Class).AccessModes
	volume.VolumeMode = u.claimOf(o.Class).VolumeMode
	manifest := asYAML(map[string]any{
		"apiVersion": "v1", "kind": "PersistentVolume", "metadata": map[string]string{"name": "NAME"}, "spec": volume,
	})
	return "echo " + shellescape.Quote("\n"+manifest+"\n") + " | kubectl create -f -"
}

// merge returns YAML that sets one field of the spec.
func (u unschedulablePod) merge(value any, path ...string) string {
	if !u.model.fromSpec() {
		return ""
	}
	for _, name := range slices.Backward(path) {
		value = map[string]any{name: value}
	}
	return asYAML(map[string]any{"spec": value})
}

func asYAML(value any) string {
	data, _ := yaml.Marshal(value) // API values always encode
	return strings.TrimSuffix(string(data), "\n")
}

// jsonPointer returns a path of plain field names and indexes as a JSON patch spells it.
func jsonPointer(path *field.Path) string {
	return "/" + strings.NewReplacer(".", "/", "[", "/", "]", "").Replace(path.String())
}
