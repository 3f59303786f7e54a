package rook

import (
	"cmp"
	"fmt"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/daemon"
)

// servicePods are those of the resources beside the CephCluster. Its "all" never reaches them.
func servicePods(children Children, runtime Runtime) []Pod {
	var pods []Pod
	cluster := cmp.Or(children.Cluster(), &cephv1.CephCluster{})
	add := func(kind daemon.Kind, count int, placement cephv1.Placement, labels map[string]string) *Pod {
		pod := Pod{Daemon: kind, Count: count, Labels: labels}
		runtime.tolerateUnreachable(&pod)
		placement.DeepCopy().ApplyToPodSpec(&pod.Spec)
		pods = append(pods, pod)
		return &pods[len(pods)-1]
	}
	for _, fs := range Of[*cephv1.CephFilesystem](children) {
		server := fs.Spec.MetadataServer
		count := int(server.ActiveCount)
		if server.ActiveStandby {
			count *= 2
		}
		pod := add(daemon.MDS, count, server.Placement,
			daemonLabels(daemon.MDS, fs, "cephfilesystems", map[string]string{LabelFilesystem: fs.Name}))
		equip(pod, cluster, server.PriorityClassName, server.Resources)
	}
	for _, nfs := range Of[*cephv1.CephNFS](children) {
		pod := add(daemon.NFS, nfs.Spec.Server.Active, nfs.Spec.Server.Placement,
			daemonLabels(daemon.NFS, nfs, "cephnfses", map[string]string{"ceph_nfs": nfs.Name}))
		// The D-Bus container asks for as much as the server.
		equip(pod, cluster, nfs.Spec.Server.PriorityClassName, nfs.Spec.Server.Resources, nfs.Spec.Server.Resources)
		pod.onHost = nfs.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = cmp.Or(nfs.Spec.Server.LogLevel, "NIV_INFO")
	}
	for _, store := range Of[*cephv1.CephObjectStore](children) {
		if store.Spec.IsExternal() {
			continue
		}
		gateway := store.Spec.Gateway
		own := appLabels(daemon.RGW, store.Namespace)
		own["rgw"], own["ceph_daemon_id"], own[LabelObjectStore] = store.Name, store.Name, store.Name
		pod := add(daemon.RGW, max(int(gateway.Instances), 1), gateway.Placement, daemonLabels(daemon.RGW, store, "cephobjectstores", own))
		equip(pod, cluster, gateway.PriorityClassName, gateway.Resources)
		pod.onHost = store.Spec.IsHostNetwork(&cluster.Spec)
		pod.settings[AspectArguments] = fmt.Sprint(gateway.Port, gateway.SecurePort, cmp.Or(gateway.SSLCertificateRef, store.Spec.GetServiceServingCert()))
		keepApart(pod, pod.onHost, runtime.hostLabel(), own)
	}
	for _, mirror := range Of[*cephv1.CephRBDMirror](children) {
		pod := add(daemon.RBDMirror, mirror.Spec.Count, mirror.Spec.Placement, daemonLabels(daemon.RBDMirror, mirror, "cephrbdmirrors", nil))
		equip(pod, cluster, mirror.Spec.PriorityClassName, mirror.Spec.Resources)
	}
	return pods
}
