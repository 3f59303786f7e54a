package livepods

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// findSkew counts a domain as empty if it has a node that OSDs of the class may use by their node affinity.
func (r *Report) findSkew(model *fit.ClusterModel) {
	r.Skew = map[string]int{}
	layout := topology.Layout{FailureDomain: model.FailureDomain()}
	key, counts := layout.Key(), map[string]map[string]int{}
	for _, i := range model.Instances {
		class := i.Pod.Labels[rook.LabelDeviceClass]
		// One that is down still has its disk in the domain that Rook pins it to.
		domain := i.Pod.Labels[rook.LabelLocationPrefix+string(layout.FailureDomain)]
		if node := model.Node(i.Node()); node != nil {
			domain = node.Labels[key]
		} else if layout.FailureDomain == ocsv1.FailureDomainHost {
			domain = i.Pod.Spec.NodeSelector[key]
		}
		if i.Daemon == daemon.OSD && key != "" && domain != "" {
			if counts[class] == nil {
				counts[class] = emptyDomains(model, class, key)
			}
			counts[class][domain]++
		}
	}
	for class, byDomain := range counts {
		domains := slices.SortedFunc(maps.Keys(byDomain), func(a, b string) int {
			return cmp.Or(cmp.Compare(byDomain[a], byDomain[b]), cmp.Compare(a, b))
		})
		least, most := domains[0], domains[len(domains)-1]
		r.Skew[class] = byDomain[most] - byDomain[least]
		if r.Skew[class] > 1 {
			r.Findings = append(r.Findings, finding.New(finding.Warning, finding.OSDSkew, spec.FieldOSDGroups,
				"The %s %s has %s of the device class %s, and %s has %d. Ceph spreads replicas evenly over failure "+
					"domains, so the smaller domains fill up first. Add OSDs there.",
				layout.FailureDomain, most, text.Count(byDomain[most], "OSD"), cmp.Or(class, "that Ceph detects"),
				least, byDomain[least]).For(daemon.OSD))
		}
	}
}

func emptyDomains(model *fit.ClusterModel, class, key string) map[string]int {
	domains, done := map[string]int{}, map[string]bool{}
	for _, pod := range model.Predictor.Pods() {
		set := model.SetName(pod)
		if pod.Daemon == daemon.OSD && pod.Labels[rook.LabelDeviceClass] == class && !done[set] {
			done[set] = true
			affinity := nodeaffinity.GetRequiredNodeAffinity(pod.Object("", ""))
			q := nodeindex.NewQuery("domains for OSDs", key, pod.Spec.NodeSelector,
				ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}).NodeAffinity)
			for _, domain := range nodeindex.Values(model.Nodes, q, func(node *corev1.Node) string {
				if matches, _ := affinity.Match(node); matches {
					return node.Labels[key]
				}
				return ""
			}) {
				domains[domain] = 0
			}
		}
	}
	return domains
}
