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
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/ruletext"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// wayOut is what to do about a refusal.
type wayOut struct{ field, advice, fix string }

// maxNamed bounds the nodes in one command.
const maxNamed = 10

// wayOut mends the first obstacle of the node that is nearest to taking the pod.
func (r refusal) wayOut() wayOut {
	culprit := r.culprit()
	if selector := r.site.Placement.Toolbox.NodeSelector; len(culprit.Obstacles) == 0 && r.template.Daemon == daemon.Toolbox && len(selector.Value) > 0 {
		return wayOut{field: selector.Source.Field, advice: "Label a node so, or change " + selector.Source.Field + "."}
	}
	if len(culprit.Obstacles) == 0 {
		return r.addNode(wayOut{advice: "Bring such a node back."})
	}
	o := culprit.Obstacles[0]
	way := wayOut{field: r.cause(o, false).Field}
	switch o.Cause {
	case schedule.Cordon:
		way.advice, way.fix = "Uncordon "+culprit.Node.Name+".", r.uncordon()
	case schedule.Taint:
		return r.tolerate(way, culprit)
	case schedule.NoFreeVolume:
		way.advice, way.fix = "Add such a volume on "+culprit.Node.Name+", or ask for fewer or smaller ones.", r.localVolume(culprit.Node, o)
		if r.template.Daemon.IsMon() && r.site.fromSpec() {
			way.advice = "Add such a volume on " + culprit.Node.Name + ". A new cluster can also keep its mons on the hosts, with spec.monDataDirHostPath and no spec.monPVCTemplate."
		}
	case schedule.Resources:
		if steered, helps := r.steerPrepare(); helps {
			return steered
		}
		return r.shrink(way, culprit)
	case schedule.SpreadLabel:
		way.advice, way.fix = "Label "+culprit.Node.Name+".", text.Command([]string{"kubectl", "label", "node", culprit.Node.Name, o.TopologyKey + "=VALUE"})
	case schedule.NodeAffinity:
		return r.label(way, culprit)
	case schedule.PodAffinity:
		way.advice = "Run such a pod first, or remove that rule."
		if !strings.HasPrefix(way.field, "spec.storageDeviceSets") {
			way.fix = r.merge(map[string][]corev1.PodAffinityTerm{"requiredDuringSchedulingIgnoredDuringExecution": {}},
				"placement", string(placementKey(r.template.Daemon)), "podAffinity")
		}
	default:
		return r.loosen(way, o)
	}
	return way
}

func (r refusal) uncordon() string {
	command := []string{"kubectl", "uncordon"}
	for _, v := range r.verdicts {
		if len(v.Obstacles) > 0 && v.Obstacles[0].Cause == schedule.Cordon && len(command) < maxNamed {
			command = append(command, v.Node.Name)
		}
	}
	return text.Command(command)
}

// tolerationKey is all, unless that is "all: {}", where writing anything would bring the defaults back.
func (w wording) tolerationKey() ocsv1.PlacementKey {
	if all, written := w.site.Cluster.Spec.Placement[ocsv1.KeyAll]; written && reflect.ValueOf(all).IsZero() {
		return placementKey(w.template.Daemon)
	}
	return ocsv1.KeyAll
}

func (r refusal) tolerate(way wayOut, culprit schedule.NodeVerdict) wayOut {
	key := r.tolerationKey()
	// The list is given whole, since merging replaces a list.
	tolerations := slices.Clone(r.site.Cluster.Spec.Placement[key].Tolerations)
	untaint := []string{"kubectl", "taint", "node", culprit.Node.Name}
	for _, o := range culprit.Obstacles {
		if nodeindex.TellsOfState(o.Taint) {
			return r.addNode(wayOut{advice: "Bring " + culprit.Node.Name + " back to health."})
		}
		if o.Cause == schedule.Taint {
			tolerations = append(tolerations, corev1.Toleration{Key: o.Taint.Key, Operator: corev1.TolerationOpEqual, Value: o.Taint.Value, Effect: o.Taint.Effect})
			untaint = append(untaint, o.Taint.Key+":"+string(o.Taint.Effect)+"-")
		}
	}
	hint := misspeltToleration(r.site.Nodes, r.template.Spec.Tolerations, culprit.Obstacles[0].Taint)
	if !r.site.fromSpec() {
		way.advice, way.fix = hint+"Tolerate it under "+r.site.keyOf(r.template)+".tolerations, or take the taint off.", text.Command(untaint)
		return way
	}
	way.advice = hint + "Tolerate it under " + way.field + ", or " + r.anotherNode(culprit.Node) + "."
	way.fix = r.merge(tolerations, "placement", string(key), "tolerations")
	return way
}

func (r refusal) anotherNode(like *corev1.Node) string {
	switch key := r.site.Topology.Key(); {
	case r.hostBound:
		return "take it off"
	case key != corev1.LabelHostname && like.Labels[key] != "":
		return fmt.Sprintf("add a storage node in %s %s", domainNoun(key), like.Labels[key])
	default:
		return "add a storage node"
	}
}

// steerPrepare is for an OSD that may fit elsewhere, had its disk not been prepared on a node without room.
func (r refusal) steerPrepare() (wayOut, bool) {
	_, written := r.site.Cluster.Spec.Resources[ocsv1.ResourcesPrepareOSD]
	if !r.avoidable || r.template.Daemon != daemon.OSD || r.instance != nil || written || !r.site.fromSpec() {
		return wayOut{}, false
	}
	return wayOut{
		field:  spec.Path().Child("resources", string(ocsv1.ResourcesPrepareOSD)).String(),
		advice: "A prepare job asks for nothing, and so may choose a node that has no room for its OSD. Let it ask for as much as the OSD.",
		fix:    r.merge(corev1.ResourceRequirements{Requests: schedule.Requests(&r.pod.Spec)}, "resources", string(ocsv1.ResourcesPrepareOSD)),
	}, true
}

// shrink proposes requests that fit, unless they would be under a quarter of what they are.
func (r refusal) shrink(way wayOut, culprit schedule.NodeVerdict) wayOut {
	way.advice = "Free some room, or use larger nodes."
	if !r.site.fromSpec() || len(r.template.Resources) == 0 {
		return r.addNode(way)
	}
	asked := func(containers ...corev1.ResourceRequirements) corev1.ResourceList {
		return schedule.Requests(&rook.Pod{Resources: containers}.Object("", "").Spec)
	}
	main, lowered := r.template.Resources[0], corev1.ResourceList{}
	copies := len(slices.DeleteFunc(slices.Clone(r.template.Resources), func(c corev1.ResourceRequirements) bool { return !reflect.DeepEqual(c, main) }))
	for _, o := range culprit.Obstacles {
		if o.Cause != schedule.Resources {
			continue
		}
		step, excess := int64(100), o.Need.MilliValue()-o.Free.MilliValue()
		for _, c := range r.companions {
			excess += new(schedule.Requests(&c.Pod.Spec)[o.Resource]).MilliValue()
		}
		if o.Resource == corev1.ResourceMemory {
			step = 1000 << 28
		}
		now := new(asked(main)[o.Resource]).MilliValue()
		less := (now - excess/int64(copies) - 1) / step * step
		if now <= 0 || less < now/4 || less <= 0 {
			return r.addNode(way)
		}
		if lowered[o.Resource] = *resource.NewMilliQuantity(less, resource.DecimalSI); o.Resource == corev1.ResourceMemory {
			lowered[o.Resource] = *resource.NewQuantity(less/1000, resource.BinarySI)
		}
	}
	way.advice = "Use larger nodes, or ask for less under " + way.field + " at some cost in speed."
	smaller := corev1.ResourceRequirements{Requests: lowered, Limits: lowered}
	if set, i := r.site.deviceSet(r.template); strings.HasPrefix(way.field, "spec.storageDeviceSets") {
		smaller = *set.Resources.DeepCopy()
		smaller.Requests, smaller.Limits = with(smaller.Requests, lowered), with(smaller.Limits, lowered)
		patch, _ := json.Marshal([]map[string]any{{"op": "add", "path": fmt.Sprintf("/spec/storageDeviceSets/%d/resources", i), "value": smaller}}) // API values always encode
		way.fix = text.Command([]string{"kubectl", "-n", r.site.Namespace(), "patch", "storagecluster", r.site.Cluster.Name, "--type=json", "-p", string(patch)})
		return way
	}
	way.fix = r.merge(smaller, "resources", string(r.resourceKey()))
	return way
}

func with(list, changed corev1.ResourceList) corev1.ResourceList {
	merged := corev1.ResourceList{}
	maps.Copy(merged, list)
	maps.Copy(merged, changed)
	return merged
}

// labelFor is the argument of "kubectl label" that meets a requirement. A node's place in the world is not for changing.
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

func (r refusal) label(way wayOut, culprit schedule.NodeVerdict) wayOut {
	way.advice = "Change that rule, or add a node that meets it."
	nodes := []string{culprit.Node.Name}
	if slices.Contains(r.homes, culprit.Node.Name) {
		nodes = r.homes[:min(len(r.homes), maxNamed)]
	}
	command := append([]string{"kubectl", "label", "--overwrite", "node"}, nodes...)
	for _, o := range culprit.Obstacles {
		if label, possible := labelFor(o.Requirement); possible {
			// The command would put the mistake on a node.
			if hint := misspeltLabel(r.site.Nodes, o.Requirement); hint != "" {
				return wayOut{field: way.field, advice: hint + " If not, label the nodes."}
			}
			command = append(command, label)
		} else if o.Cause == schedule.NodeAffinity {
			return r.addNode(way)
		}
	}
	way.advice, way.fix = "Change that rule or, if that is what you mean, label "+text.List(nodes)+".", text.Command(command)
	return way
}

// loosen lets the daemons that keep apart only for availability share a domain. Mons and OSDs need another node.
func (r refusal) loosen(way wayOut, o schedule.Obstacle) wayOut {
	way.advice = "Add a storage node in another " + domainNoun(o.TopologyKey) + "."
	source, _ := r.sourceOf(o)
	ours := source.Default || strings.HasSuffix(source.Field, ".antiAffinity")
	if kind := r.template.Daemon; r.site.fromSpec() && ours && catalog.Of(kind).Apart == catalog.ApartAsAsked && kind != daemon.Mon {
		way.advice = strings.TrimSuffix(way.advice, ".") + ", or let the pods share one."
		way.fix = r.merge(ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityPreferred}, "placement", string(placementKey(kind)), "antiAffinity")
		return way
	}
	if !ours && source.Field != "" {
		way.advice = strings.TrimSuffix(way.advice, ".") + ", or change that rule."
	}
	return r.addNode(way)
}

// addNode gives the labels that a new node needs for this pod, if one would be of any use.
func (r refusal) addNode(way wayOut) wayOut {
	if r.hostBound || len(r.rules.Required) == 0 {
		return way
	}
	var labels []string
	for _, e := range r.rules.Required[0].Value.Expressions {
		inOnePlace := e.Value.Operator == corev1.NodeSelectorOpIn && len(e.Value.Values) == 1 && e.Value.Key != corev1.LabelHostname
		if label, possible := labelFor(e.Value); possible || inOnePlace {
			labels = append(labels, cmp.Or(label, ruletext.Requirement(e.Value)))
		}
	}
	if len(labels) > 0 {
		way.fix = text.Command(append([]string{"kubectl", "label", "node", "NEW-NODE"}, labels...))
	}
	return way
}

// localVolume has a name that the API server refuses, so that it is not applied before its path is filled in.
func (r refusal) localVolume(node *corev1.Node, o schedule.Obstacle) string {
	volume := corev1.PersistentVolumeSpec{
		Capacity: corev1.ResourceList{corev1.ResourceStorage: o.Need}, StorageClassName: o.Class,
		PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: "PATH"}},
		NodeAffinity: &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
			MatchExpressions: []corev1.NodeSelectorRequirement{{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn, Values: []string{node.Labels[corev1.LabelHostname]}}},
		}}}},
	}
	volume.AccessModes, volume.VolumeMode = r.claimOf(o.Class).AccessModes, r.claimOf(o.Class).VolumeMode
	manifest := asYAML(map[string]any{"apiVersion": "v1", "kind": "PersistentVolume", "metadata": map[string]string{"name": "NAME"}, "spec": volume})
	return "echo " + shellescape.Quote("\n"+manifest+"\n") + " | kubectl create -f -"
}

// merge is YAML that sets one field of the spec.
func (r refusal) merge(value any, path ...string) string {
	if !r.site.fromSpec() {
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
