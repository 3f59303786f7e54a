package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// StartScheduling starts the real scheduler and controller manager, and kwok in place of the kubelets.
// Pods are then scheduled for real, and turn Running without a container.
func (c *Cluster) StartScheduling() error {
	common := []string{
		"--kubeconfig", c.Kubeconfig, "--secure-port=0", "--leader-elect=false", "--kube-api-qps=500",
		"--kube-api-burst=1000",
	}
	for program, args := range map[string][]string{
		"kube-scheduler": common,
		// The nodes send no heartbeats, so a starved machine cannot make them look lost.
		"kube-controller-manager": append(slices.Clone(common), "--node-monitor-grace-period=8760h"),
	} {
		if _, err := c.Run(tool(program), args...); err != nil {
			return err
		}
	}
	return c.StartKwok("--manage-all-nodes", "--node-lease-duration-seconds=0", "--cidr=198.18.0.0/16")
}

// StartGarbageCollector starts the controller manager with no other controller.
func (c *Cluster) StartGarbageCollector() error {
	_, err := c.Run(tool("kube-controller-manager"), "--kubeconfig", c.Kubeconfig, "--secure-port=0",
		"--leader-elect=false", "--controllers=garbage-collector-controller")
	return err
}

// StartKwok starts kwok, for the nodes that the flags name.
func (c *Cluster) StartKwok(flags ...string) error {
	_, err := c.Run(tool("kwok"),
		append(flags, "--kubeconfig", c.Kubeconfig, "--config", Path(".cache", "kwok-stages.yaml"))...)
	return err
}

// StartScheduler starts the real scheduler alone, with these lines added to its configuration.
func (c *Cluster) StartScheduler(configuration string) error {
	path := filepath.Join(c.Dir, "scheduler.yaml")
	configuration = fmt.Sprintf(`apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {leaderElect: false}
clientConnection: {kubeconfig: %q, qps: 1000, burst: 1000}
%s`, c.Kubeconfig, configuration)
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		return err
	}
	_, err := c.Run(tool("kube-scheduler"), "--config", path, "--secure-port=0")
	return err
}

// AddNodes creates roomy nodes.
func (c *Cluster) AddNodes(ctx context.Context, nodes []corev1.Node) error {
	room := corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse("64"),
		corev1.ResourceMemory: resource.MustParse("256Gi"),
		corev1.ResourcePods:   resource.MustParse("250"),
	}
	for _, node := range nodes {
		node.Status = corev1.NodeStatus{Capacity: room, Allocatable: room, NodeInfo: node.Status.NodeInfo}
		if err := c.Client.Create(ctx, node.DeepCopy()); err != nil {
			return err
		}
	}
	return nil
}

// AwaitNodes waits until Kubernetes has lifted the taint that a new node has.
func (c *Cluster) AwaitNodes(ctx context.Context, nodes []corev1.Node) error {
	return Eventually(ctx, func() error {
		for i := range nodes {
			var node corev1.Node
			if err := c.Client.Get(ctx, client.ObjectKeyFromObject(&nodes[i]), &node); err != nil {
				return err
			}
			if slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool {
				return strings.HasPrefix(t.Key, corev1.TaintNodeNotReady)
			}) {
				return fmt.Errorf("node %s is not ready", node.Name)
			}
		}
		return nil
	})
}
