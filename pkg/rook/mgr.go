package rook

import (
	"fmt"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
)

func mgrPods(cluster *cephv1.CephCluster, runtime Runtime) []Pod {
	pod := Pod{
		Daemon: daemon.Mgr,
		Count:  max(cluster.Spec.Mgr.Count, 1),
		Labels: daemonLabels(daemon.Mgr, cluster, "cephclusters", nil),
	}
	applyClusterSettings(&pod, cluster, cephv1.GetMgrPriorityClassName(cluster.Spec.PriorityClassNames),
		cephv1.GetMgrResources(cluster.Spec.Resources))
	pod.hostNetwork = ptr.Deref(cluster.Spec.Mgr.HostNetwork, pod.hostNetwork)
	cephv1.GetMgrPlacement(cluster.Spec.Placement).ApplyToPodSpec(&pod.Spec)
	if cluster.Spec.Network.IsMultus() {
		// A proxy for Rook's commands.
		pod.Resources = append(pod.Resources, cephv1.GetMgrResources(cluster.Spec.Resources))
	}
	// The first is a port of the container, and the others are told to the sidecar.
	pod.settings[AspectArguments] = fmt.Sprint(cluster.Spec.Dashboard.SSL)
	if pod.Count > 1 {
		pod.settings[AspectArguments] += fmt.Sprint(cluster.Spec.Dashboard.Enabled, cluster.Spec.Monitoring.Enabled)
		pod.Resources = append(pod.Resources, cephv1.GetMgrSidecarResources(cluster.Spec.Resources))
		topologyKey := runtime.hostLabel()
		if len(monZones(cluster)) > 0 {
			topologyKey = monZoneLabel(cluster)
		}
		addAntiAffinity(&pod, !cluster.Spec.Mgr.AllowMultiplePerNode, topologyKey,
			appLabels(daemon.Mgr, cluster.Namespace))
	}
	runtime.tolerateUnreachable(&pod)
	return []Pod{pod}
}
