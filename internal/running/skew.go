package running

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// findSkew counts a domain as empty if it has a node that OSDs of the class may use by their node affinity.
func (r *Report) findSkew(site *fit.Site) {
	r.Skew = map[string]int{}
	layout := topology.Layout{FailureDomain: site.FailureDomain()}
	key, counts := layout.Key(), map[string]map[string]int{}
	for _, i := range site.Instances {
		class := i.Pod.Labels[rook.LabelDeviceClass]
		// One that is down still has its disk in the domain that Rook ties it to.
		domain := i.Pod.Labels[rook.LabelLocationPrefix+string(layout.FailureDomain)]
		if node := site.Node(i.Node()); node != nil {
			domain = node.Labels[key]
		} else if layout.FailureDomain == ocsv1.FailureDomainHost {
			domain = i.Pod.Spec.NodeSelector[key]
		}
		if i.Daemon == daemon.OSD && key != "" && domain != "" {
			if counts[class] == nil {
				counts[class] = emptyDomains(site, class, key)
			}
			counts[class][domain]++
		}
	}
	for class, byDomain := range counts {
		domains := slices.SortedFunc(maps.Keys(byDomain), func(a, b string) int { return cmp.Or(cmp.Compare(byDomain[a], byDomain[b]), cmp.Compare(a, b)) })
		least, most := domains[0], domains[len(domains)-1]
		if r.Skew[class] = byDomain[most] - byDomain[least]; r.Skew[class] > 1 {
			r.Findings = append(r.Findings, finding.New(finding.Warning, finding.OSDSkew, "spec.storageDeviceSets",
				"The %s %s has %s of the class %s, and %s has %d. Ceph spreads copies over domains, so the smaller ones fill up first. Add OSDs there.",
				layout.FailureDomain, most, text.Count(byDomain[most], "OSD"), cmp.Or(class, "that Ceph detects"), least, byDomain[least]).For(daemon.OSD))
		}
	}
}

func emptyDomains(site *fit.Site, class, key string) map[string]int {
	domains, done := map[string]int{}, map[string]bool{}
	for _, pod := range site.Predictor.Pods() {
		if set := site.SetName(pod); pod.Daemon == daemon.OSD && pod.Labels[rook.LabelDeviceClass] == class && !done[set] {
			done[set] = true
			affinity := nodeaffinity.GetRequiredNodeAffinity(pod.Object("", ""))
			q := nodeindex.About("domains for OSDs", key, pod.Spec.NodeSelector, ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}).NodeAffinity)
			for _, domain := range nodeindex.Values(site.Nodes, q, func(node *corev1.Node) string {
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
