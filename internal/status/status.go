// Package status derives a StorageCluster's status from an outcome and from what Rook reports.
package status

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/topology"
)

// These keep the size of the status the same however large the cluster or its spec is.
const (
	maxFindings  = 24
	maxPerReason = 4
	maxMessage   = 1000
)

// The reasons of conditions that others go by.
const (
	ReasonWriteFailed     = "WriteFailed"
	ReasonCreating        = "Creating"
	ReasonRookProgressing = "RookProgressing"
)

// Input is what a status is derived from.
type Input struct {
	// Outcome has its Live brought up to date with this pass's writes.
	Outcome pipeline.Outcome
	// Granted is the layout that has been handed to Rook, or zero if nothing may be written.
	Granted topology.Layout
	Holds   []gate.Hold
	// Findings are all that there are. Those about pods leave every condition but Schedulable to what Rook and Ceph report.
	Findings finding.List
	Fit      fit.Report
	// Volumes says whether applications can use the StorageClasses.
	Volumes csi.Health
	// WriteError is why this pass could not write all the children.
	WriteError error
	Platform   ocsv1.PlatformStatus
	// Teardown says how the deletion stands.
	Teardown string
	Previous ocsv1.StorageClusterStatus
	Now      time.Time
}

// verdict is a reason and a message. The zero verdict means that there is nothing to say.
type verdict struct{ reason, message string }

func (v verdict) holds() bool { return v.reason != "" }

func verdictOf(f finding.Finding) verdict {
	if f.Field == "" {
		return verdict{string(f.Reason), f.Message}
	}
	return verdict{string(f.Reason), f.Field + ": " + f.Message}
}

// Derive returns the new status. It equals the previous one unless something has changed.
func Derive(in Input) ocsv1.StorageClusterStatus {
	out := in.Outcome
	children := ownChildren(out)
	ceph := assessCeph(children, out.Daemons, meta.IsStatusConditionTrue(in.Previous.Conditions, ocsv1.ConditionAvailable))
	if len(in.Holds) == 0 {
		ceph.assessGrowth(out.Growth)
	}
	ceph.assessVolumes(in.Volumes)
	broken, deleting, retrying := in.stalled(), in.deleting(), in.retrying()
	held, queued := in.unmet()
	if deleting.holds() && len(in.Holds) == 0 {
		// What a teardown does to Ceph is no failure.
		ceph.failed, ceph.degraded = verdict{}, verdict{}
	}
	stalled, progressing := cmp.Or(broken, held), cmp.Or(retrying, ceph.progressing)
	reconciling := cmp.Or(progressing, queued)
	if stalled.holds() {
		reconciling = verdict{}
		if children.Cluster() == nil {
			progressing = verdict{}
		}
	}
	notReady := cmp.Or(deleting, stalled, retrying, ceph.failed, queued, ceph.progressing, ceph.unavailable)

	status := ocsv1.StorageClusterStatus{
		ObservedGeneration:  out.Cluster.Generation,
		Phase:               ocsv1.PhaseReady,
		Findings:            summarise(in.Holds, in.Findings),
		Held:                in.held(),
		CephHealth:          ceph.health,
		FailureDomain:       in.Previous.FailureDomain,
		FailureDomainKey:    in.Previous.FailureDomainKey,
		Platform:            in.Platform,
		DefaultAntiAffinity: out.Options.AntiAffinity,
		Images:              ocsv1.ImagesStatus{Ceph: ocsv1.ImageStatus{DesiredImage: out.Options.CephImage, ActualImage: ceph.image}},
	}
	if in.Granted.FailureDomain != "" {
		status.FailureDomain, status.FailureDomainKey = in.Granted.FailureDomain, in.Granted.Key()
	}
	switch {
	case deleting.holds():
		status.Phase = ocsv1.PhaseDeleting
	case out.Waiting:
		status.Phase = ocsv1.PhaseIgnored
	case broken.holds() || retrying.holds() || ceph.failed.holds():
		status.Phase = ocsv1.PhaseError
	case held.holds():
		status.Phase = ocsv1.PhaseHeld
	case notReady.holds():
		status.Phase = ocsv1.PhaseProgressing
	}

	serving := verdict{"Serving", "Ceph runs what the spec asks for, and applications can use its StorageClasses." + ceph.advice}
	status.Conditions = []metav1.Condition{
		in.condition(ocsv1.ConditionReady, !notReady.holds(), cmp.Or(notReady, serving)),
		in.flag(ocsv1.ConditionReconciling, reconciling, true),
		in.flag(ocsv1.ConditionStalled, stalled, true),
		in.condition(ocsv1.ConditionAvailable, !ceph.unavailable.holds(), cmp.Or(ceph.unavailable, verdict{"Serving", "Ceph is serving."})),
		in.flag(ocsv1.ConditionProgressing, progressing, true),
		in.flag(ocsv1.ConditionDegraded, cmp.Or(ceph.failed, ceph.degraded, broken, retrying), true),
		in.flag(ocsv1.ConditionUpgradeable, cmp.Or(deleting, ceph.failed, ceph.degraded, progressing), false),
		in.duplicates(),
		in.schedulable(),
		in.changeHeld(),
	}
	return status
}

// stalled is trouble that no retry will mend.
func (in Input) stalled() verdict {
	findings := in.Outcome.Findings
	i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Reason == finding.AnotherClusterActive })
	unconnected := slices.IndexFunc(findings, func(f finding.Finding) bool {
		return f.Reason == finding.ConnectionMissing || f.Reason == finding.SecretsForbidden
	})
	switch ceph := in.Outcome.Live.Cluster(); {
	case i >= 0:
		return verdict{string(findings[i].Reason), findings[i].Message}
	case findings.Has(finding.Error):
		return verdictOf(findings[0])
	case in.Outcome.Held != nil:
		return verdictOf(*in.Outcome.Held)
	case unconnected >= 0 && (ceph == nil || ceph.Status.Phase != cephv1.ConditionConnected):
		return verdictOf(findings[unconnected])
	case apierrors.IsInvalid(in.WriteError):
		return verdict{"ChildRefused", in.WriteError.Error()}
	default:
		return verdict{}
	}
}

func (in Input) retrying() verdict {
	if in.WriteError == nil || apierrors.IsInvalid(in.WriteError) {
		return verdict{}
	}
	return verdict{ReasonWriteFailed, in.WriteError.Error()}
}

func (in Input) deleting() verdict {
	switch {
	case in.Outcome.Cluster.DeletionTimestamp == nil:
		return verdict{}
	case len(in.Holds) > 0:
		return verdict{string(in.Holds[0].Reason()), in.Teardown}
	default:
		return verdict{"Deleting", cmp.Or(in.Teardown, "This StorageCluster is being deleted.")}
	}
}

func (in Input) duplicates() metav1.Condition {
	counts := map[finding.Resolution]int{}
	first := ""
	for _, f := range in.Outcome.Findings {
		if f.IsDuplicate() {
			counts[f.Duplicate.Resolution]++
			first = cmp.Or(first, f.Message)
		}
	}
	message := fmt.Sprintf("%d dropped, %d kept. %s", counts[finding.Dropped], counts[finding.Kept], first)
	switch {
	case counts[finding.Kept] > 0:
		return in.condition(ocsv1.ConditionPlacementDuplicates, true, verdict{"DuplicatesKept", message})
	case counts[finding.Dropped] > 0:
		return in.condition(ocsv1.ConditionPlacementDuplicates, true, verdict{"DuplicatesDropped", message})
	case in.Outcome.Children == nil:
		return in.conditionAt(ocsv1.ConditionPlacementDuplicates, metav1.ConditionUnknown, verdict{"NotResolved", "Placement is resolved once the errors are mended."})
	default:
		return in.condition(ocsv1.ConditionPlacementDuplicates, false, verdict{"NoDuplicates", "No placement rule is written twice."})
	}
}

func (in Input) schedulable() metav1.Condition {
	report := in.Fit
	for _, c := range []struct {
		value   metav1.ConditionStatus
		reasons []finding.Reason
	}{
		{metav1.ConditionFalse, []finding.Reason{finding.WouldStrand, finding.Unschedulable, finding.CannotReschedule}},
		{metav1.ConditionUnknown, []finding.Reason{finding.AtRisk}},
	} {
		if i := slices.IndexFunc(report.Findings, func(f finding.Finding) bool { return slices.Contains(c.reasons, f.Reason) }); i >= 0 {
			return in.conditionAt(ocsv1.ConditionSchedulable, c.value, verdictOf(report.Findings[i]))
		}
	}
	if report.Verdict == "" {
		return in.conditionAt(ocsv1.ConditionSchedulable, metav1.ConditionUnknown, verdict{string(finding.NotChecked), "The findings say why no pod was checked."})
	}
	return in.condition(ocsv1.ConditionSchedulable, true, verdict{"AllFit", "Every daemon has a node, and would find one again."})
}

// flag is a condition that takes the given value when there is trouble, and the other when there is none.
func (in Input) flag(kind string, trouble verdict, whenTroubled bool) metav1.Condition {
	return in.condition(kind, trouble.holds() == whenTroubled, cmp.Or(trouble, verdict{reason: "AsExpected"}))
}

func (in Input) condition(kind string, value bool, why verdict) metav1.Condition {
	if value {
		return in.conditionAt(kind, metav1.ConditionTrue, why)
	}
	return in.conditionAt(kind, metav1.ConditionFalse, why)
}

func (in Input) conditionAt(kind string, value metav1.ConditionStatus, why verdict) metav1.Condition {
	since := metav1.NewTime(in.Now)
	if was := meta.FindStatusCondition(in.Previous.Conditions, kind); was != nil && was.Status == value && !was.LastTransitionTime.IsZero() {
		since = was.LastTransitionTime
	}
	return metav1.Condition{
		Type: kind, Status: value, Reason: why.reason, Message: text.Truncate(why.message, maxMessage),
		ObservedGeneration: in.Outcome.Cluster.Generation, LastTransitionTime: since,
	}
}

// summarise keeps a few of each reason, so that many of one kind do not hide the others, and every one that says why a change waits.
func summarise(holds []gate.Hold, findings finding.List) []ocsv1.Finding {
	var kept []ocsv1.Finding
	var waits finding.List
	for _, hold := range holds {
		waits = append(waits, hold.Why)
	}
	seen, room := map[finding.Reason]int{}, maxFindings-len(waits)
	for _, f := range slices.Concat(findings, waits).Sorted() {
		if seen[f.Reason]++; slices.Contains(waits, f) || seen[f.Reason] <= maxPerReason && room > 0 {
			if !slices.Contains(waits, f) {
				room--
			}
			kept = append(kept, ocsv1.Finding{
				Severity: string(f.Severity), Reason: string(f.Reason), Daemon: string(f.Daemon),
				Field: text.Truncate(f.Field, maxMessage), Message: text.Truncate(f.Message, maxMessage),
			})
			// Half a fix must not be pasted.
			if len(f.Fix) <= maxMessage {
				kept[len(kept)-1].Fix = f.Fix
			}
		}
	}
	return kept
}
