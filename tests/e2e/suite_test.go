// Package e2e runs the operator with the real scheduler and controller manager, on kwok's nodes.
// A stand-in plays Rook.
package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scenario"
	"github.com/roost-operator/roost/tests/standin"
)

var stage *scenario.Stage

// otherRookKinds are those that ocs-operator makes, and Roost does not.
var otherRookKinds = []string{"cephclients"}

func TestMain(m *testing.M) {
	status := 1
	var err error
	if stage, err = scenario.Start(context.Background()); err == nil {
		// Early, since the garbage collector looks for new kinds only twice a minute.
		_, err = stage.Kubectl(context.Background(), "apply", "-f", cluster.Path("tests", "standin", "crds.yaml"))
		if err = errors.Join(err, stage.InstallRookCRDs(otherRookKinds...)); err == nil {
			status = m.Run()
		}
		err = errors.Join(err, stage.Stop())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

// suite is one test's namespace and nodes. Tests run one at a time, since each has the nodes to itself.
type suite struct {
	*testing.T
	namespace string
	// name is the StorageCluster's.
	name string
}

var namespaces int

func newSuite(t *testing.T, nodes ...string) suite {
	t.Helper()
	namespaces++
	return suiteIn(t, fmt.Sprint("test-", namespaces), fixture.Nodes(nodes...))
}

func suiteIn(t *testing.T, namespace string, nodes []corev1.Node) suite {
	t.Helper()
	problems := make(chan error, 1)
	t.Cleanup(func() {
		ctx := context.Background()
		if t.Failed() {
			pods, _ := stage.Kubectl(ctx, "get", "pods", "-o", "wide", "-n", namespace)
			t.Log(pods)
			if len(problems) > 0 {
				t.Log("the stand-in for Rook:", <-problems)
			}
		}
		// With the stand-in gone, nobody else would remove the finalizers.
		for _, kind := range []string{"storageclusters", "cephclusters"} {
			if names, _ := stage.Kubectl(ctx, "get", kind, "-o", "name", "-n", namespace); names != "" {
				_, _ = stage.Kubectl(ctx, "annotate", "--overwrite", strings.TrimSpace(names), "-n", namespace,
					ocsv1.AnnotationKeepCeph+"=true", allowDeletion)
				_, _ = stage.Kubectl(ctx, "patch", strings.TrimSpace(names), "-n", namespace, "--type=merge",
					`--patch={"metadata": {"finalizers": null}}`)
			}
		}
		for _, kind := range []string{
			"storageclusters", "cephclusters", "daemonsets", "deployments", "replicasets", "pods", "nodes",
		} {
			_, err := stage.Kubectl(ctx, "delete", kind, "--all", "--force", "--wait=false", "-n", namespace)
			require.NoError(t, err)
		}
		_, err := stage.Kubectl(ctx, "delete", "storageclasses,volumesnapshotclasses", "--wait=false", "-l",
			children.LabelNamespace+"="+namespace)
		require.NoError(t, err)
	})
	require.NoError(t, stage.Prepare(t.Context(), namespace, nodes, func(err error) {
		select {
		case problems <- err:
		default:
		}
	}))
	return suite{t, namespace, fixture.Name}
}

// submit creates the StorageCluster, or replaces its spec.
func (s suite) submit(spec string) {
	s.Helper()
	storage := fixture.Cluster(spec)
	storage.SetNamespace(s.namespace)
	require.NoError(s, stage.Client.Apply(s.Context(), client.ApplyConfigurationFromUnstructured(storage),
		client.FieldOwner("test")))
}

// apply submits a spec, and returns the pods once every daemon runs.
func (s suite) apply(spec string) []corev1.Pod {
	s.Helper()
	s.submit(spec)
	return s.settled()
}

func (s suite) settled() []corev1.Pod {
	s.Helper()
	_, err := stage.AwaitReady(s.Context(), s.namespace)
	require.NoError(s, err)
	return s.pods()
}

func (s suite) pods() []corev1.Pod {
	s.Helper()
	pods, err := stage.Pods(s.Context(), s.namespace)
	require.NoError(s, err)
	return pods
}

func (s suite) node(name string) *corev1.Node {
	s.Helper()
	node := &corev1.Node{}
	require.NoError(s, stage.Client.Get(s.Context(), types.NamespacedName{Name: name}, node))
	return node
}

func (s suite) eventually(what string, holds func() bool) {
	s.Helper()
	require.NoError(s, cluster.Eventually(s.Context(), func() error {
		if !holds() {
			return errors.New("still waiting for " + what)
		}
		return nil
	}))
}

func ofKind(pods []corev1.Pod, kind daemon.Kind) []corev1.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod corev1.Pod) bool { return standin.DaemonOf(&pod) != kind })
}

// nodesOf returns the node of each pod of a kind, sorted. A pod that is not scheduled gives "".
func nodesOf(pods []corev1.Pod, kind daemon.Kind) []string {
	var nodes []string
	for _, pod := range ofKind(pods, kind) {
		nodes = append(nodes, pod.Spec.NodeName)
	}
	slices.Sort(nodes)
	return nodes
}

func timesTolerated(pod corev1.Pod, key string) int {
	return len(slices.DeleteFunc(slices.Clone(pod.Spec.Tolerations), func(t corev1.Toleration) bool {
		return t.Key != key
	}))
}
