package livepods

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// findDiffering compares each pod with what the live resources predict. It skips prepare jobs, which Rook does not
// update.
func (r *Report) findDiffering(model *fit.ClusterModel) {
	r.Differing = map[daemon.Kind]int{}
	if model.Live.Cluster() == nil || slices.ContainsFunc(model.Live, rookIsProgressing) {
		return
	}
	predictor := rook.NewPredictor(model.Live)
	onNode := map[string][]rook.Pod{}
	for _, i := range model.Instances {
		onNode[i.Node()] = append(onNode[i.Node()], rook.Pod{Daemon: i.Daemon, Spec: i.Pod.Spec})
	}
	names, examples := map[daemon.Kind][]string{}, map[daemon.Kind]string{}
	for _, i := range model.Instances {
		predicted, found := predictor.For(i)
		if !found || i.Pod.Status.Phase == "" && i.Node() == "" {
			continue
		}
		lacks, extra := differences(predicted.Spec, i.Pod.Spec)
		if i.Daemon.PerNode() {
			// Rook follows a node's pods with some delay, so it need only have what all daemons tolerate, and may have
			// what any does.
			lacks = slices.DeleteFunc(lacks, func(rule string) bool {
				return slices.ContainsFunc(predictor.Pods(), func(pod rook.Pod) bool {
					return rook.TriggersNodePods(pod.Daemon) && !hasRule(pod, rule)
				})
			})
			extra = slices.DeleteFunc(extra, func(rule string) bool {
				return slices.ContainsFunc(onNode[i.Node()], func(pod rook.Pod) bool {
					return !pod.Daemon.PerNode() && hasRule(pod, rule)
				})
			})
		}
		if len(lacks)+len(extra) == 0 {
			continue
		}
		names[i.Daemon] = append(names[i.Daemon], i.Name)
		if examples[i.Daemon] == "" {
			examples[i.Daemon] = describe(i.Name, lacks, extra)
		}
	}
	for kind, differing := range names {
		r.Differing[kind] = len(differing)
		r.Findings = append(r.Findings, finding.New(finding.Warning, finding.PodDiffers, "",
			"The scheduling rules of %s differ from what Rook's resources predict: %s. "+
				"Unless a Deployment was edited or a webhook changes pods, this version of Rook builds pods "+
				"differently than Roost expects.", text.List(differing), examples[kind]).For(kind))
	}
}

func hasRule(pod rook.Pod, rule string) bool {
	return slices.ContainsFunc(ruletext.Of(pod.Spec, placement.Rules{}), func(l ruletext.Line) bool {
		return l.Text == rule
	})
}

func describe(name string, lacks, extra []string) string {
	var parts []string
	if len(lacks) > 0 {
		parts = append(parts, fmt.Sprintf("lacks %q", lacks[0]))
	}
	if len(extra) > 0 {
		parts = append(parts, fmt.Sprintf("has %q", extra[0]))
	}
	return name + " " + strings.Join(parts, " and ")
}

// rookIsProgressing reports whether Rook says that it has yet to bring a resource's pods up to date.
func rookIsProgressing(object rook.Object) bool {
	phase, observed := children.ProgressOf(object)
	return phase == cephv1.ConditionProgressing || phase != "" && observed < object.GetGeneration()
}

// differences returns the rules that a pod lacks and those that it has beyond the prediction, with admission's work set
// aside.
func differences(predicted, pod corev1.PodSpec) (lacks, extra []string) {
	// Admission adds these, or Rook does with seconds that depend on its settings.
	added := func(t corev1.Toleration) bool {
		switch t.Key {
		case corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable:
			return t.Operator == corev1.TolerationOpExists && t.Effect == corev1.TaintEffectNoExecute
		case corev1.TaintNodeMemoryPressure:
			return t.Operator == corev1.TolerationOpExists && t.Effect == corev1.TaintEffectNoSchedule
		default:
			return false
		}
	}
	// PodTolerationRestriction drops a toleration that another one covers.
	kept := pod.Tolerations
	covered := func(t corev1.Toleration) bool {
		return slices.ContainsFunc(kept, func(other corev1.Toleration) bool { return placement.Covers(other, t) })
	}
	// Nearly every pod is as predicted to the letter, and words are slow to make.
	if want, have := rulesOf(predicted, added), rulesOf(pod, added); !reflect.DeepEqual(want, have) {
		lines := func(spec corev1.PodSpec) []ruletext.Line { return ruletext.Of(spec, placement.Rules{}) }
		extra = ruletext.Without(lines(have), lines(want))
		lacks = ruletext.Without(lines(rulesOf(want, covered)), lines(have))
	}
	// A namespace may add to the node selector.
	if !labels.SelectorFromSet(predicted.NodeSelector).Matches(labels.Set(pod.NodeSelector)) {
		lacks = append(lacks, "pinned to "+labels.Set(predicted.NodeSelector).String())
	}
	return lacks, extra
}

// rulesOf is a pod's scheduling rules, less some of its tolerations.
func rulesOf(pod corev1.PodSpec, without func(corev1.Toleration) bool) corev1.PodSpec {
	return corev1.PodSpec{
		NodeSelector:              pod.NodeSelector,
		Affinity:                  pod.Affinity,
		TopologySpreadConstraints: pod.TopologySpreadConstraints,
		Tolerations:               slices.DeleteFunc(slices.Clone(pod.Tolerations), without),
	}
}
