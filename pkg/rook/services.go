package rook

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

// servicePods are those of the resources beside the CephCluster. Its "all" never reaches them.
func servicePods(children Children, runtime Runtime) []Pod {
	var pods []Pod
	cluster := cmp.Or(children.Cluster(), &cephv1.CephCluster{})
	for _, e := range catalog.All {
		for _, child := range children {
			child = Typed(child)
			if e.Service == nil || reflect.TypeOf(child) != reflect.TypeOf(e.Service.Object) {
				continue
			}
			if store, isStore := child.(*cephv1.CephObjectStore); isStore && store.Spec.IsExternal() {
				continue
			}
			server := e.Service.Read(child)
			pod := Pod{Daemon: e.Kind, Count: server.Count, Labels: daemonLabels(e.Kind, child, e.Service.Plural, nil)}
			runtime.tolerateUnreachable(&pod)
			server.Placement.DeepCopy().ApplyToPodSpec(&pod.Spec)
			equip(&pod, cluster, server.PriorityClass, server.Resources)
			addHabits(&pod, child, cluster, runtime)
			pods = append(pods, pod)
		}
	}
	return pods
}

// addHabits adds what Rook does for only one kind of service.
func addHabits(pod *Pod, child Object, cluster *cephv1.CephCluster, runtime Runtime) {
	switch child := child.(type) {
	case *cephv1.CephFilesystem:
		pod.Labels[LabelFilesystem] = child.Name
	case *cephv1.CephNFS:
		pod.Labels["ceph_nfs"] = child.Name
		// The D-Bus container asks for as much as the server.
		pod.Resources = append(pod.Resources, child.Spec.Server.Resources)
		pod.onHost = child.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = cmp.Or(child.Spec.Server.LogLevel, "NIV_INFO")
	case *cephv1.CephObjectStore:
		gateway, own := &child.Spec.Gateway, appLabels(daemon.RGW, child.Namespace)
		own["rgw"], own["ceph_daemon_id"], own[LabelObjectStore] = child.Name, child.Name, child.Name
		maps.Copy(pod.Labels, own)
		pod.onHost = child.Spec.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = fmt.Sprint(gateway.Port, gateway.SecurePort, cmp.Or(gateway.SSLCertificateRef, child.Spec.GetServiceServingCert()))
		keepApart(pod, pod.onHost, runtime.hostLabel(), own)
	}
}
