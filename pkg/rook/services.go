package rook

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
)

// servicePods are those of the resources beside the CephCluster. Its "all" never reaches them.
func servicePods(children Children, runtime Runtime) []Pod {
	var pods []Pod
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
		add(daemon.MDS, count, server.Placement,
			daemonLabels(daemon.MDS, fs, "cephfilesystems", map[string]string{LabelFilesystem: fs.Name}))
	}
	for _, nfs := range Of[*cephv1.CephNFS](children) {
		add(daemon.NFS, nfs.Spec.Server.Active, nfs.Spec.Server.Placement,
			daemonLabels(daemon.NFS, nfs, "cephnfses", map[string]string{"ceph_nfs": nfs.Name}))
	}
	for _, store := range Of[*cephv1.CephObjectStore](children) {
		gateway, cluster := store.Spec.Gateway, children.Cluster()
		own := appLabels(daemon.RGW, store.Namespace)
		own["rgw"], own["ceph_daemon_id"], own["rook_object_store"] = store.Name, store.Name, store.Name
		pod := add(daemon.RGW, max(int(gateway.Instances), 1), gateway.Placement, daemonLabels(daemon.RGW, store, "cephobjectstores", own))
		keepApart(pod, ptr.Deref(gateway.HostNetwork, cluster != nil && cluster.Spec.Network.IsHost()), runtime.hostLabel(), own)
	}
	for _, mirror := range Of[*cephv1.CephRBDMirror](children) {
		add(daemon.RBDMirror, mirror.Spec.Count, mirror.Spec.Placement, daemonLabels(daemon.RBDMirror, mirror, "cephrbdmirrors", nil))
	}
	return pods
}
