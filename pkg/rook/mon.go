package rook

import (
	"cmp"
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/roost-operator/roost/pkg/daemon"
)

const defaultMonCount = 3

// monCount leaves out the floating mon of a two-node cluster, which Rook makes from a template of its own.
func monCount(cluster *cephv1.CephCluster) int {
	count := cmp.Or(cluster.Spec.Mon.Count, defaultMonCount)
	if cluster.Spec.Mon.FloatingMon.Name != "" {
		count--
	}
	return count
}

func monPods(cluster *cephv1.CephCluster, runtime Runtime) []Pod {
	count := monCount(cluster)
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
	return append(pods, monAndCanary(cluster, runtime, placement, zones[i], 1, daemon.MonArbiter,
		daemon.MonArbiterCanary)...)
}

func monAndCanary(cluster *cephv1.CephCluster, runtime Runtime, placement cephv1.Placement,
	zone cephv1.MonZoneSpec, count int, monKind, canaryKind daemon.Kind,
) []Pod {
	spec := &cluster.Spec
	zoned := len(monZones(cluster)) > 0
	volume := cmp.Or(zone.VolumeClaimTemplate, spec.Mon.VolumeClaimTemplate)
	onVolume := volume != nil

	build := func(kind daemon.Kind, roleLabel string, pinned bool) Pod {
		pod := Pod{Daemon: kind, Count: count, Labels: daemonLabels(daemon.Mon, cluster, "cephclusters",
			map[string]string{"mon_cluster": cluster.Namespace, roleLabel: "true"})}
		applyClusterSettings(&pod, cluster, cephv1.GetMonPriorityClassName(spec.PriorityClassNames),
			cephv1.GetMonResources(spec.Resources))
		if onVolume {
			pod.Claims = monClaim(volume)
			pod.settings[AspectVolumeSize] = volume.Spec.Resources.Requests.Storage().String()
			runtime.tolerateUnreachable(&pod)
		}
		if zoned && zone.Name != "" {
			pod.Labels[LabelMonZone] = zone.Name
			requireLabel(&pod, Label{monZoneLabel(cluster), zone.Name})
		}
		placement.ApplyToPodSpec(&pod.Spec)
		if pinned {
			runtime.pin(&pod)
		} else {
			required := spec.Network.IsHost() || !spec.Mon.AllowMultiplePerNode
			addAntiAffinity(&pod, required, runtime.hostLabel(), map[string]string{LabelApp: App(daemon.Mon)})
		}
		return pod
	}
	pinned := !onVolume || spec.Network.IsHost() && (!zoned || !runtime.NewMons)
	return []Pod{build(monKind, "mon_daemon", pinned), build(canaryKind, LabelMonCanary, false)}
}

// monClaim takes only the class and the size from the template, as Rook does.
func monClaim(template *cephv1.VolumeClaimTemplate) []corev1.PersistentVolumeClaimSpec {
	claim := corev1.PersistentVolumeClaimSpec{
		AccessModes:      []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		VolumeMode:       new(corev1.PersistentVolumeFilesystem),
		StorageClassName: template.Spec.StorageClassName,
		Resources:        template.Spec.Resources,
	}
	if claim.Resources.Requests.Storage().IsZero() {
		claim.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("10Gi")}
	}
	return []corev1.PersistentVolumeClaimSpec{claim}
}

// MonZones returns the zone of each mon, the arbiter aside. Where mons have no zones, each is empty.
func MonZones(cluster *cephv1.CephCluster) []string {
	count := monCount(cluster)
	var names []string
	for _, zone := range monZones(cluster) {
		if zone.Arbiter && cluster.Spec.IsStretchCluster() {
			count--
		} else {
			names = append(names, zone.Name)
		}
	}
	zones := make([]string, max(count, 0))
	for i := 0; i < len(zones) && len(names) > 0; i++ {
		zones[i] = names[i%len(names)]
	}
	return zones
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
