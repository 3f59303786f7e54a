package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	healthOK   = "HEALTH_OK"
	healthWarn = "HEALTH_WARN"
	healthErr  = "HEALTH_ERR"
)

// Of Ceph's warnings, these mean that some data cannot be reached.
var notServing = []string{"PG_AVAILABILITY", "FS_DEGRADED", "FS_WITH_FAILED_MDS", "MDS_ALL_DOWN", "OSD_ROOT_DOWN"}

// These are advice, and say nothing against the data. Allowing aes keys, which most kernels need, raises the first for good.
var advisory = []string{"AUTH_INSECURE_", "TELEMETRY_CHANGED", "POOL_NO_REDUNDANCY"}

// assessment is what Rook's resources and Deployments say. Rook's own Ready is not enough: it stays
// through an edit that Rook has not looked at, before Ceph has reported, and while a daemon crashes.
type assessment struct {
	health, image string
	// advice is a sentence that names Ceph's warnings.
	advice string
	// failed is trouble that keeps the cluster from being ready; degraded is any other.
	failed, degraded         verdict
	progressing, unavailable verdict
}

func assessCeph(children rook.Children, deployments []appsv1.Deployment, wasAvailable bool) assessment {
	cluster := children.Cluster()
	if cluster == nil {
		none := verdict{"NoCephCluster", "There is no CephCluster yet."}
		return assessment{progressing: none, unavailable: none}
	}
	var a assessment
	if version := cluster.Status.CephVersion; version != nil {
		a.image = version.Image
	}
	a.assessCluster(cluster)
	a.assessHealth(cluster.Status.CephStatus)
	for _, child := range children {
		a.assessChild(child, wasAvailable)
	}
	a.assessDaemons(children, deployments, wasAvailable)
	return a
}

func (a *assessment) assessCluster(cluster *cephv1.CephCluster) {
	status := cluster.Status
	status.Phase, status.ObservedGeneration = rook.Progress(cluster)
	switch {
	case status.State == cephv1.ClusterStateError || status.Phase == cephv1.ConditionFailure:
		a.failed = verdict{"RookError", "Rook failed and will try again: " + strings.Join(strings.Fields(status.Message), " ")}
		a.progressing = a.failed
	case status.Phase == "":
		a.progressing = verdict{"WaitingForRook", "Rook has not picked up " + rook.Describe(cluster) + ". If this lasts, see whether its operator runs."}
	case status.Phase != cephv1.ConditionReady:
		a.progressing = verdict{ReasonRookProgressing, "Rook is at work: " + cmp.Or(status.Message, string(status.Phase))}
	case status.ObservedGeneration < cluster.Generation:
		a.progressing = verdict{"WaitingForRook", "Rook has yet to take up the last change to " + rook.Describe(cluster) + "."}
	}
	// Rook moves this only when it succeeds.
	if status.ObservedGeneration == 0 {
		a.unavailable = verdict{ReasonCreating, "Rook has not finished creating the cluster."}
	}
}

func (a *assessment) assessHealth(ceph *cephv1.CephStatus) {
	if ceph != nil {
		a.health = ceph.Health
	}
	switch a.health {
	case healthOK: // Muted checks stay in the details.
	case healthWarn:
		// Only the names: the messages have counts in them that change with every poll.
		checks := slices.Sorted(maps.Keys(ceph.Details))
		serious := slices.DeleteFunc(slices.Clone(checks), func(check string) bool {
			return slices.ContainsFunc(advisory, func(prefix string) bool { return strings.HasPrefix(check, prefix) })
		})
		if len(checks) > 0 {
			a.advice = " Ceph warns of " + text.List(checks) + "."
			if len(serious) == 0 {
				return
			}
		}
		a.degraded = verdict{"CephHealthWarning", healthMessage(healthWarn, serious)}
		if blocking := slices.DeleteFunc(serious, func(check string) bool { return !slices.Contains(notServing, check) }); len(blocking) > 0 {
			a.unavailable = cmp.Or(a.unavailable, verdict{"DataUnavailable", healthMessage(healthWarn, blocking)})
		}
	case healthErr:
		var errors []string
		for _, check := range slices.Sorted(maps.Keys(ceph.Details)) {
			// "error" is Rook's own entry, for a Ceph that it cannot reach.
			if detail := ceph.Details[check]; check == "error" {
				errors = append(errors, detail.Message)
			} else if detail.Severity != healthWarn {
				errors = append(errors, check)
			}
		}
		broken := verdict{"CephHealthError", healthMessage(healthErr, errors)}
		a.failed, a.unavailable = cmp.Or(a.failed, broken), broken
	default:
		unknown := verdict{"CephHealthUnknown", "Ceph has not reported its health yet."}
		a.progressing, a.unavailable = cmp.Or(a.progressing, unknown), cmp.Or(a.unavailable, unknown)
	}
}

// assessVolumes adds what keeps applications from a Ceph that serves. Until it does, Ceph's own state says more.
func (a *assessment) assessVolumes(volumes csi.Health) {
	obstacle := verdictOf(volumes.Obstacle)
	switch {
	case !volumes.Blocked() || a.unavailable.holds():
	case volumes.InProgress:
		a.progressing = cmp.Or(a.progressing, obstacle)
	default:
		a.failed = cmp.Or(a.failed, obstacle)
	}
}

func healthMessage(health string, checks []string) string {
	return fmt.Sprintf("Ceph reports %s: %s. \"ceph health detail\" says more.", health, cmp.Or(text.List(checks), "no details"))
}

func (a *assessment) assessChild(child rook.Object, wasAvailable bool) {
	if child.GetDeletionTimestamp() != nil {
		a.failed = cmp.Or(a.failed, verdict{"ChildDeleting", rook.Describe(child) + " is being deleted. If the spec asks for it, Roost makes it anew once it is gone."})
		return
	}
	phase, observed := rook.Progress(child)
	switch _, isCluster := rook.Typed(child).(*cephv1.CephCluster); {
	case isCluster:
		return
	case phase == cephv1.ConditionFailure:
		a.failed = cmp.Or(a.failed, verdict{"RookError", "Rook failed to set up " + rook.Describe(child) + " and will try again. Its operator's log says why."})
		a.progressing = cmp.Or(a.progressing, a.failed)
	case phase != cephv1.ConditionReady || observed < child.GetGeneration():
		a.progressing = cmp.Or(a.progressing, verdict{ReasonRookProgressing, "Rook is at work on " + rook.Describe(child) + ". If this lasts, its operator's log says why."})
	}
	// A service that is added later does not take the others out of service.
	if observed == 0 && !wasAvailable {
		a.unavailable = cmp.Or(a.unavailable, verdict{ReasonCreating, "Rook has not finished creating " + rook.Describe(child) + "."})
	}
}
