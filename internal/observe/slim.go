package observe

import (
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// These keep only the fields that Roost reads. That saves most of the operator's memory, and since they
// name what stays, no environment variable, command line or volume attribute can reach a dump.

func slimMeta(m metav1.ObjectMeta) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Name: m.Name, GenerateName: m.GenerateName, Namespace: m.Namespace, UID: m.UID, ResourceVersion: m.ResourceVersion,
		Generation: m.Generation, DeletionTimestamp: m.DeletionTimestamp, Labels: m.Labels,
	}
}

// SlimNode keeps a node's labels, taints, capacity and kernel, and its kinds of provider and address.
func SlimNode(node *corev1.Node) *corev1.Node {
	slim := &corev1.Node{ObjectMeta: slimMeta(node.ObjectMeta), Spec: corev1.NodeSpec{Unschedulable: node.Spec.Unschedulable, Taints: node.Spec.Taints}}
	if provider, _, found := strings.Cut(node.Spec.ProviderID, "://"); found {
		slim.Spec.ProviderID = provider + "://"
	}
	if slim.Status.Allocatable = node.Status.Allocatable; len(slim.Status.Allocatable) == 0 {
		slim.Status.Allocatable = node.Status.Capacity
	}
	slim.Status.NodeInfo.KernelVersion = node.Status.NodeInfo.KernelVersion
	if pipeline.IPv6Only(node) {
		slim.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "::"}}
	}
	return slim
}

// SlimPod keeps what the scheduler reads, and whether the pod is unready. Of a pod that is not Ceph's, that is only what it means to others.
func SlimPod(pod *corev1.Pod) *corev1.Pod {
	slim := &corev1.Pod{ObjectMeta: slimMeta(pod.ObjectMeta), Spec: slimSpec(&pod.Spec), Status: corev1.PodStatus{Phase: pod.Status.Phase}}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodReady && c.Status == corev1.ConditionFalse {
			slim.Status.Conditions = []corev1.PodCondition{{Type: c.Type, Status: c.Status}}
		}
	}
	if pod.Labels[rook.LabelApp] == rook.OperatorApp && len(pod.Spec.Containers) > 0 {
		slim.Spec.Containers[0].Image = pod.Spec.Containers[0].Image
	}
	if _, ceph := rook.KindOf(pod.Labels); !ceph {
		slim.Spec = corev1.PodSpec{NodeName: pod.Spec.NodeName, Priority: pod.Spec.Priority, PriorityClassName: pod.Spec.PriorityClassName, Containers: slim.Spec.Containers}
		if a := pod.Spec.Affinity; a != nil && a.PodAntiAffinity != nil {
			slim.Spec.Affinity = &corev1.Affinity{PodAntiAffinity: a.PodAntiAffinity}
		}
	}
	return slim
}

func slimSpec(spec *corev1.PodSpec) corev1.PodSpec {
	slim := corev1.PodSpec{
		NodeName: spec.NodeName, NodeSelector: spec.NodeSelector, Affinity: spec.Affinity, Tolerations: spec.Tolerations,
		TopologySpreadConstraints: spec.TopologySpreadConstraints, Priority: spec.Priority,
		Containers: []corev1.Container{{Name: "all", Resources: corev1.ResourceRequirements{Requests: schedule.Requests(spec)}}},
	}
	for _, v := range spec.Volumes {
		if v.PersistentVolumeClaim != nil {
			slim.Volumes = append(slim.Volumes, corev1.Volume{Name: v.Name, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: v.PersistentVolumeClaim}})
		}
	}
	return slim
}

// SlimDeployment keeps a Deployment's status, and what the scheduler reads of its template.
func SlimDeployment(d *appsv1.Deployment) *appsv1.Deployment {
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: d.Spec.Template.Labels}, Spec: slimSpec(&d.Spec.Template.Spec)}
	return &appsv1.Deployment{ObjectMeta: slimMeta(d.ObjectMeta), Spec: appsv1.DeploymentSpec{Template: template}, Status: d.Status}
}

// SlimVolume keeps what decides whether a volume meets a claim, and where, and which Ceph it is in.
func SlimVolume(pv *corev1.PersistentVolume) *corev1.PersistentVolume {
	s := &pv.Spec
	slim := &corev1.PersistentVolume{ObjectMeta: slimMeta(pv.ObjectMeta), Status: corev1.PersistentVolumeStatus{Phase: pv.Status.Phase}}
	slim.Spec = corev1.PersistentVolumeSpec{
		Capacity: s.Capacity, AccessModes: s.AccessModes, StorageClassName: volumehelper.GetPersistentVolumeClass(pv), VolumeMode: s.VolumeMode,
		NodeAffinity: s.NodeAffinity, VolumeAttributesClassName: s.VolumeAttributesClassName,
	}
	if source := s.CSI; source != nil && storageclass.IsCephDriver(source.Driver) {
		slim.Spec.CSI = &corev1.CSIPersistentVolumeSource{
			Driver: source.Driver, VolumeAttributes: map[string]string{storageclass.ClusterID: source.VolumeAttributes[storageclass.ClusterID]}, NodeStageSecretRef: source.NodeStageSecretRef,
		}
	}
	if ref := s.ClaimRef; ref != nil {
		slim.Spec.ClaimRef = &corev1.ObjectReference{Namespace: ref.Namespace, Name: ref.Name}
	}
	return slim
}

// SlimRoute drops the status and the certificates.
func SlimRoute(route *routev1.Route) *routev1.Route {
	slim := &routev1.Route{ObjectMeta: route.ObjectMeta, Spec: routev1.RouteSpec{To: route.Spec.To, Port: route.Spec.Port}}
	slim.ManagedFields = nil
	if tls := route.Spec.TLS; tls != nil {
		slim.Spec.TLS = &routev1.TLSConfig{Termination: tls.Termination, InsecureEdgeTerminationPolicy: tls.InsecureEdgeTerminationPolicy}
	}
	return slim
}

// SlimNamespace keeps a namespace's labels.
func SlimNamespace(namespace *corev1.Namespace) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: slimMeta(namespace.ObjectMeta)}
}

// SlimCSIPod keeps the node of a CSI pod, and what says whether it is ready.
func SlimCSIPod(pod *corev1.Pod) *corev1.Pod {
	slim := &corev1.Pod{ObjectMeta: slimMeta(pod.ObjectMeta), Spec: corev1.PodSpec{NodeName: csi.NodeOf(pod)}, Status: corev1.PodStatus{Phase: pod.Status.Phase}}
	slim.CreationTimestamp = pod.CreationTimestamp
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodReady || c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			slim.Status.Conditions = append(slim.Status.Conditions, corev1.PodCondition{Type: c.Type, Status: c.Status})
		}
	}
	for _, c := range pod.Status.ContainerStatuses {
		if !c.Ready || c.RestartCount > 0 {
			slim.Status.ContainerStatuses = append(slim.Status.ContainerStatuses, corev1.ContainerStatus{
				Ready: c.Ready, State: c.State, LastTerminationState: c.LastTerminationState, RestartCount: c.RestartCount,
			})
		}
	}
	return slim
}

// SlimDaemonSet keeps a DaemonSet's status.
func SlimDaemonSet(set *appsv1.DaemonSet) *appsv1.DaemonSet {
	return &appsv1.DaemonSet{ObjectMeta: slimMeta(set.ObjectMeta), Status: set.Status}
}
