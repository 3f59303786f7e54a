package status

import (
	"cmp"
	"maps"
	"slices"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/roost-operator/roost/internal/cephx"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
)

// ownChildren are the live resources of Rook's that a StorageCluster answers for.
func ownChildren(out pipeline.Outcome) rook.Children {
	takenOver := pipeline.TakenOver(out.Cluster, out.Live)
	return slices.DeleteFunc(slices.Clone(out.Live), func(o rook.Object) bool {
		// A service that has been turned off is on its way out.
		if !rook.IsRooks(o) || o.GetDeletionTimestamp() != nil && out.Children != nil && out.Children.Find(o) == nil {
			return true
		}
		return out.Waiting || !pipeline.Managed(o) && (!takenOver || out.Children != nil && out.Children.Find(o) == nil)
	})
}

// Trouble is the reason why a cluster is not fit to start a rollout, or has not finished one. It is empty for a healthy one.
func Trouble(out pipeline.Outcome) string {
	children := ownChildren(out)
	if gate.RollingSince(out.Live) == "" {
		children = withoutOutdatedKeys(children)
	}
	a := assessCeph(children, out.Daemons, false)
	if trouble := cmp.Or(a.failed, a.degraded, a.progressing, a.unavailable); trouble.holds() {
		return trouble.reason
	}
	// Rook upgrades the MDS and NFS after it has called the CephCluster ready, and polls Ceph's health only once a minute.
	ceph := children.Cluster().Status.CephStatus
	if ceph.Versions != nil && len(ceph.Versions.Overall) > 1 {
		return "CephVersionsDiffer"
	}
	if checked, err := time.Parse(time.RFC3339, ceph.LastChecked); err == nil && slices.ContainsFunc(out.Daemons, func(d appsv1.Deployment) bool {
		return slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool { return c.LastUpdateTime.After(checked) })
	}) {
		return "CephHealthOutOfDate"
	}
	return ""
}

// withoutOutdatedKeys takes away the health errors about the daemons' keys. Only a rollout can clear them, so they must not keep it from starting.
func withoutOutdatedKeys(children rook.Children) rook.Children {
	cluster := children.Cluster()
	if cluster == nil || cluster.Status.CephStatus == nil || cluster.Status.CephStatus.Health != healthErr {
		return children
	}
	cluster = cluster.DeepCopy()
	ceph := cluster.Status.CephStatus
	before := len(ceph.Details)
	maps.DeleteFunc(ceph.Details, func(check string, _ cephv1.CephHealthMessage) bool {
		return slices.Contains(cephx.OutdatedKeyChecks, check)
	})
	if len(ceph.Details) == before || slices.ContainsFunc(slices.Collect(maps.Values(ceph.Details)), isError) {
		return children
	}
	ceph.Health = healthOK
	if len(ceph.Details) > 0 {
		ceph.Health = healthWarn
	}
	return append(rook.Children{cluster}, slices.DeleteFunc(slices.Clone(children), func(o rook.Object) bool { return o == children.ClusterDocument() })...)
}

func isError(check cephv1.CephHealthMessage) bool { return check.Severity != healthWarn }
