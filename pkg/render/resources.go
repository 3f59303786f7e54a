package render

import (
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// size is a request and a limit of CPU and memory.
type size struct{ cpu, memory, cpuLimit, memoryLimit string }

func fixed(cpu, memory string) size { return size{cpu, memory, cpu, memory} }

type profile struct {
	mon, mgr, osd, mds, rgw size
	pgsPerOSD               int
	// osdMemoryShare is the share of its memory limit that an OSD aims to use.
	osdMemoryShare string
}

func profileOf(s *ocsv1.StorageClusterSpec) profile {
	switch ocsv1.ResourceProfile(strings.ToLower(string(s.ResourceProfile))) {
	case ocsv1.ProfileLean:
		return profile{fixed("500m", "1Gi"), size{"500m", "1Gi", "1", "2Gi"}, fixed("1500m", "3Gi"), fixed("1", "2Gi"), fixed("1", "1Gi"), 100, "0.8"}
	case ocsv1.ProfilePerformance:
		return profile{fixed("1500m", "3Gi"), size{"1500m", "2Gi", "3", "4Gi"}, fixed("4", "8Gi"), fixed("3", "8Gi"), fixed("2", "4Gi"), 400, "0.6"}
	default:
		return profile{fixed("1", "2Gi"), size{"1", "1536Mi", "2", "3Gi"}, fixed("2", "5Gi"), fixed("2", "6Gi"), fixed("2", "2Gi"), 200, "0.8"}
	}
}

func defaultResources(p profile, key ocsv1.ResourceKey) corev1.ResourceRequirements {
	s, known := map[ocsv1.ResourceKey]size{
		ocsv1.ResourcesMon:            p.mon,
		ocsv1.ResourcesMgr:            p.mgr,
		ocsv1.ResourcesOSD:            p.osd,
		ocsv1.ResourcesMDS:            p.mds,
		ocsv1.ResourcesRGW:            p.rgw,
		ocsv1.ResourcesRBDMirror:      fixed("1", "2Gi"),
		ocsv1.ResourcesLogCollector:   fixed("50m", "100Mi"),
		ocsv1.ResourcesNFS:            fixed("3", "8Gi"),
		ocsv1.ResourcesMgrSidecar:     {"50m", "75Mi", "200m", "256Mi"},
		ocsv1.ResourcesExporter:       {"50m", "50Mi", "50m", "128Mi"},
		ocsv1.ResourcesCrashCollector: {"50m", "50Mi", "100m", "100Mi"},
	}[key]
	if !known {
		return corev1.ResourceRequirements{}
	}
	list := func(cpu, memory string) corev1.ResourceList {
		return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory)}
	}
	return corev1.ResourceRequirements{Requests: list(s.cpu, s.memory), Limits: list(s.cpuLimit, s.memoryLimit)}
}

func resources(s *ocsv1.StorageClusterSpec, key ocsv1.ResourceKey) corev1.ResourceRequirements {
	written, isWritten := s.Resources[key]
	if isWritten && len(written.Requests)+len(written.Limits)+len(written.Claims) == 0 {
		return corev1.ResourceRequirements{}
	}
	return override(defaultResources(profileOf(s), key), written)
}

// override replaces both the request and the limit of each resource that is written,
// so that a raised request never meets a default limit below it.
func override(base, written corev1.ResourceRequirements) corev1.ResourceRequirements {
	merge := func(base, own corev1.ResourceList) corev1.ResourceList {
		merged := corev1.ResourceList{}
		for name, quantity := range base {
			_, requested := written.Requests[name]
			if _, limited := written.Limits[name]; !requested && !limited {
				merged[name] = quantity
			}
		}
		maps.Copy(merged, own.DeepCopy())
		return merged
	}
	return corev1.ResourceRequirements{
		Requests: merge(base.Requests, written.Requests),
		Limits:   merge(base.Limits, written.Limits),
		Claims:   append(base.Claims, written.Claims...),
	}
}

// clusterResourceKeys leaves out OSDs, whose resources go with their device sets.
var clusterResourceKeys = []ocsv1.ResourceKey{
	ocsv1.ResourcesMon, ocsv1.ResourcesMgr, ocsv1.ResourcesMgrSidecar,
	ocsv1.ResourcesPrepareOSD, ocsv1.ResourcesExporter, ocsv1.ResourcesCrashCollector,
}

func resourceKeysOf(s *ocsv1.StorageClusterSpec) []ocsv1.ResourceKey {
	if s.LogCollector != nil && s.LogCollector.Enabled {
		return append(slices.Clip(clusterResourceKeys), ocsv1.ResourcesLogCollector)
	}
	return clusterResourceKeys
}

func clusterResources(s *ocsv1.StorageClusterSpec) cephv1.ResourceSpec {
	all := cephv1.ResourceSpec{}
	for _, key := range resourceKeysOf(s) {
		if r := resources(s, key); len(r.Requests)+len(r.Limits)+len(r.Claims) > 0 {
			all[string(key)] = r
		}
	}
	return all
}
