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
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// patience is how long work may stand still and yet hold an upgrade up. Whatever is stuck for longer may need the next version.
const patience = time.Hour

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

// Free is the verdict that holds nothing up.
var Free = Verdict{Idle, "No rollout or deletion is under way."}

// Decide holds an upgrade up only for a rollout or a deletion that has not failed, and has moved of late.
func Decide(snapshot pipeline.Snapshot, now time.Time) Verdict {
	busy := map[Reason][]string{}
	lineIsFree := !slices.ContainsFunc(snapshot.Rook, func(o rook.Object) bool { return o.GetAnnotations()[gate.AnnotationRolling] != "" })
	for _, cluster := range snapshot.Clusters {
		namespace := cluster.GetNamespace()
		live := slices.DeleteFunc(slices.Clone(snapshot.Rook), func(o rook.Object) bool { return o.GetNamespace() != namespace })
		work, since := workOf(cluster, live)
		// Between two turns, the rollout last moved in another namespace.
		if work == Idle && lineIsFree && queued(cluster) {
			work, namespace = Rolling, metav1.NamespaceAll
		}
		if work != Idle && now.Sub(lastMove(since, namespace, live, snapshot.Daemons)) < patience {
			busy[work] = append(busy[work], cluster.GetNamespace()+"/"+cluster.GetName())
		}
	}
	for _, work := range []struct {
		reason Reason
		words  string
	}{{Deleting, "deletion of"}, {Rolling, "rollout in"}} {
		if names := slices.Sorted(slices.Values(busy[work.reason])); len(names) > 0 {
			return Verdict{work.reason, fmt.Sprintf("The upgrade waits until the %s %s has finished, failed, or stood still for an hour.", work.words, text.List(names))}
		}
	}
	return Free
}

func workOf(cluster *unstructured.Unstructured, live rook.Children) (Reason, time.Time) {
	stored := spec.Status(cluster)
	progressing, available := condition(stored, ocsv1.ConditionProgressing), condition(stored, ocsv1.ConditionAvailable)
	turn, noTurn := time.Parse(time.RFC3339, gate.RollingSince(live))
	// An error in the spec does not stop the restarts of an earlier edit.
	restarting := meta.IsStatusConditionTrue(stored.Conditions, ocsv1.ConditionStalled) && progressing.Reason == status.ReasonRookProgressing
	switch deleted := cluster.GetDeletionTimestamp(); {
	case stored.Phase == ocsv1.PhaseError && !restarting || stored.Phase == ocsv1.PhaseIgnored || progressing.Reason == status.ReasonWriteFailed:
		return Idle, time.Time{}
	case deleted != nil:
		return Deleting, deleted.Time
	case noTurn == nil:
		return Rolling, turn
	case progressing.Status == metav1.ConditionTrue && live.Cluster() != nil && available.Reason != status.ReasonCreating:
		return Rolling, progressing.LastTransitionTime.Time
	default:
		return Idle, time.Time{}
	}
}

func queued(cluster *unstructured.Unstructured) bool {
	return slices.ContainsFunc(spec.Status(cluster).Held, func(held ocsv1.HeldChange) bool { return held.Reason == string(finding.RolloutQueued) })
}

func condition(stored ocsv1.StorageClusterStatus, kind string) metav1.Condition {
	if c := meta.FindStatusCondition(stored.Conditions, kind); c != nil {
		return *c
	}
	return metav1.Condition{}
}

// lastMove is when a daemon last got further with a restart, or a child was last deleted. A daemon that keeps crashing gets no further.
func lastMove(since time.Time, namespace string, live rook.Children, daemons []appsv1.Deployment) time.Time {
	times := []time.Time{since}
	for _, child := range live {
		if deleted := child.GetDeletionTimestamp(); deleted != nil {
			times = append(times, deleted.Time)
		}
	}
	for i := range daemons {
		// Rook makes a canary anew each time it fails to place a mon.
		counts := (namespace == metav1.NamespaceAll || daemons[i].Namespace == namespace) && daemons[i].Labels[rook.LabelMonCanary] == ""
		for _, c := range daemons[i].Status.Conditions {
			if counts && c.Type == appsv1.DeploymentProgressing {
				times = append(times, c.LastUpdateTime.Time)
			}
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
