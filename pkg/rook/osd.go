package rook

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
)

func osdPods(cluster *cephv1.CephCluster, runtime Runtime) []Pod {
	pods := make([]Pod, 0, 2*len(cluster.Spec.Storage.StorageClassDeviceSets))
	for _, set := range cluster.Spec.Storage.StorageClassDeviceSets {
		pods = append(pods, preparePod(cluster, set), osdPod(cluster, set, runtime))
		if set.Encrypted && cluster.Spec.Security.KeyRotation.Enabled {
			pods = append(pods, keyRotationPod(cluster, set, runtime))
		}
	}
	if storage := cluster.Spec.Storage; storage.UseAllNodes || len(storage.Nodes) > 0 {
		// On a host's own disks, the keys play the part of a device set, and the jobs are pinned too.
		hosts := cephv1.StorageClassDeviceSet{
			Placement: cluster.Spec.Placement[cephv1.KeyOSD], PreparePlacement: new(cluster.Spec.Placement[cephv1.KeyOSDPrepare]),
		}
		prepare, osd := preparePod(cluster, hosts), osdPod(cluster, hosts, runtime)
		runtime.pin(&prepare)
		delete(prepare.Labels, LabelDeviceSet)
		delete(osd.Labels, LabelDeviceSet)
		pods = append(pods, prepare, osd)
	}
	return pods
}

func layerOSD(pod *Pod, cluster *cephv1.CephCluster, own cephv1.Placement) {
	if !cluster.Spec.Storage.OnlyApplyOSDPlacement {
		cluster.Spec.Placement.All().ApplyToPodSpec(&pod.Spec)
	}
	own.ApplyToPodSpec(&pod.Spec)
}

func preparePod(cluster *cephv1.CephCluster, set cephv1.StorageClassDeviceSet) Pod {
	pod := Pod{Daemon: daemon.OSDPrepare, Set: set.Name, Count: set.Count, Labels: appLabels(daemon.OSDPrepare, cluster.Namespace)}
	pod.Labels[LabelDeviceSet] = set.Name
	pod.Labels[LabelDeviceClass] = DeviceClass(set)
	pod.Resources, pod.Claims = []corev1.ResourceRequirements{cephv1.GetPrepareOSDResources(cluster.Spec.Resources)}, osdClaims(set)
	pod.PriorityClass = cephv1.GetOSDPriorityClassName(cluster.Spec.PriorityClassNames)
	layerOSD(&pod, cluster, ptr.Deref(set.PreparePlacement, set.Placement))
	return pod
}

func osdPod(cluster *cephv1.CephCluster, set cephv1.StorageClassDeviceSet, runtime Runtime) Pod {
	pod := Pod{Daemon: daemon.OSD, Set: set.Name, Count: set.Count, Labels: osdLabels(cluster, set, runtime)}
	pod.Labels[LabelDeviceSet] = set.Name
	equipOSD(&pod, cluster, set)
	if !set.Portable {
		layerOSD(&pod, cluster, set.Placement)
		runtime.pin(&pod)
		return pod
	}
	runtime.tolerateUnreachable(&pod)
	layerOSD(&pod, cluster, set.Placement)
	if runtime.OSDTopology.Key != "" {
		confine(&pod, runtime.OSDTopology)
	}
	return pod
}

func equipOSD(pod *Pod, cluster *cephv1.CephCluster, set cephv1.StorageClassDeviceSet) {
	resources, ofClass := cephv1.GetOSDResourcesForDeviceClass(cluster.Spec.Resources, DeviceClass(set))
	if !ofClass {
		if resources = set.Resources; resources.Limits == nil && resources.Requests == nil {
			resources = cluster.Spec.Resources[cephv1.ResourcesKeyOSD]
		}
	}
	equip(pod, cluster, cephv1.GetOSDPriorityClassName(cluster.Spec.PriorityClassNames), resources)
	pod.Claims = osdClaims(set)
	if kms := cluster.Spec.Security.KeyManagementService; set.Encrypted && kms.IsEnabled() {
		pod.settings[AspectKeys] += fmt.Sprint(kms)
	}
	if data := dataTemplate(set); data != nil {
		pod.settings[AspectVolumeSize] = data.Spec.Resources.Requests.Storage().String()
		pod.settings[AspectArguments] = fmt.Sprint(set.TuneSlowDeviceClass, set.TuneFastDeviceClass && !set.TuneSlowDeviceClass, data.Annotations["crushInitialWeight"])
	}
}

func osdClaims(set cephv1.StorageClassDeviceSet) []corev1.PersistentVolumeClaimSpec {
	var claims []corev1.PersistentVolumeClaimSpec
	for _, template := range set.VolumeClaimTemplates {
		claims = append(claims, template.Spec)
	}
	return claims
}

func keyRotationPod(cluster *cephv1.CephCluster, set cephv1.StorageClassDeviceSet, runtime Runtime) Pod {
	pod := Pod{Daemon: daemon.OSDKeyRotation, Set: set.Name, Count: set.Count, Labels: appLabels(daemon.OSDKeyRotation, cluster.Namespace)}
	layerOSD(&pod, cluster, set.Placement)
	pod.Spec.TopologySpreadConstraints = nil
	pod.Spec.Affinity.PodAntiAffinity = nil
	pod.Spec.Affinity.PodAffinity = &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{{
		LabelSelector: &metav1.LabelSelector{MatchLabels: osdLabels(cluster, set, runtime)},
		TopologyKey:   runtime.hostLabel(),
	}}}
	return pod
}

func osdLabels(cluster *cephv1.CephCluster, set cephv1.StorageClassDeviceSet, runtime Runtime) map[string]string {
	labels := daemonLabels(daemon.OSD, cluster, "cephclusters", runtime.OSDLabels)
	maps.Copy(labels, map[string]string{labelPortable: strconv.FormatBool(set.Portable), "osd-store": cluster.Spec.Storage.GetOSDStore()})
	if class := DeviceClass(set); class != "" {
		labels[LabelDeviceClass] = class
	}
	return labels
}

// DeviceClass returns the class that a device set asks for. Without one, Ceph detects it from the disk.
func DeviceClass(set cephv1.StorageClassDeviceSet) string {
	if data := dataTemplate(set); data != nil {
		return data.Annotations[AnnotationDeviceClass]
	}
	return ""
}

func dataTemplate(set cephv1.StorageClassDeviceSet) *cephv1.VolumeClaimTemplate {
	for i, template := range set.VolumeClaimTemplates {
		if template.Name == "" || template.Name == "data" || len(set.VolumeClaimTemplates) == 1 {
			return &set.VolumeClaimTemplates[i]
		}
	}
	return nil
}

// AsBuilt returns a device set with the encryption, class and portability that the labels of its OSDs show, where they all agree.
func AsBuilt(set cephv1.StorageClassDeviceSet, osds []map[string]string) cephv1.StorageClassDeviceSet {
	set = *set.DeepCopy()
	agreed := func(key string) string {
		if len(osds) == 0 || slices.ContainsFunc(osds, func(labels map[string]string) bool { return labels[key] != osds[0][key] }) {
			return ""
		}
		return osds[0][key]
	}
	for key, field := range map[string]*bool{LabelEncrypted: &set.Encrypted, labelPortable: &set.Portable} {
		if value, err := strconv.ParseBool(agreed(key)); err == nil {
			*field = value
		}
	}
	for i := range set.VolumeClaimTemplates {
		if template := &set.VolumeClaimTemplates[i]; template.Annotations[AnnotationDeviceClass] != "" && agreed(LabelDeviceClass) != "" {
			template.Annotations[AnnotationDeviceClass] = agreed(LabelDeviceClass)
		}
	}
	return set
}
