package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/roost-operator/roost/internal/analysis/mounting"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/report/health"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// Of Ceph's warnings, these mean that some data cannot be reached.
var notServing = []string{"PG_AVAILABILITY", "FS_DEGRADED", "FS_WITH_FAILED_MDS", "MDS_ALL_DOWN", "OSD_ROOT_DOWN"}

// assessment is Ceph's state as Rook's resources and Deployments show it. Rook's own Ready is not enough: it remains
// during an edit that Rook has not seen, before Ceph has reported, and while a daemon crashes.
type assessment struct {
	health, image string
	// advice is a sentence that names Ceph's warnings.
	advice string
	// warnings are those of Ceph's that are more than advice, and down names the Deployments that are not available.
	warnings, down []string
	// failed is trouble that keeps the cluster from being ready; degraded is any other.
	failed, degraded         cause
	progressing, unavailable cause
}

func assessCeph(resources rook.Resources, deployments []appsv1.Deployment, wasAvailable bool) assessment {
	cluster := resources.Cluster()
	if cluster == nil {
		none := cause{reasonNoCephCluster, "There is no CephCluster yet."}
		return assessment{progressing: none, unavailable: none}
	}
	var a assessment
	if version := cluster.Status.CephVersion; version != nil {
		a.image = version.Image
	}
	a.assessCluster(cluster)
	a.assessHealth(cluster.Status.CephStatus)
	for _, object := range resources {
		a.assessResource(object, wasAvailable)
	}
	a.assessDaemons(resources, deployments, wasAvailable)
	return a
}

func (a *assessment) assessCluster(cluster *cephv1.CephCluster) {
	status := cluster.Status
	status.Phase, status.ObservedGeneration = children.ProgressOf(cluster)
	switch {
	case status.State == cephv1.ClusterStateError || status.Phase == cephv1.ConditionFailure:
		a.failed = cause{
			"RookError", "Rook failed and will try again: " + strings.Join(strings.Fields(status.Message), " "),
		}
		a.progressing = a.failed
	case status.Phase == "":
		a.progressing = cause{
			"WaitingForRook", "Rook has not reconciled " + rook.Describe(cluster) +
				" yet. If this lasts, check that Rook's operator is running.",
		}
	case status.Phase != cephv1.ConditionReady:
		a.progressing = cause{
			ReasonRookProgressing,
			"Rook is reconciling the CephCluster: " + cmp.Or(status.Message, string(status.Phase)),
		}
	case status.ObservedGeneration < cluster.Generation:
		a.progressing = cause{
			"WaitingForRook", "Rook has not yet reconciled the last change to " + rook.Describe(cluster) + ".",
		}
	}
	// Rook sets observedGeneration only when a reconcile succeeds.
	if status.ObservedGeneration == 0 {
		a.unavailable = cause{ReasonCreating, "Rook has not finished creating the cluster."}
	}
}

func (a *assessment) assessHealth(ceph *cephv1.CephStatus) {
	if ceph != nil {
		a.health = ceph.Health
	}
	switch a.health {
	case health.OK: // Muted checks stay in the details.
	case health.Warn:
		// Only the names: the messages have counts in them that change with every poll.
		checks := slices.Sorted(maps.Keys(ceph.Details))
		serious := slices.DeleteFunc(slices.Clone(checks), health.IsAdvisory)
		a.warnings = slices.Clone(serious)
		if len(checks) > 0 {
			a.advice = " Ceph warns of " + text.List(checks) + "."
			if len(serious) == 0 {
				return
			}
		}
		a.degraded = cause{"CephHealthWarning", healthMessage(health.Warn, serious)}
		blocking := slices.DeleteFunc(serious, func(check string) bool { return !slices.Contains(notServing, check) })
		if len(blocking) > 0 {
			a.unavailable = cmp.Or(a.unavailable, cause{"DataUnavailable", healthMessage(health.Warn, blocking)})
		}
	case health.Err:
		var errors []string
		for _, check := range slices.Sorted(maps.Keys(ceph.Details)) {
			if detail := ceph.Details[check]; check == health.Unreachable {
				errors = append(errors, detail.Message)
			} else if detail.Severity != health.Warn {
				errors = append(errors, check)
			}
		}
		broken := cause{"CephHealthError", healthMessage(health.Err, errors)}
		a.failed, a.unavailable = cmp.Or(a.failed, broken), broken
	default:
		unknown := cause{reasonHealthUnknown, "Ceph has not reported its health yet."}
		a.progressing = cmp.Or(a.progressing, unknown)
		a.unavailable = cmp.Or(a.unavailable, unknown)
	}
}

// configMapDelay is how long a kubelet can take to update a mounted ConfigMap: 90 seconds by default, and a margin.
const configMapDelay = 100 * time.Second

// assessConnection waits until the CSI drivers' pods have the addresses of an external Ceph, which Rook writes as it
// connects. A PVC that comes earlier fails, and the provisioner does not try it again for many minutes.
func (a *assessment) assessConnection(cluster *cephv1.CephCluster, now time.Time) {
	if cluster == nil || !slices.ContainsFunc(cluster.Status.Conditions, func(c cephv1.Condition) bool {
		return c.Type == cephv1.ConditionConnected && now.Sub(c.LastTransitionTime.Time).Abs() < configMapDelay
	}) {
		return
	}
	waiting := cause{
		ReasonConfiguringCSI,
		"Rook has connected to Ceph. The CSI drivers get the mons' addresses within two minutes.",
	}
	a.progressing, a.unavailable = cmp.Or(a.progressing, waiting), cmp.Or(a.unavailable, waiting)
}

// assessVolumes adds what keeps applications from using an available Ceph cluster. While Ceph is unavailable, that is
// the more useful reason.
func (a *assessment) assessVolumes(volumes mounting.Health) {
	obstacle := causeOf(volumes.Blocker)
	switch {
	case !volumes.Blocked() || a.unavailable.isSet():
	case volumes.InProgress:
		a.progressing = cmp.Or(a.progressing, obstacle)
	default:
		a.failed = cmp.Or(a.failed, obstacle)
	}
}

func healthMessage(verdict string, checks []string) string {
	return fmt.Sprintf("Ceph reports %s: %s. Run \"roost status\" for more.", verdict,
		cmp.Or(text.List(checks), "no details"))
}

func (a *assessment) assessResource(object rook.Object, wasAvailable bool) {
	if object.GetDeletionTimestamp() != nil {
		a.failed = cmp.Or(a.failed, cause{
			"ChildDeleting", rook.Describe(object) +
				" is being deleted. If the spec asks for it, Roost recreates it afterwards.",
		})
		return
	}
	phase, observed := children.ProgressOf(object)
	switch _, isCluster := rook.Typed(object).(*cephv1.CephCluster); {
	case isCluster:
		return
	case phase == cephv1.ConditionFailure:
		a.failed = cmp.Or(a.failed, cause{
			"RookError", "Rook failed to set up " + rook.Describe(object) +
				" and will try again. See the log of Rook's operator.",
		})
		a.progressing = cmp.Or(a.progressing, a.failed)
	case phase != cephv1.ConditionReady || observed < object.GetGeneration():
		a.progressing = cmp.Or(a.progressing, cause{
			ReasonRookProgressing,
			"Rook is reconciling " + rook.Describe(object) + ". If this lasts, see the log of Rook's operator.",
		})
	}
	// A service that is added later does not take the others out of service.
	if observed == 0 && !wasAvailable {
		a.unavailable = cmp.Or(a.unavailable, cause{
			ReasonCreating, "Rook has not finished creating " + rook.Describe(object) + ".",
		})
	}
}
