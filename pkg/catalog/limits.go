package catalog

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// Minimum is the lowest limits of a kind of container.
type Minimum struct {
	// Under a memory limit below Start, the container is killed as it starts.
	Start resource.Quantity
	// Under limits below Memory and CPU, it is likely to be killed under load, or to miss its probes and heartbeats.
	Memory, CPU resource.Quantity
}

// The memory of mon, mgr, osd and rbd-mirror is what Rook recommends, and that of mds is the profile lean's. An OSD
// aborts unless 0.8 of its limit reaches the lowest osd_memory_target.
var minimums = map[ocsv1.ResourceKey][3]string{
	ocsv1.ResourcesMon:        {"64Mi", "1Gi", "250m"},
	ocsv1.ResourcesMgr:        {"64Mi", "512Mi", "250m"},
	ocsv1.ResourcesOSD:        {"1120Mi", "2Gi", "250m"},
	ocsv1.ResourcesPrepareOSD: {"64Mi", "1200Mi", "100m"},
	ocsv1.ResourcesMDS:        {"32Mi", "2Gi", "250m"},
	ocsv1.ResourcesRGW:        {"32Mi", "512Mi", "250m"},
	ocsv1.ResourcesNFS:        {"32Mi", "1Gi", "250m"},
	ocsv1.ResourcesRBDMirror:  {"32Mi", "512Mi", "100m"},
}

// MinimumOf returns the lowest limits of a key of spec.resources.
func MinimumOf(key ocsv1.ResourceKey) Minimum {
	// A container runtime refuses less than 6Mi.
	amounts := cmp.Or(minimums[key], [3]string{"6Mi", "50Mi", "10m"})
	return Minimum{resource.MustParse(amounts[0]), resource.MustParse(amounts[1]), resource.MustParse(amounts[2])}
}

// Of returns the lowest limit of one resource, or zero.
func (m Minimum) Of(name corev1.ResourceName) resource.Quantity {
	return corev1.ResourceList{corev1.ResourceMemory: m.Memory, corev1.ResourceCPU: m.CPU}[name]
}
