package rook

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

// servicePods are those of the resources beside the CephCluster. Its "all" never reaches them.
func servicePods(resources Resources, runtime Runtime) []Pod {
	var pods []Pod
	cluster := cmp.Or(resources.Cluster(), &cephv1.CephCluster{})
	for _, e := range catalog.Daemons {
		for _, object := range resources {
			object = Typed(object)
			if e.Service == nil || reflect.TypeOf(object) != reflect.TypeOf(e.Service.Object) {
				continue
			}
			if store, isStore := object.(*cephv1.CephObjectStore); isStore && store.Spec.IsExternal() {
				continue
			}
			server := e.Service.Read(object)
			pod := Pod{Daemon: e.Kind, Count: server.Count, Labels: daemonLabels(e.Kind, object, e.Service.Plural, nil)}
			runtime.tolerateUnreachable(&pod)
			server.Placement.DeepCopy().ApplyToPodSpec(&pod.Spec)
			applyClusterSettings(&pod, cluster, server.PriorityClass, server.Resources)
			applyRookDefaults(&pod, object, cluster, runtime)
			pods = append(pods, pod)
		}
	}
	return pods
}

// applyRookDefaults adds what Rook does for only one kind of service.
func applyRookDefaults(pod *Pod, object Object, cluster *cephv1.CephCluster, runtime Runtime) {
	switch typed := object.(type) {
	case *cephv1.CephFilesystem:
		pod.Labels[LabelFilesystem] = typed.Name
	case *cephv1.CephNFS:
		pod.Labels["ceph_nfs"] = typed.Name
		// The D-Bus container asks for as much as the server.
		pod.Resources = append(pod.Resources, typed.Spec.Server.Resources)
		pod.hostNetwork = typed.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = cmp.Or(typed.Spec.Server.LogLevel, "NIV_INFO")
	case *cephv1.CephObjectStore:
		gateway := &typed.Spec.Gateway
		own := appLabels(daemon.RGW, typed.Namespace)
		own["rgw"] = typed.Name
		own["ceph_daemon_id"] = typed.Name
		own[LabelObjectStore] = typed.Name
		maps.Copy(pod.Labels, own)
		pod.hostNetwork = typed.Spec.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = fmt.Sprint(gateway.Port, gateway.SecurePort,
			cmp.Or(gateway.SSLCertificateRef, typed.Spec.GetServiceServingCert()))
		addAntiAffinity(pod, pod.hostNetwork, runtime.hostLabel(), own)
	}
}
