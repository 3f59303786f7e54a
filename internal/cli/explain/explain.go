// Package explain gathers, for each pod, its final rules, where each comes from, and the nodes that it fits.
package explain

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Pod is the template of one daemon or device set.
type Pod struct {
	Namespace      string      `json:"namespace"`
	StorageCluster string      `json:"storagecluster,omitempty"`
	Daemon         daemon.Kind `json:"daemon"`
	Set            string      `json:"set"`
	// Resource is the name of the Rook resource that a daemon comes from.
	Resource string `json:"resource,omitempty"`
	// Count is 0 where there is one pod for each node or disk.
	Count  int  `json:"count"`
	Pinned bool `json:"pinned"`

	NodeSelector              map[string]string                 `json:"nodeSelector"`
	Affinity                  *corev1.Affinity                  `json:"affinity"`
	Tolerations               []corev1.Toleration               `json:"tolerations"`
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints"`
	Requests                  corev1.ResourceList               `json:"requests"`
	Rules                     []Rule                            `json:"rules"`

	// EligibleNodes is nil if the nodes are unknown.
	EligibleNodes []string     `json:"eligibleNodes"`
	Replicas      []fit.Daemon `json:"replicas"`
	// Node answers the question about one node, if there was one.
	Node *NodeAnswer `json:"node,omitempty"`
}

// Origin is the kind of source that a rule has.
type Origin string

// The origins.
const (
	FromField   Origin = "field"
	FromDefault Origin = "default"
	FromRook    Origin = "rook"
)

// Rule is one rule of a pod, in words.
type Rule struct {
	Kind   finding.RuleField `json:"kind"`
	Rule   string            `json:"rule"`
	Origin Origin            `json:"origin"`
	// Field is where it was written or, for a default, where to override it. Source says so in words.
	Field  string `json:"field,omitempty"`
	Source string `json:"source"`
}

// NodeAnswer is whether a pod may use one node.
type NodeAnswer struct {
	Name string `json:"name"`
	// Fits and Causes ignore Ceph's other pods.
	Fits   bool        `json:"fits"`
	Causes []fit.Cause `json:"causes"`
	// Replicas has, by name, what keeps each pod off the node with the others where they are or are expected.
	Replicas map[string][]fit.Cause `json:"replicas,omitempty"`
}

// Question narrows an explanation.
type Question struct {
	// Daemon, if empty, is all the daemons and the prepare jobs.
	Daemon daemon.Kind
	Node   string
}

// Pods explains the pods of a cluster. There are none if its spec cannot be read.
func Pods(a assess.Assessment, question Question) []Pod {
	model := a.Model
	if model.Resources == nil {
		return nil
	}
	templates := append(model.Templates(), model.CSIPods()...)
	if question.Daemon != "" {
		templates = slices.DeleteFunc(slices.Clone(model.Predictor.Pods()), func(pod rook.Pod) bool {
			return pod.Daemon != question.Daemon
		})
	}
	var settled *fit.ClusterModel
	if question.Node != "" {
		settled = model.Assuming(a.Fit.Daemons)
	}
	var pods []Pod
	// The replicas of a device set have the same nodes.
	eligible := map[[3]string][]string{}
	for _, template := range templates {
		pod := describe(model, template)
		key := [3]string{string(template.Daemon), model.SetName(template), template.Owner()}
		if eligible[key] == nil && !model.NodesUnknown {
			eligible[key] = model.Eligible(template)
		}
		pod.EligibleNodes = eligible[key]
		for _, d := range a.Fit.Daemons {
			if d.Daemon == pod.Daemon && d.Set == pod.Set && (d.Owner == "" || d.Owner == pod.Resource) {
				pod.Replicas = append(pod.Replicas, d)
			}
		}
		if settled != nil {
			pod.Node = answer(model, settled, template, pod.Replicas, question.Node)
		}
		pods = append(pods, pod)
	}
	return pods
}

func describe(model *fit.ClusterModel, template rook.Pod) Pod {
	spec := template.Object("", "").Spec
	pod := Pod{
		Namespace:                 model.Namespace(),
		StorageCluster:            model.Cluster.Name,
		Daemon:                    template.Daemon,
		Set:                       template.Set,
		Resource:                  template.Owner(),
		Count:                     template.Count,
		Pinned:                    template.Pinned,
		NodeSelector:              spec.NodeSelector,
		Affinity:                  spec.Affinity,
		Tolerations:               spec.Tolerations,
		TopologySpreadConstraints: spec.TopologySpreadConstraints,
		Requests:                  schedule.Requests(&spec),
		Rules:                     []Rule{},
		Replicas:                  []fit.Daemon{},
	}
	for _, line := range ruletext.Of(spec, model.SourceRules(template)) {
		rule := Rule{
			Kind:   line.Field,
			Rule:   line.Text,
			Origin: originOf(line.Source),
			Field:  line.Source.Field,
			Source: line.Source.String(),
		}
		if template.Daemon.PerNode() && !line.Source.Rook {
			rule.Source += ", which Rook copies from the node's daemons"
		}
		if template.Daemon.IsCSI() && line.Source.Rook {
			rule.Source = "ceph-csi-operator"
		}
		pod.Rules = append(pod.Rules, rule)
	}
	return pod
}

func originOf(source placement.Source) Origin {
	switch {
	case source.Rook:
		return FromRook
	case source.Default:
		return FromDefault
	default:
		return FromField
	}
}

func answer(model, settled *fit.ClusterModel, template rook.Pod, replicas []fit.Daemon, node string) *NodeAnswer {
	a := &NodeAnswer{Name: node, Causes: append([]fit.Cause{}, model.WhyNot(template, node)...)}
	a.Fits = len(a.Causes) == 0
	if a.Fits {
		a.Replicas = settled.WhyNotNow(template, replicas, node)
	}
	return a
}
