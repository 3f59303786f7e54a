package rook

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/daemon"
)

// Predict returns the pods that Rook makes from these resources. The exporter and the crash collector
// are those of a node that runs every daemon; NodePods gives those of any other node.
func Predict(resources Resources, runtime Runtime) []Pod {
	cluster := resources.Cluster()
	if cluster == nil || cluster.Spec.External.Enable {
		return withClients(servicePods(resources, runtime), resources)
	}
	var pods []Pod
	// Rook builds all of these from one spec in memory, so an earlier step can change a later pod.
	shared := cluster.DeepCopy()
	cephx, _ := resources.Cephx()
	for _, step := range clusterSteps {
		made := step(shared, runtime)
		pods = slices.Grow(pods, len(made)+len(resources))
		for _, pod := range made {
			pod.Spec = *pod.Spec.DeepCopy()
			// With a type for the daemons' keys, Rook gives the mons another argument.
			if cephx.Daemon.KeyType != "" && (pod.Daemon == daemon.Mon || pod.Daemon == daemon.MonArbiter) {
				pod.settings[AspectKeys] += " with a key type"
			}
			pods = append(pods, pod)
		}
	}
	pods = append(pods, servicePods(resources, runtime)...)
	pods = append(pods, cleanupPod(cluster, runtime))
	pods = append(pods, NodePods(cluster, pods, runtime)...)
	return slices.Clip(withClients(pods, resources))
}

// clusterSteps is the order in which Rook reconciles a CephCluster.
var clusterSteps = []func(*cephv1.CephCluster, Runtime) []Pod{detectVersionPods, monPods, mgrPods, osdPods}
