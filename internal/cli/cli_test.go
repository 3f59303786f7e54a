package cli

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/tests/fixture"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const (
	demo  = "../../config/samples/demo.yaml"
	nodes = "../../config/samples/nodes.yaml"
)

type result struct {
	status         int
	stdout, stderr string
}

func roost(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := Run(t.Context(), append([]string{"roost"}, args...), strings.NewReader(stdin), &stdout, &stderr)
	return result{status, stdout.String(), stderr.String()}
}

func encoded(t *testing.T, objects ...any) string {
	t.Helper()
	data, err := json.Marshal(objects)
	require.NoError(t, err)
	return string(data)
}

func TestRenderGolden(t *testing.T) {
	got := roost(t, "", "render", "-f", demo, "-f", nodes)
	require.Equal(t, exitFine, got.status)
	require.Contains(t, got.stderr, "DuplicateToleration")
	if *update {
		require.NoError(t, os.WriteFile("testdata/demo.golden.yaml", []byte(got.stdout), 0o600))
	}
	want, err := os.ReadFile("testdata/demo.golden.yaml")
	require.NoError(t, err)
	require.Equal(t, string(want), got.stdout,
		"a change here restarts users' daemons; if it is meant, run with -update")
}

func TestRenderGivesTheSameBytesInAnyOrderAndShowsLabelledNodes(t *testing.T) {
	objects := []any{fixture.Cluster(`{}`)}
	for _, node := range fixture.Nodes("a", "b", "c") {
		objects = append(objects, node)
	}
	forwards := roost(t, encoded(t, objects...), "render", "-f", "-", "-o", "json")
	slices.Reverse(objects)
	require.Equal(t, forwards, roost(t, encoded(t, objects...), "render", "-f", "-", "-o", "json"))

	var list unstructured.UnstructuredList
	require.NoError(t, list.UnmarshalJSON([]byte(forwards.stdout)))
	require.Equal(t, "List", list.GetKind())
	require.Len(t, list.Items, 18)
	require.Equal(t, "Node b", list.Items[1].GetKind()+" "+list.Items[1].GetName())
	require.Equal(t, map[string]string{"topology.rook.io/rack": "rack1"}, list.Items[1].GetLabels())
}

func TestCheckJSON(t *testing.T) {
	require.JSONEq(t, `{"findings": []}`,
		roost(t, "", "check", "-f", "../../config/samples/minimal.yaml", "-f", nodes, "-o", "json").stdout)
	require.JSONEq(t, `{"findings": [{
		"namespace": "openshift-storage", "storagecluster": "storage",
		"severity": "info", "reason": "DuplicateToleration", "field": "spec.placement.mon.tolerations[0]",
		  "daemon": "mon",
		"message": "spec.placement.mon.tolerations[0] repeats spec.placement.all.tolerations[0]. `+
		`The pods get it once; you can remove the repeat.",
		"duplicate": {"rule": "tolerations", "of": "spec.placement.all.tolerations[0]", "resolution": "dropped"}
	}]}`, roost(t, "", "check", "-f", demo, "-f", nodes, "-o", "json").stdout)
}

func TestExitStatus(t *testing.T) {
	t.Setenv("KUBECONFIG", os.DevNull)
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	with := func(spec string) string { return encoded(t, fixture.Cluster(spec)) }
	for name, c := range map[string]struct {
		stdin, args string
		status      int
		says        string
	}{
		"no nodes is no error":    {with(`{}`), "check -f -", exitFine, "NodesUnknown"},
		"a warning":               {with(`{version: "1"}`), "check -f -", exitFine, "FieldRetired"},
		"a warning, strictly":     {with(`{version: "1"}`), "check --strict -f -", exitFindings, "FieldRetired"},
		"an error":                {with(`{storageDeviceSets: []}`), "check -f -", exitFindings, "NoDeviceSets"},
		"an error in render":      {with(`{storageDeviceSets: []}`), "render -f -", exitFindings, "NoDeviceSets"},
		"what the schema refuses": {with(`{resourceProfile: tiny}`), "render -f -", exitFindings, `"lean"`},
		"what CEL refuses":        {with(`{monDataDirHostPath: rook}`), "check -f -", exitFindings, "absolute path"},
		"no StorageCluster":       {"", "check -f " + nodes, exitUnusable, "no StorageCluster"},
		"a misspelt kind": {
			strings.Replace(with(`{}`), `"StorageCluster"`, `"Storagecluster"`, 1), "check -f -", exitUnusable,
			"kind: StorageCluster?",
		},
		"two versions of one": {
			with(`{}`), "check -f - -f " + demo, exitUnusable, "differs from the one at standard input:1",
		},
		"no such file":          {"", "check -f nowhere.yaml", exitUnusable, "nowhere.yaml"},
		"a forgotten -f":        {"", "check " + demo, exitUnusable, "needs its own -f"},
		"a wrong format":        {"", "render -o text -f " + demo, exitUnusable, "yaml, json"},
		"a wrong verb":          {"", "chek", exitUnusable, "check"},
		"no cluster":            {"", "check", exitUnusable, "no kubeconfig"},
		"a pod that cannot fit": {with(`{}`), "check -f - -f " + tainted, exitFindings, "mon needs 3 zones"},
		"why no node will do": {
			with(`{labelSelector: {matchLabels: {disk: sdd}}}`), "explain osd --node node-a -f - -f " + nodes,
			exitFindings, "Not on node-a, which does not match disk=sdd",
		},
		"a misspelt daemon":   {"", "explain mons -f " + demo, exitUnusable, "did you mean mon?"},
		"a file for a daemon": {"", "explain " + demo, exitUnusable, "its own -f"},
		"a misspelt node": {
			"", "explain --node worker5 -f " + demo + " -f " + tainted, exitUnusable, "did you mean worker-5?",
		},
		"nothing to explain":      {"", "explain -f " + nodes, exitUnusable, "no StorageCluster or Rook resource"},
		"nothing to plan":         {"", "plan -f " + recorded, exitUnusable, "no StorageCluster to plan"},
		"nothing to plan against": {"", "plan -f " + demo, exitUnusable, "--against"},
		"no scenario":             {"", "whatif -f " + recorded, exitUnusable, "--drain"},
		"no nodes to drain":       {"", "whatif --drain a -f " + demo, exitUnusable, "no nodes"},
		"no such zone": {
			"", "whatif --lose zone=z -f " + recorded, exitUnusable, "zone-1, zone-2 and zone-3",
		},
		"no taint":   {"", "whatif --taint a=b -f " + recorded, exitUnusable, "KEY=VALUE:EFFECT"},
		"help":       {"", "check --help", exitFine, "roost check -f storagecluster.yaml"},
		"version":    {"", "version", exitFine, "roost version"},
		"completion": {"", "completion bash", exitFine, "__start_roost"},
	} {
		t.Run(name, func(t *testing.T) {
			got := roost(t, c.stdin, strings.Fields(c.args)...)
			require.Equal(t, c.status, got.status, got.stderr)
			if c.status == exitUnusable || strings.HasPrefix(c.args, "render") {
				require.Empty(t, got.stdout)
				got.stdout = got.stderr
			}
			require.Contains(t, strings.Join(strings.Fields(got.stdout), " "), c.says)
		})
	}
}

func TestOtherKindsAreSkippedWithANote(t *testing.T) {
	got := roost(t, `[{apiVersion: core.libopenstorage.org/v1, kind: StorageCluster}, {apiVersion: v1, kind: Pod},
	  {apiVersion: ocs.openshift.io/v1, kind: StorageClusterPeer}, {apiVersion: ceph.rook.io/v1, kind: CephClient}]`,
		"check", "-f", "-", "-f", demo)
	require.Equal(t, exitFine, got.status, got.stderr)
	require.Contains(t, got.stderr, "CephClient, Pod, StorageCluster and StorageClusterPeer")
}

func TestTextFromAFileCannotSteerTheTerminal(t *testing.T) {
	got := roost(t, encoded(t, fixture.Cluster(`{placement: {"\e[2J%s": {}}}`)), "check", "-f", "-")
	require.Contains(t, got.stdout, `spec.placement.\x1b[2J%s`)
	require.NotContains(t, got.stdout, "\x1b")
}

func TestADumpLosesFreeFormSettingsAndKeepsTheAnswers(t *testing.T) {
	cluster := fixture.Cluster(`{managedResources: {cephCluster: {cephConfig: {client: {rgw_keystone_admin_password: ` +
		`hunter2}}}}}`)
	cluster.SetAnnotations(map[string]string{"kubectl.kubernetes.io/last-applied-configuration": "hunter2"})
	input := encoded(t, cluster,
		json.RawMessage(`{"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "block"},
		"provisioner": "disks.test", "parameters": {"restuserkey": "hunter2"}}`),
		json.RawMessage(`{"apiVersion": "v1", "kind": "Secret", "stringData": {"a": "hunter2"}}`))
	dump := roost(t, input, "dump", "-f", "-", "-f", tainted)
	require.NotContains(t, dump.stdout, "hunter2")
	plain := roost(
		t,
		`{apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: c}, spec: {annotations: {all: {a: hunter2}},
		dashboard: {prometheusEndpoint: "https://me:hunter2@metrics.test"},
		  healthCheck: {livenessProbe: {mon: {probe: {exec: {command: [hunter2]}}}}}}}`,
		"dump", "-f", "-",
	)
	require.Equal(t, 3, strings.Count(plain.stdout, "REDACTED"))
	require.NotContains(t, plain.stdout, "hunter2")
	require.Equal(t, roost(t, input, "explain", "-f", "-", "-f", tainted).stdout,
		roost(t, dump.stdout, "explain", "-f", "-").stdout)
}

// The recording confirms the requests, the PVCs and the rules that pkg/rook predicts.
func TestThePodsOfARealRookAreThePredictedOnes(t *testing.T) {
	// No CSI operator ran there.
	require.Regexp(t, `(?s)^warning CSIOperatorMissing.*: 0 errors, 2 warnings, 1 info\n$`,
		roost(t, "", "check", "-f", recorded).stdout)

	reader := manifest.Reader{}
	require.NoError(t, reader.Read(recorded))
	observed, _, err := observe.Documents(reader.Documents, "")
	require.NoError(t, err)
	predictor := rook.NewPredictor(observed.Rook)
	kinds := map[daemon.Kind]bool{}
	for _, pod := range observed.Pods {
		if kind, ceph := rook.KindOf(pod.Labels); ceph {
			template, _ := predictor.Find(kind, pod.Labels[rook.LabelDeviceSet], "", "")
			require.True(t, equality.Semantic.DeepEqual(schedule.Requests(&pod.Spec),
				schedule.Requests(&template.Object("", "").Spec)), pod.Name)
			require.Len(t, pod.Spec.Volumes, len(template.Claims), pod.Name)
			for _, volume := range pod.Spec.Volumes {
				require.True(t, rook.ClaimOfSet(volume.PersistentVolumeClaim.ClaimName, template.Set), pod.Name)
			}
			kinds[kind] = true
		}
	}
	require.Len(t, kinds, 11)
}

func TestADumpFromAnEarlierRoostOpensAndGetsNoGatewayThatCannotFit(t *testing.T) {
	const released = "testdata/real-ceph/released.yaml"
	got := roost(t, "", "render", "-f", released)
	require.Contains(t, strings.Join(strings.Fields(got.stderr), " "),
		"To do without it, set spec.managedResources.cephObjectStores.reconcileStrategy to ignore.")
	require.Contains(t, got.stdout, "kind: CephNFS")
	require.NotContains(t, got.stdout, "kind: CephObjectStore")
	require.Contains(t, roost(t, "", "whatif", "--drain", "node1", "-f", released).stdout, "survives")
}

func TestColourIsOnlyForATerminal(t *testing.T) {
	require.False(t, newScreen(&bytes.Buffer{}).coloured)
	file, err := os.Create(filepath.Join(t.TempDir(), "out"))
	require.NoError(t, err)
	defer file.Close()
	require.False(t, newScreen(file).coloured)

	s := screen{coloured: true}
	s.paragraph(0, red, "a\x1bb")
	require.Equal(t, "\x1b[31ma\\x1bb\x1b[0m\n", s.String())
}

func FuzzReader(f *testing.F) {
	for _, file := range []string{demo, nodes, tainted, "testdata/demo.golden.yaml", "testdata/plain-rook.yaml"} {
		data, err := os.ReadFile(file)
		require.NoError(f, err)
		f.Add(string(data))
	}
	f.Add(`{"apiVersion": "ocs.openshift.io/v1", "kind": "StorageCluster", "metadata": {"name": "a"}, "spec": ` +
		`{"placement": {"all": null}}}`)
	f.Fuzz(func(t *testing.T, input string) {
		got := roost(t, input, "explain", "-o", "json", "-f", "-", "-f", minimal)
		if got.status == exitUnusable {
			require.Contains(t, got.stderr, "error: ")
		} else {
			require.True(t, json.Valid([]byte(got.stdout)))
		}
	})
}
