package render

import (
	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	routev1 "github.com/openshift/api/route/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/pkg/rook"
)

// share returns the part of a resource that Roost answers for. Of Rook's resources, that is the whole spec.
// The others have fields that the API server fills in, or that are the administrator's to set.
func share(child rook.Object) rook.Object {
	switch child := child.(type) {
	case *csiv1.Driver:
		return &csiv1.Driver{Spec: driverShare(child.Spec)}
	case *appsv1.Deployment:
		return &appsv1.Deployment{Spec: appsv1.DeploymentSpec{
			Replicas: child.Spec.Replicas, Selector: child.Spec.Selector, Strategy: child.Spec.Strategy, Template: podShare(child.Spec.Template),
		}}
	case *routev1.Route:
		own := routev1.RouteSpec{To: routev1.RouteTargetReference{Kind: child.Spec.To.Kind, Name: child.Spec.To.Name}, Port: child.Spec.Port}
		if tls := child.Spec.TLS; tls != nil {
			own.TLS = &routev1.TLSConfig{Termination: tls.Termination, InsecureEdgeTerminationPolicy: tls.InsecureEdgeTerminationPolicy}
		}
		return &routev1.Route{Spec: own}
	default:
		return child
	}
}

func driverShare(spec csiv1.DriverSpec) (own csiv1.DriverSpec) {
	placing := func(pod csiv1.PodCommonSpec) csiv1.PodCommonSpec {
		return csiv1.PodCommonSpec{PrioritylClassName: pod.PrioritylClassName, Affinity: pod.Affinity, Tolerations: pod.Tolerations}
	}
	if plugin := spec.NodePlugin; plugin != nil {
		own.NodePlugin = &csiv1.NodePluginSpec{PodCommonSpec: placing(plugin.PodCommonSpec)}
	}
	if plugin := spec.ControllerPlugin; plugin != nil {
		own.ControllerPlugin = &csiv1.ControllerPluginSpec{PodCommonSpec: placing(plugin.PodCommonSpec), HostNetwork: plugin.HostNetwork, Replicas: plugin.Replicas, DeploymentStrategy: plugin.DeploymentStrategy}
		own.ControllerPlugin.Annotations = only(plugin.Annotations, rook.AnnotationNetworks)
	}
	return own
}

func podShare(pod corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	s := &pod.Spec
	own := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: only(pod.Labels, rook.LabelApp), Annotations: only(pod.Annotations, rook.AnnotationNetworks)}, Spec: corev1.PodSpec{
		NodeSelector: s.NodeSelector, Affinity: s.Affinity, Tolerations: s.Tolerations, TopologySpreadConstraints: s.TopologySpreadConstraints,
		HostNetwork: s.HostNetwork, DNSPolicy: s.DNSPolicy, ServiceAccountName: s.ServiceAccountName, AutomountServiceAccountToken: s.AutomountServiceAccountToken, Volumes: s.Volumes,
	}}
	for _, c := range s.Containers {
		own.Spec.Containers = append(own.Spec.Containers, corev1.Container{
			Name: c.Name, Image: c.Image, Command: c.Command, Args: c.Args, Env: c.Env, Resources: c.Resources, VolumeMounts: c.VolumeMounts, SecurityContext: c.SecurityContext,
		})
	}
	return own
}

// only returns nil if there is none of the keys.
func only(all map[string]string, keys ...string) (kept map[string]string) {
	for _, key := range keys {
		if value, has := all[key]; has {
			kept = labels.Merge(kept, labels.Set{key: value})
		}
	}
	return kept
}
