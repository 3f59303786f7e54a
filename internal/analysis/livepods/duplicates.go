package livepods

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// findDuplicates counts finished pods too, since kube-state-metrics exports theirs until they are deleted.
func (r *Report) findDuplicates(namespace string, pods []corev1.Pod) {
	type place struct {
		daemon daemon.Kind
		field  finding.RuleField
	}
	// repeated has the rule that each pod has twice, by the pod's name.
	repeated := map[place]map[string]string{}
	for i := range pods {
		pod := &pods[i]
		kind, ceph := rook.KindOf(pod.Labels)
		if !ceph || pod.Namespace != namespace {
			continue
		}
		for _, pair := range ruletext.Repeats(ruletext.Of(pod.Spec, placement.Rules{})) {
			at := place{kind, pair[0].Field}
			if repeated[at] == nil {
				repeated[at] = map[string]string{}
			}
			repeated[at][pod.Name] = pair[0].Slot
		}
	}
	r.Duplicates = map[daemon.Kind]map[finding.RuleField]int{}
	for at, byPod := range repeated {
		if r.Duplicates[at.daemon] == nil {
			r.Duplicates[at.daemon] = map[finding.RuleField]int{}
		}
		r.Duplicates[at.daemon][at.field] = len(byPod)
		first := slices.Min(slices.Collect(maps.Keys(byPod)))
		f := finding.New(finding.Warning, finding.LivePodDuplicate, "",
			"A rule is duplicated under %s on %s: %s has %q twice. ",
			at.field, text.Count(len(byPod), at.daemon+" pod"), first, byPod[first]).For(at.daemon)
		if at.daemon == daemon.OSDPrepare {
			f.Message += "A finished prepare pod keeps the duplicate until its Job is deleted. " +
				"Deleting the Job is safe once all the OSDs run."
			f.Fix = text.Command([]string{
				"kubectl", "-n", namespace, "delete", "job", "-l", rook.LabelApp + "=" + rook.App(daemon.OSDPrepare),
				"--field-selector", "status.successful=1",
			})
		} else {
			f.Message += "\"roost explain " + string(at.daemon) +
				"\" shows whether the duplicate remains after the next restart."
		}
		r.Findings = append(r.Findings, f)
	}
}
