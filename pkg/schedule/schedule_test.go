package schedule

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

// tests/differential compares the filters with the real scheduler. These are the corners that its clusters do not
// reach.

func pod(t *testing.T, name, spec string) *corev1.Pod {
	t.Helper()
	p := &corev1.Pod{}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`{metadata: {namespace: ns, name: `+name+`, labels: {app: `+name+
		`}}, spec: {`+spec+`}}`), p))
	return p
}

func cpus(amounts ...string) []corev1.Node {
	nodes := fixture.Nodes("a", "b", "c")[:len(amounts)]
	for i, amount := range amounts {
		nodes[i].Status.Allocatable = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(amount)}
	}
	return nodes
}

func requesting(cpu string) string {
	return `containers: [{resources: {requests: {cpu: "` + cpu + `"}}}]`
}

func TestTheVerdictSaysWhetherTheOrderMatters(t *testing.T) {
	small := Workload{Group: "small", Pod: pod(t, "small", requesting("1")), Count: 1}
	large := Workload{Group: "large", Pod: pod(t, "large", requesting("2")), Count: 1}
	solve := func(nodes []corev1.Node) Result {
		return New(Cluster{Nodes: nodeindex.List{Items: nodes}}, "ns").Solve([]Workload{small, large})
	}
	require.Equal(t, Fits, solve(cpus("3", "1")).Verdict())
	require.Equal(t, AtRisk, solve(cpus("2", "1")).Verdict())

	either := solve(cpus("2"))
	require.Equal(t, Pending, either.Verdict())
	require.Equal(t, AtRisk, either.Groups["large"].Verdict())

	small.Stage = 1
	require.Equal(t, Fits, solve(cpus("2", "1")).Verdict())
}

func TestSolvingLeavesTheSimulatorAsItWas(t *testing.T) {
	old := pod(t, "old", "nodeName: a, "+requesting("2"))
	sim := New(Cluster{Nodes: nodeindex.List{Items: cpus("2")}, Pods: []corev1.Pod{*old}}, "ns")
	next := Workload{Pod: pod(t, "next", requesting("2")), Count: 1, Replaces: "old"}
	require.Equal(t, Fits, sim.Solve([]Workload{next}).Verdict())
	next.Surge = true
	require.Equal(t, Pending, sim.Solve([]Workload{next}).Verdict())
	require.Equal(t, "0", sim.Explain(next)[0].Obstacles[0].Free.String())
}

func TestACompanionComesOnceToEachNode(t *testing.T) {
	w := Workload{
		Group:      "daemon",
		Pod:        pod(t, "daemon", requesting("1")),
		Count:      2,
		Companions: []Companion{{"exporter", pod(t, "exporter", requesting("100m"))}},
	}
	require.Equal(t, Fits,
		New(Cluster{Nodes: nodeindex.List{Items: cpus("2100m")}}, "ns").Solve([]Workload{w}).Verdict())
	require.Equal(t, Tally{2, 2},
		New(Cluster{Nodes: nodeindex.List{Items: cpus("1", "1")}}, "ns").Solve([]Workload{w}).Groups["exporter"].Tally)
}

func TestWhatIsLeftOutIsUnknown(t *testing.T) {
	nodes := cpus("1", "1")
	nodes[1].Status.Allocatable = nil
	eligible := func(requests string) []string {
		return New(Cluster{Nodes: nodeindex.List{Items: nodes}}, "ns").Eligible(Workload{
			Pod: pod(t, "p", `volumes: [{name: v, persistentVolumeClaim: {claimName: unknown}}], containers: `+
				`[{resources: {requests: {`+requests+`}}}]`),
			Claims: []corev1.PersistentVolumeClaimSpec{{StorageClassName: new("unknown")}},
		})
	}
	require.Equal(t, []string{"a", "b"}, eligible("memory: 1Ti"))
	require.Equal(t, []string{"b"}, eligible("example.com/gpu: 1"))
	require.Equal(t, []string{"b"}, eligible("cpu: 1e30"))
}

func TestFinishedPodsAndFullNodes(t *testing.T) {
	nodes := cpus("1", "1")
	done := pod(t, "done", "nodeName: a")
	running := pod(t, "running", "nodeName: b")
	done.Status.Phase = corev1.PodSucceeded
	for i := range nodes {
		nodes[i].Status.Allocatable[corev1.ResourcePods] = resource.MustParse("1")
	}
	require.Equal(t, []string{"a"},
		New(Cluster{Nodes: nodeindex.List{Items: nodes}, Pods: []corev1.Pod{*done, *running}},
			"ns").Eligible(Workload{Pod: pod(t, "p", "")}))
}

func TestAnOldVolumeTellsItsZonesByALabel(t *testing.T) {
	volume := corev1.PersistentVolume{
		Spec: corev1.PersistentVolumeSpec{ClaimRef: &corev1.ObjectReference{Namespace: "ns", Name: "data"}},
	}
	volume.Labels = map[string]string{corev1.LabelFailureDomainBetaZone: "z1__z2"}
	sim := New(Cluster{
		Nodes:   nodeindex.List{Items: fixture.Nodes("a zone=z1", "b zone=z2", "c zone=z3", "d")},
		Volumes: []corev1.PersistentVolume{volume},
	}, "ns")
	require.Equal(t, []string{"a", "b", "d"},
		sim.Eligible(Workload{Pod: pod(t, "p", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")}))
}
