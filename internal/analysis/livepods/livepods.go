// Package livepods checks Ceph's pods as they are in the cluster.
package livepods

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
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

// Check looks at a model's pods, which may be among those of other namespaces.
func Check(model *fit.ClusterModel, pods []corev1.Pod) Report {
	var r Report
	if model.Inactive {
		return r
	}
	r.findDuplicates(model.Namespace(), pods)
	r.findDiffering(model)
	r.findSkew(model)
	return r
}
