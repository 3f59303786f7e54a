package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestAnInputWithNothingInItFailsAPipeline(t *testing.T) {
	dump := released + "dump.yaml"
	for _, empty := range []string{"", "\n", "---\n", "# nothing\n"} {
		for _, args := range [][]string{
			{"check", "-f", "-", "-f", dump}, {"check", "-f", saved(t, empty), "-f", dump},
			{"plan", "-f", "-", "--against", dump}, {"check", "-f", t.TempDir(), "-f", dump},
		} {
			got := roost(t, empty, args...)
			require.Equal(t, exitUnusable, got.status, "%q %v", empty, args)
			require.Contains(t, got.stderr, "empty")
		}
	}
}

func TestYAMLIsReadAsKubectlReadsIt(t *testing.T) {
	require.NotContains(t, cephField(t, "storage.storageClassDeviceSets", example(t, "merge-key-order"), "-f", nodes),
		`"count":4`)
	require.Contains(t, roost(t, example(t, "merge-key-order"), "check", "-f", "-").stderr, `replaces the key "count"`)

	joined := read(t, nodes) + "---\n"
	require.Equal(t, roost(t, joined+read(t, demo), "render", "-f", "-"),
		roost(t, joined+"\uFEFF"+read(t, demo), "render", "-f", "-"))
}

func TestHelmValuesMustBeRenderedFirst(t *testing.T) {
	got := roost(t, "operatorNamespace: rook-ceph\ncephClusterSpec:\n  mon: {count: 3}\n", "explain", "-f", "-")
	require.Equal(t, exitUnusable, got.status)
	require.Contains(t, got.stderr, "helm template")
}

func TestAMustGatherDirectoryIsRead(t *testing.T) {
	root := t.TempDir()
	for path, content := range map[string]string{
		"timestamp": "2026-01-01",
		"cluster-scoped-resources/core/nodes.yaml":  read(t, nodes),
		"namespaces/ceph/storageclusters.yaml":      read(t, demo),
		"namespaces/ceph/oc_output/again.yaml":      read(t, demo),
		"namespaces/ceph/core/secrets.yaml":         "",
		"ceph/commands/ceph_status.json":            `{"health": {"status": "HEALTH_OK"}}`,
		"ceph/commands/ceph_osd_ls.json":            `[0, 1, 2]`,
		"namespaces/ceph/pods/mon/logs/current.log": "debug 2026-01-01: started",
	} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, filepath.Dir(path)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(root, path), []byte(content), 0o600))
	}
	got := roost(t, "", "render", "-R", "-f", root)
	require.Equal(t, exitFine, got.status, got.stderr)
	require.Equal(t, roost(t, "", "render", "-f", demo, "-f", nodes).stdout, got.stdout)
}

func TestExplainTakesADaemonsName(t *testing.T) {
	got := roost(t, "", "explain", "osd-2", "-f", released+"dump.yaml")
	require.Equal(t, exitFine, got.status, got.stderr)
	require.Contains(t, got.stdout, "osd-2")
}

func TestSizesArePrintedAsPeopleWriteThem(t *testing.T) {
	sized := func(size string) string {
		return encoded(t, fixture.Cluster(
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: {storage: `+size+`}}}}}]}`))
	}
	_, found := planOf(t, sized("3.84Ti"), sized("1.92Ti"))
	require.Equal(t, finding.DeviceSetInUse, found[0].Reason)
	require.Contains(t, found[0].Message, "PVCs of 3.84Ti, and the spec asks for 1.92Ti")
}
