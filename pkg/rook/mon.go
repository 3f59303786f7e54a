package rook

import (
	"cmp"
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/daemon"
)

const defaultMonCount = 3

func monPods(cluster *cephv1.CephCluster, runtime Runtime) []Pod {
	count := cmp.Or(cluster.Spec.Mon.Count, defaultMonCount)
	zones := monZones(cluster)
	zone := cephv1.MonZoneSpec{Name: runtime.MonZone}
	if i := slices.IndexFunc(zones, func(z cephv1.MonZoneSpec) bool { return z.Name == zone.Name }); i >= 0 {
		zone = zones[i]
	}
	placement := cephv1.GetMonPlacement(cluster.Spec.Placement)

	i := slices.IndexFunc(zones, func(z cephv1.MonZoneSpec) bool { return z.Arbiter })
	if i < 0 || !cluster.Spec.IsStretchCluster() {
		return monAndCanary(cluster, runtime, placement, zone, count, daemon.Mon, daemon.MonCanary)
	}
	pods := monAndCanary(cluster, runtime, placement, zone, count-1, daemon.Mon, daemon.MonCanary)
	if own := cephv1.GetArbiterPlacement(cluster.Spec.Placement); !reflect.DeepEqual(own, cephv1.Placement{}) {
		placement = own
	}
	return append(pods, monAndCanary(cluster, runtime, placement, zones[i], 1, daemon.MonArbiter, daemon.MonArbiterCanary)...)
}

func monAndCanary(cluster *cephv1.CephCluster, runtime Runtime, placement cephv1.Placement,
	zone cephv1.MonZoneSpec, count int, monKind, canaryKind daemon.Kind,
) []Pod {
	spec := &cluster.Spec
	zoned := len(monZones(cluster)) > 0
	onVolume := spec.Mon.VolumeClaimTemplate != nil || zone.VolumeClaimTemplate != nil

	build := func(kind daemon.Kind, roleLabel string, pinned bool) Pod {
		pod := Pod{Daemon: kind, Count: count, Labels: daemonLabels(daemon.Mon, cluster, "cephclusters",
			map[string]string{"mon_cluster": cluster.Namespace, roleLabel: "true"})}
		if onVolume {
			runtime.tolerateUnreachable(&pod)
		}
		if zoned && zone.Name != "" {
			pod.Labels["zone"] = zone.Name
			confine(&pod, Label{monZoneLabel(cluster), zone.Name})
		}
		placement.ApplyToPodSpec(&pod.Spec)
		if pinned {
			runtime.pin(&pod)
		} else {
			required := spec.Network.IsHost() || !spec.Mon.AllowMultiplePerNode
			keepApart(&pod, required, runtime.hostLabel(), map[string]string{LabelApp: App(daemon.Mon)})
		}
		return pod
	}
	pinned := !onVolume || spec.Network.IsHost() && (!zoned || !runtime.NewMons)
	return []Pod{build(monKind, "mon_daemon", pinned), build(canaryKind, LabelMonCanary, false)}
}

func monZones(cluster *cephv1.CephCluster) []cephv1.MonZoneSpec {
	if cluster.Spec.IsStretchCluster() {
		return cluster.Spec.Mon.StretchCluster.Zones
	}
	return cluster.Spec.Mon.Zones
}

func monZoneLabel(cluster *cephv1.CephCluster) string {
	if cluster.Spec.IsStretchCluster() {
		return cmp.Or(cluster.Spec.Mon.StretchCluster.FailureDomainLabel, corev1.LabelTopologyZone)
	}
	return cmp.Or(cluster.Spec.Mon.FailureDomainLabel, corev1.LabelTopologyZone)
}

func detectVersionPods(cluster *cephv1.CephCluster, _ Runtime) []Pod {
	pod := Pod{Daemon: daemon.DetectVersion, Count: 1, Labels: map[string]string{LabelApp: App(daemon.DetectVersion)}}
	cephv1.GetMonPlacement(cluster.Spec.Placement).ApplyToPodSpec(&pod.Spec)
	pod.Spec.Affinity.PodAntiAffinity = nil
	return []Pod{pod}
}
