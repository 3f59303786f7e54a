// Package status derives a StorageCluster's status from its desired state and from what Rook reports.
package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/analysis/mounting"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/redact"
	"github.com/roost-operator/roost/pkg/text"
)

// These keep the size of the status the same however large the cluster or its spec is.
const (
	maxFindings  = 24
	maxPerReason = 4
	maxMessage   = 1000
)

// The condition reasons that other packages read.
const (
	ReasonWriteFailed     = "WriteFailed"
	ReasonCreating        = "Creating"
	ReasonRookProgressing = "RookProgressing"
	ReasonMaintenance     = "Maintenance"
	ReasonConfiguringCSI  = "ConfiguringCSI"
)

// CreatingReasons are those of the condition Available until a new Ceph first serves.
var CreatingReasons = []string{reasonNoCephCluster, ReasonCreating, reasonHealthUnknown, ReasonConfiguringCSI}

const (
	reasonNoCephCluster = "NoCephCluster"
	reasonHealthUnknown = "CephHealthUnknown"
)

// quotingReasons have a message of Rook's or of the API server's, which may quote the spec.
var quotingReasons = []string{"RookError", "CephHealthError", "ChildRefused", ReasonWriteFailed, ReasonRookProgressing}

// Input is what a status is derived from.
type Input struct {
	// Desired has its Live brought up to date with this reconcile's writes.
	Desired desired.State
	// Accepted is the layout that has been given to Rook, or zero if nothing may be written.
	Accepted topology.Layout
	Holds    []gate.Hold
	// Findings are all that there are. Those about pods leave every condition but Schedulable to what Rook and Ceph
	// report.
	Findings finding.List
	Fit      fit.Report
	// Model says where the daemons are. Without it, nothing counts as maintenance.
	Model *fit.ClusterModel
	// Volumes says whether applications can use the StorageClasses.
	Volumes mounting.Health
	// WriteError is why this reconcile could not write all the resources.
	WriteError error
	Platform   ocsv1.PlatformStatus
	// Teardown says how the deletion stands.
	Teardown string
	Previous ocsv1.StorageClusterStatus
	Now      time.Time
}

// cause is a reason and a message. The zero cause means that there is nothing to say.
type cause struct{ reason, message string }

func (c cause) isSet() bool { return c.reason != "" }

func causeOf(f finding.Finding) cause {
	if f.Field == "" {
		return cause{string(f.Reason), f.Message}
	}
	return cause{string(f.Reason), f.Field + ": " + f.Message}
}

// Derive returns the new status. It equals the previous one unless something has changed.
func Derive(in Input) ocsv1.StorageClusterStatus {
	state := in.Desired
	resources := ownResources(state)
	wasAvailable := meta.IsStatusConditionTrue(in.Previous.Conditions, ocsv1.ConditionAvailable)
	ceph := assessCeph(resources, state.Daemons, wasAvailable)
	if !wasAvailable {
		ceph.assessConnection(resources.Cluster(), in.Now)
	}
	if len(in.Holds) == 0 {
		ceph.assessExpansion(state.Expansion)
	}
	ceph.assessVolumes(in.Volumes)
	maintenance := in.maintenance(ceph)
	// impaired is set while maintenance costs Ceph a daemon or a replica.
	var impaired cause
	if maintenance.isSet() && (len(ceph.down) > 0 || ceph.degraded.isSet()) {
		impaired = cause{ReasonMaintenance, maintenance.message + " " + cmp.Or(ceph.failed, ceph.degraded).message}
		impaired.message = strings.TrimSpace(impaired.message)
		ceph.failed, ceph.degraded = cause{}, impaired
	}
	broken := in.stalled()
	deleting := in.deleting()
	retrying := in.retrying()
	held, queued := in.pendingChanges()
	if deleting.isSet() && len(in.Holds) == 0 {
		// What a teardown does to Ceph is no failure.
		ceph.failed, ceph.degraded = cause{}, cause{}
	}
	stalled := cmp.Or(broken, held)
	progressing := cmp.Or(retrying, ceph.progressing)
	reconciling := cmp.Or(progressing, queued)
	if stalled.isSet() {
		reconciling = cause{}
		if resources.Cluster() == nil {
			progressing = cause{}
		}
	}
	notReady := cmp.Or(deleting, stalled, retrying, ceph.failed, impaired, queued, ceph.progressing,
		ceph.unavailable)

	status := in.facts(ceph, resources.Cluster())
	switch {
	case deleting.isSet():
		status.Phase = ocsv1.PhaseDeleting
	case state.Inactive:
		status.Phase = ocsv1.PhaseIgnored
	case broken.isSet() || retrying.isSet() || ceph.failed.isSet():
		status.Phase = ocsv1.PhaseError
	case held.isSet():
		status.Phase = ocsv1.PhaseHeld
	case impaired.isSet():
		status.Phase = ocsv1.PhaseMaintenance
	case notReady.isSet():
		status.Phase = ocsv1.PhaseProgressing
	}

	serving := cause{
		"Serving", "Ceph runs what the spec asks for, and applications can use its StorageClasses." + ceph.advice,
	}
	status.Conditions = []metav1.Condition{
		in.condition(ocsv1.ConditionReady, !notReady.isSet(), cmp.Or(notReady, serving)),
		in.flag(ocsv1.ConditionReconciling, reconciling, true),
		in.flag(ocsv1.ConditionStalled, stalled, true),
		in.condition(ocsv1.ConditionAvailable, !ceph.unavailable.isSet(),
			cmp.Or(ceph.unavailable, cause{"Serving", "Ceph is serving."})),
		in.flag(ocsv1.ConditionProgressing, progressing, true),
		in.flag(ocsv1.ConditionDegraded, cmp.Or(ceph.failed, ceph.degraded, broken, retrying), true),
		in.flag(ocsv1.ConditionUpgradeable, cmp.Or(deleting, ceph.failed, ceph.degraded, progressing), false),
		in.duplicates(),
		in.schedulable(),
		in.changeHeld(),
		in.flag(ocsv1.ConditionMaintenance, maintenance, true),
	}
	return status
}

// WaitsForKubelets reports whether a status will change with time alone, once the CSI drivers have their configuration.
func WaitsForKubelets(status ocsv1.StorageClusterStatus) bool {
	available := meta.FindStatusCondition(status.Conditions, ocsv1.ConditionAvailable)
	return available != nil && available.Reason == ReasonConfiguringCSI
}

// facts returns the status without its conditions, and with the phase Ready.
func (in Input) facts(ceph assessment, cluster *cephv1.CephCluster) ocsv1.StorageClusterStatus {
	state := in.Desired
	status := ocsv1.StorageClusterStatus{
		ObservedGeneration:  state.Cluster.Generation,
		Phase:               ocsv1.PhaseReady,
		Findings:            summarise(in.Holds, in.Findings),
		Held:                in.held(),
		CephHealth:          ceph.health,
		FailureDomain:       in.Previous.FailureDomain,
		FailureDomainKey:    in.Previous.FailureDomainKey,
		Platform:            in.Platform,
		DefaultAntiAffinity: state.Options.AntiAffinity,
		Images: ocsv1.ImagesStatus{
			Ceph: ocsv1.ImageStatus{DesiredImage: state.CephImage, ActualImage: ceph.image},
		},
	}
	if state.CephImage != state.Options.CephImage {
		status.Images.Ceph.DefaultImage = state.Options.CephImage
	}
	if in.Accepted.FailureDomain != "" {
		status.FailureDomain = in.Accepted.FailureDomain
		status.FailureDomainKey = in.Accepted.Key()
	}
	// Whole percents, so that an application's writes do not rewrite the status every minute.
	if cluster != nil && cluster.Status.CephStatus != nil && cluster.Status.CephStatus.Capacity.TotalBytes > 0 {
		raw := cluster.Status.CephStatus.Capacity
		status.Capacity = ocsv1.CapacityStatus{
			Raw:  text.Bytes(float64(raw.TotalBytes)),
			Used: fmt.Sprintf("%.0f%%", 100*float64(raw.UsedBytes)/float64(raw.TotalBytes)),
		}
	}
	return status
}

// stalled returns the cause that no retry will fix, if there is one.
func (in Input) stalled() cause {
	findings := in.Desired.Findings
	i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Reason == finding.AnotherClusterActive })
	unconnected := slices.IndexFunc(findings, func(f finding.Finding) bool {
		return f.Reason == finding.ConnectionMissing || f.Reason == finding.SecretsForbidden
	})
	switch ceph := in.Desired.Live.Cluster(); {
	case i >= 0:
		return cause{string(findings[i].Reason), findings[i].Message}
	case findings.Has(finding.Error):
		return causeOf(findings[0])
	case in.Desired.Blocked != nil:
		return causeOf(*in.Desired.Blocked)
	case unconnected >= 0 && (ceph == nil || ceph.Status.Phase != cephv1.ConditionConnected):
		return causeOf(findings[unconnected])
	case apierrors.IsInvalid(in.WriteError):
		return cause{"ChildRefused", in.WriteError.Error()}
	default:
		return cause{}
	}
}

func (in Input) retrying() cause {
	if in.WriteError == nil || apierrors.IsInvalid(in.WriteError) {
		return cause{}
	}
	return cause{ReasonWriteFailed, in.WriteError.Error()}
}

func (in Input) deleting() cause {
	switch {
	case in.Desired.Cluster.DeletionTimestamp == nil:
		return cause{}
	case len(in.Holds) > 0:
		return cause{string(in.Holds[0].Reason()), in.Teardown}
	default:
		return cause{"Deleting", cmp.Or(in.Teardown, "This StorageCluster is being deleted.")}
	}
}

func (in Input) duplicates() metav1.Condition {
	counts := map[finding.Resolution]int{}
	first := ""
	for _, f := range in.Desired.Findings {
		if f.IsDuplicate() {
			counts[f.Duplicate.Resolution]++
			first = cmp.Or(first, f.Message)
		}
	}
	message := fmt.Sprintf("%d dropped, %d kept. %s", counts[finding.Dropped], counts[finding.Kept], first)
	switch {
	case counts[finding.Kept] > 0:
		return in.condition(ocsv1.ConditionPlacementDuplicates, true, cause{"DuplicatesKept", message})
	case counts[finding.Dropped] > 0:
		return in.condition(ocsv1.ConditionPlacementDuplicates, true, cause{"DuplicatesDropped", message})
	case in.Desired.Resources == nil:
		return in.conditionAt(ocsv1.ConditionPlacementDuplicates, metav1.ConditionUnknown,
			cause{"NotResolved", "Placement is resolved once the errors are fixed."})
	default:
		return in.condition(ocsv1.ConditionPlacementDuplicates, false,
			cause{"NoDuplicates", "No placement rule is written twice."})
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
		i := slices.IndexFunc(report.Findings, func(f finding.Finding) bool {
			return slices.Contains(c.reasons, f.Reason)
		})
		if i >= 0 {
			return in.conditionAt(ocsv1.ConditionSchedulable, c.value, causeOf(report.Findings[i]))
		}
	}
	if report.Verdict == "" {
		return in.conditionAt(ocsv1.ConditionSchedulable, metav1.ConditionUnknown,
			cause{string(finding.NotChecked), "The findings say why no pod was checked."})
	}
	return in.condition(ocsv1.ConditionSchedulable,
		true, cause{"AllFit", "Every daemon has a node, and could be scheduled again after a restart."})
}

// flag is a condition that takes the given value when there is trouble, and the other when there is none.
func (in Input) flag(kind string, trouble cause, whenTroubled bool) metav1.Condition {
	return in.condition(kind, trouble.isSet() == whenTroubled, cmp.Or(trouble, cause{reason: "AsExpected"}))
}

func (in Input) condition(kind string, value bool, why cause) metav1.Condition {
	if value {
		return in.conditionAt(kind, metav1.ConditionTrue, why)
	}
	return in.conditionAt(kind, metav1.ConditionFalse, why)
}

func (in Input) conditionAt(kind string, value metav1.ConditionStatus, why cause) metav1.Condition {
	if slices.Contains(quotingReasons, why.reason) {
		why.message = redact.Text(why.message, in.Desired.Secrets())
	}
	since := metav1.NewTime(in.Now)
	was := meta.FindStatusCondition(in.Previous.Conditions, kind)
	if was != nil && was.Status == value && !was.LastTransitionTime.IsZero() {
		since = was.LastTransitionTime
	}
	return metav1.Condition{
		Type: kind, Status: value, Reason: why.reason, Message: text.Truncate(why.message, maxMessage),
		ObservedGeneration: in.Desired.Cluster.Generation, LastTransitionTime: since,
	}
}

// summarise keeps a few of each reason, so that many of one kind do not hide the others, and every one that says why a
// change waits.
func summarise(holds []gate.Hold, findings finding.List) []ocsv1.Finding {
	var kept []ocsv1.Finding
	var waits finding.List
	for _, hold := range holds {
		waits = append(waits, hold.Why)
	}
	seen := map[finding.Reason]int{}
	room := maxFindings - len(waits)
	for _, f := range slices.Concat(findings, waits).Sorted() {
		seen[f.Reason]++
		if slices.Contains(waits, f) || seen[f.Reason] <= maxPerReason && room > 0 {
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
