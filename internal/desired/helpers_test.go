package desired

import (
	"slices"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

var eightKinds = []daemon.Kind{
	daemon.Mon, daemon.Mgr, daemon.OSD, daemon.OSDPrepare, daemon.MDS, daemon.NFS, daemon.Exporter,
	daemon.CrashCollector,
}

func run(spec string, nodes []corev1.Node, live ...rook.Object) State {
	cluster := fixture.Cluster(spec)
	return Compute(snapshot.Snapshot{
		Clusters: []*unstructured.Unstructured{cluster}, Nodes: nodeindex.List{Items: nodes}, Rook: live, Offline: true,
	}, cluster, Options{})
}

// rendered runs a spec that must have no error, on three zones unless nodes are described.
func rendered(t *testing.T, spec string, nodes ...string) State {
	t.Helper()
	if len(nodes) == 0 {
		nodes = []string{"a zone=z1", "b zone=z2", "c zone=z3"}
	}
	state := run(spec, fixture.Nodes(nodes...))
	require.NotNil(t, state.Resources, "%v", state.Findings)
	return state
}

// applied returns a desired state's resources as the operator leaves them.
func applied(t *testing.T, state State) rook.Resources {
	t.Helper()
	for _, object := range state.Resources {
		hash := children.SpecHash(object)
		object.SetAnnotations(labels.Merge(object.GetAnnotations(), labels.Set{children.AnnotationAppliedSpec: hash}))
	}
	return state.Resources
}

func podOf(t *testing.T, state State, kind daemon.Kind) corev1.PodSpec {
	t.Helper()
	i := slices.IndexFunc(state.Pods, func(pod rook.Pod) bool { return pod.Daemon == kind })
	require.GreaterOrEqual(t, i, 0, "there is no %s", kind)
	return state.Pods[i].Spec
}

func tolerating(pod corev1.PodSpec, key string) []corev1.Toleration {
	return slices.DeleteFunc(slices.Clone(pod.Tolerations), func(t corev1.Toleration) bool { return t.Key != key })
}

// allowed names the nodes that a pod's node affinity allows.
func allowed(t require.TestingT, pod corev1.PodSpec, nodes []corev1.Node) []string {
	names := []string{}
	for i := range nodes {
		matches, err := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: pod}).Match(&nodes[i])
		require.NoError(t, err)
		if matches {
			names = append(names, nodes[i].Name)
		}
	}
	return names
}

// only returns the one finding with this reason.
func only(t *testing.T, state State, reason finding.Reason) finding.Finding {
	t.Helper()
	found := slices.DeleteFunc(slices.Clone(state.Findings), func(f finding.Finding) bool { return f.Reason != reason })
	require.Len(t, found, 1, "%s among %v", reason, state.Findings)
	return found[0]
}

func blockPool(resources rook.Resources) *cephv1.CephBlockPool {
	pool := &cephv1.CephBlockPool{}
	pool.Name = fixture.Name + "-cephblockpool"
	return rook.Typed(resources.Find(pool)).(*cephv1.CephBlockPool)
}

// required writes a node affinity with these terms, each a list of expressions.
func required(terms ...string) string {
	list := ""
	for _, term := range terms {
		list += "{matchExpressions: [" + term + "]}, "
	}
	return "nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [" + list + "]}}"
}
