package page

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/cli/explain"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// Cluster is what the page shows of one cluster.
type Cluster struct {
	Title string `json:"title"`
	// DomainLabel is the node label by which the nodes are grouped.
	DomainLabel string       `json:"domainLabel"`
	Nodes       []node       `json:"nodes"`
	Sections    []section    `json:"sections"`
	Findings    finding.List `json:"findings"`
	// Labels has each KEY=VALUE once, and the nodes refer to them by number.
	Labels []string `json:"labels"`
}

type node struct {
	Name   string   `json:"name"`
	Domain string   `json:"domain"`
	Labels []int    `json:"labels"`
	Taints []string `json:"taints,omitempty"`
}

type section struct {
	Title    string         `json:"title"`
	Summary  string         `json:"summary"`
	Daemon   daemon.Kind    `json:"daemon"`
	Rules    []explain.Rule `json:"rules"`
	Replicas []fit.Daemon   `json:"replicas"`
	// RuledOut has every node that the pod does not fit, under the first thing that keeps it off.
	RuledOut []ruledOut `json:"ruledOut"`
}

type ruledOut struct {
	fit.Cause
	Nodes []int `json:"nodes"`
}

// Of gathers the page's data.
func Of(title string, a assess.Assessment, pods []explain.Pod) Cluster {
	model := a.Model
	c := Cluster{
		Title: title, Findings: a.Findings, DomainLabel: topology.Layout{FailureDomain: model.FailureDomain()}.Key(),
	}
	// A box for each host would say nothing that the nodes do not.
	if c.DomainLabel == "" || c.DomainLabel == corev1.LabelHostname {
		c.DomainLabel = corev1.LabelTopologyZone
	}
	numbers := c.addNodes(model.Nodes.Items)
	for _, explained := range explain.Sections(pods) {
		s := section{
			Title:    explained.Title,
			Summary:  explained.Summary,
			Daemon:   explained.Daemon,
			Rules:    explained.Rules,
			Replicas: explained.Replicas,
		}
		template, _ := model.Predictor.Find(explained.Daemon, explained.Set, explained.Resource, "")
		for _, group := range model.RuledOut(template) {
			out := ruledOut{Cause: group.Cause}
			for _, name := range group.Nodes {
				out.Nodes = append(out.Nodes, numbers[name])
			}
			s.RuledOut = append(s.RuledOut, out)
		}
		c.Sections = append(c.Sections, s)
	}
	return c
}

func (c *Cluster) addNodes(nodes []corev1.Node) (numbers map[string]int) {
	numbers, labels := map[string]int{}, map[string]int{}
	for i, n := range slices.SortedFunc(slices.Values(nodes), func(a, b corev1.Node) int {
		return cmp.Compare(a.Name, b.Name)
	}) {
		shown := node{Name: n.Name, Domain: n.Labels[c.DomainLabel]}
		for _, key := range slices.Sorted(maps.Keys(n.Labels)) {
			label := key + "=" + n.Labels[key]
			if _, seen := labels[label]; !seen {
				labels[label] = len(c.Labels)
				c.Labels = append(c.Labels, label)
			}
			shown.Labels = append(shown.Labels, labels[label])
		}
		if n.Spec.Unschedulable {
			shown.Taints = append(shown.Taints, "cordoned")
		}
		for _, taint := range n.Spec.Taints {
			shown.Taints = append(shown.Taints, taint.ToString())
		}
		numbers[n.Name], c.Nodes = i, append(c.Nodes, shown)
	}
	return numbers
}
