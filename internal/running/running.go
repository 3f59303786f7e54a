// Package running checks Ceph's pods as they are in the cluster.
package running

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// Report is what the pods show.
type Report struct {
	Findings finding.List
	// Duplicates counts the pods that have a rule twice.
	Duplicates map[daemon.Kind]map[finding.RuleField]int
	// Differing counts the pods whose rules are not the predicted ones.
	Differing map[daemon.Kind]int
	// Skew is, by device class, how many more OSDs the fullest failure domain has than the emptiest.
	Skew map[string]int
}

// Check looks at a site's pods, which may be among those of other namespaces.
func Check(site *fit.Site, pods []corev1.Pod) Report {
	var r Report
	if site.Waiting {
		return r
	}
	r.findDuplicates(site.Namespace(), pods)
	r.findDiffering(site)
	r.findSkew(site)
	return r
}
