package rook

import (
	"cmp"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
)

// The ports that Ceph's daemons listen on.
const (
	PortMsgr2        = 3300
	PortMsgr1        = 6789
	PortMgr          = 6800
	PortMgrMetrics   = 9283
	PortExporter     = 9926
	PortNFS          = 2049
	portDashboard    = 7000
	portSSLDashboard = 8443
)

// declaredPorts returns the container ports that Rook declares for a daemon. On the host's network, Kubernetes makes
// each a host port, and schedules no two pods with the same one on a node.
func declaredPorts(kind daemon.Kind, cluster *cephv1.ClusterSpec) []int32 {
	switch {
	case kind.IsMon() && cluster.RequireMsgr2():
		return []int32{PortMsgr2}
	case kind.IsMon():
		return []int32{PortMsgr2, PortMsgr1}
	case kind == daemon.Mgr:
		return []int32{PortMgr, PortMgrMetrics, dashboardPort(cluster.Dashboard)}
	case kind == daemon.Exporter:
		return []int32{cmp.Or(ptr.Deref(cluster.Monitoring.Exporter, cephv1.CephExporterSpec{}).Port, PortExporter)}
	default:
		return nil
	}
}

func dashboardPort(dashboard cephv1.DashboardSpec) int32 {
	const lowestUnprivileged = 1025
	switch {
	case dashboard.Port >= lowestUnprivileged:
		return int32(dashboard.Port)
	case dashboard.SSL:
		return portSSLDashboard
	default:
		return portDashboard
	}
}

// HostPorts returns the host ports that the scheduler reserves for the pod.
func (p Pod) HostPorts() []int32 {
	if !p.hostNetwork {
		return nil
	}
	return p.ports
}
