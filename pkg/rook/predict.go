package rook

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/daemon"
)

// Predict returns the pods that Rook makes from these resources. The exporter and the crash collector
// are those of a node that runs every daemon; NodePods gives those of any other node.
func Predict(children Children, runtime Runtime) []Pod {
	cluster := children.Cluster()
	if cluster == nil || cluster.Spec.External.Enable {
		return withClients(servicePods(children, runtime), children)
	}
	// A pod is large, and growing the list would be much of the work.
	pods := make([]Pod, 0, len(children)+usualPods+2*len(cluster.Spec.Storage.StorageClassDeviceSets))
	// Rook builds all of these from one spec in memory, so an earlier step can change a later pod.
	shared := cluster.DeepCopy()
	cephx, _ := children.Cephx()
	for _, step := range clusterSteps {
		for _, pod := range step(shared, runtime) {
			pod.Spec = *pod.Spec.DeepCopy()
			// With a type for the daemons' keys, Rook gives the mons another argument.
			if cephx.Daemon.KeyType != "" && (pod.Daemon == daemon.Mon || pod.Daemon == daemon.MonArbiter) {
				pod.settings[AspectKeys] += " with a key type"
			}
			pods = append(pods, pod)
		}
	}
	pods = append(pods, servicePods(children, runtime)...)
	pods = append(pods, cleanupPod(cluster, runtime))
	pods = append(pods, NodePods(cluster, pods, runtime)...)
	return slices.Clip(withClients(pods, children))
}

// usualPods counts those that belong to no child or device set of their own.
const usualPods = 8

// clusterSteps is the order in which Rook reconciles a CephCluster.
var clusterSteps = []func(*cephv1.CephCluster, Runtime) []Pod{detectVersionPods, monPods, mgrPods, osdPods}
