package gate

import (
	"slices"

	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// heldWarnings are those that a new cluster may have, and that an edit must not bring to a running one unasked.
var heldWarnings = []finding.Reason{
	finding.DiskSize, finding.SingleCopy, finding.WritesWouldStop, finding.CopiesMayShareHost,
}

// warningHarm turns each of those warnings that a change brings into a harm, unless a rule has found its reason.
func warningHarm(from, to revision, harms finding.List) (found finding.List) {
	for _, now := range to.desired.Findings {
		known := slices.ContainsFunc(from.desired.Findings, func(was finding.Finding) bool {
			return was.Reason == now.Reason && (was.Field == now.Field || was.Message == now.Message)
		}) || slices.ContainsFunc(harms, func(harm finding.Finding) bool { return harm.Reason == now.Reason })
		if !known && now.Severity == finding.Warning && slices.Contains(heldWarnings, now.Reason) {
			now.Severity = finding.Error
			found = append(found, now)
		}
	}
	return found
}

// newPoolHarm compares each new pool that the spec has settings for with the same pool without them. A StorageClass may
// send new volumes to it at once, and a pool that is put back still has its data.
func (c *comparison) newPoolHarm() (found finding.List) {
	before := rook.Pools(c.from)
	for _, now := range rook.PoolSources(c.to.resources) {
		written, hasSettings := spec.PoolNamed(&c.to.desired.Cluster.Spec, now.Name)
		if !hasSettings || slices.ContainsFunc(before, func(was rook.Pool) bool { return was.Name == now.Name }) {
			continue
		}
		plain := now
		plain.Spec, plain.MinSize = now.Spec.DeepCopy(), now.DefaultMinSize()
		for name := range written.Settings.Parameters {
			delete(plain.Spec.Parameters, name)
		}
		found = append(found, c.parameterHarm(plain, now)...)
		if now.CustomRule != "" || now.Root != "" && now.Root != "default" {
			found.Add(finding.Error, finding.EffectUnknown, c.locator().Pool(now),
				"Roost cannot tell whether any OSD can hold the new pool %s, because it cannot read your own CRUSH "+
					"rules and roots.", now.Name)
		}
	}
	return found.Sorted()
}

// newGroupHarm evaluates a new OSD group, to which Ceph moves data from the others.
func newGroupHarm(path string, existing map[string]rook.OSDGroup, now rook.OSDGroup) (found finding.List) {
	allEncrypted := len(existing) > 0
	for _, group := range existing {
		allEncrypted = allEncrypted && group.Encrypted
	}
	if allEncrypted && !now.Encrypted {
		found.Add(finding.Error, finding.SafetyCheckOff, path+".encrypted",
			"Every OSD is encrypted, and Ceph would move data to the unencrypted disks of this new device set.")
	}
	if data := now.Source.Data(); data != nil && data.Annotations[rook.AnnotationInitialWeight] != "" {
		found.Add(finding.Error, finding.EffectUnknown, path+".initialWeight",
			"Roost cannot vouch for this weight. OSDs that weigh more than their size fill up first, and stop all "+
				"writes.")
	}
	return found
}
