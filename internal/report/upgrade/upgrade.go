// Package upgrade decides whether OLM may replace the operator now. It has no client and no clock.
package upgrade

import (
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// stallTimeout is how long work may make no progress and still block an upgrade. Whatever is stuck for longer may need
// the next version.
const stallTimeout = time.Hour

// Reason is that of OLM's condition Upgradeable.
type Reason string

// The reasons. Only the first lets an upgrade through.
const (
	Idle     Reason = "NothingUnderWay"
	Rolling  Reason = "RolloutUnderWay"
	Deleting Reason = "DeletionUnderWay"
)

// Verdict is the condition.
type Verdict struct {
	Reason  Reason
	Message string
}

// Allowed is the verdict that allows an upgrade.
var Allowed = Verdict{Idle, "No rollout or deletion is under way."}

// Decide blocks an upgrade only for a rollout or a deletion that has not failed and has made progress recently.
func Decide(observed snapshot.Snapshot, now time.Time) Verdict {
	busy := map[Reason][]string{}
	lockIsFree := !slices.ContainsFunc(observed.Rook, func(o rook.Object) bool {
		return o.GetAnnotations()[gate.AnnotationRolling] != ""
	})
	for _, cluster := range observed.Clusters {
		namespace := cluster.GetNamespace()
		live := slices.DeleteFunc(slices.Clone(observed.Rook), func(o rook.Object) bool {
			return o.GetNamespace() != namespace
		})
		work, since := workOf(cluster, live)
		// While no cluster has the rollout lock, the last progress was in another namespace.
		if work == Idle && lockIsFree && queued(cluster) {
			work, namespace = Rolling, metav1.NamespaceAll
		}
		if work != Idle && now.Sub(lastProgress(since, namespace, live, observed.Daemons)) < stallTimeout {
			busy[work] = append(busy[work], cluster.GetNamespace()+"/"+cluster.GetName())
		}
	}
	for _, work := range []struct {
		reason Reason
		words  string
	}{{Deleting, "deletion of"}, {Rolling, "rollout in"}} {
		if names := slices.Sorted(slices.Values(busy[work.reason])); len(names) > 0 {
			return Verdict{
				work.reason, fmt.Sprintf(
					"The upgrade waits until the %s %s has finished, has failed, or has made no progress for an "+
						"hour.", work.words, text.List(names),
				),
			}
		}
	}
	return Allowed
}

func workOf(cluster *unstructured.Unstructured, live rook.Resources) (Reason, time.Time) {
	stored := spec.Status(cluster)
	progressing := condition(stored, ocsv1.ConditionProgressing)
	available := condition(stored, ocsv1.ConditionAvailable)
	lockedAt, notLocked := time.Parse(time.RFC3339, gate.RollingSince(live))
	// An error in the spec does not stop the restarts of an earlier edit.
	restarting := meta.IsStatusConditionTrue(stored.Conditions, ocsv1.ConditionStalled) &&
		progressing.Reason == status.ReasonRookProgressing
	switch deleted := cluster.GetDeletionTimestamp(); {
	case stored.Phase == ocsv1.PhaseError && !restarting || stored.Phase == ocsv1.PhaseIgnored ||
		progressing.Reason == status.ReasonWriteFailed:
		return Idle, time.Time{}
	case deleted != nil:
		return Deleting, deleted.Time
	case notLocked == nil:
		return Rolling, lockedAt
	case progressing.Status == metav1.ConditionTrue && live.Cluster() != nil &&
		available.Reason != status.ReasonCreating:
		return Rolling, progressing.LastTransitionTime.Time
	default:
		return Idle, time.Time{}
	}
}

func queued(cluster *unstructured.Unstructured) bool {
	return slices.ContainsFunc(spec.Status(cluster).Held, func(held ocsv1.HeldChange) bool {
		return held.Reason == string(finding.RolloutQueued)
	})
}

func condition(stored ocsv1.StorageClusterStatus, kind string) metav1.Condition {
	if c := meta.FindStatusCondition(stored.Conditions, kind); c != nil {
		return *c
	}
	return metav1.Condition{}
}

// lastProgress returns when a daemon's restart last made progress, or a resource was last deleted. A daemon that keeps
// crashing makes no progress.
func lastProgress(since time.Time, namespace string, live rook.Resources, daemons []appsv1.Deployment) time.Time {
	times := []time.Time{since}
	for _, object := range live {
		if deleted := object.GetDeletionTimestamp(); deleted != nil {
			times = append(times, deleted.Time)
		}
	}
	for i := range daemons {
		// Rook makes a canary again each time it fails to place a mon.
		counts := (namespace == metav1.NamespaceAll || daemons[i].Namespace == namespace) &&
			daemons[i].Labels[rook.LabelMonCanary] == ""
		for _, c := range daemons[i].Status.Conditions {
			if counts && c.Type == appsv1.DeploymentProgressing {
				times = append(times, c.LastUpdateTime.Time)
			}
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
