package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

const (
	// recorded is what "roost dump" saved of a real Rook and Ceph.
	recorded = "testdata/real-ceph/dump.yaml"
	tainted  = "../../config/samples/nodes-tainted.yaml"
	minimal  = "../../config/samples/minimal.yaml"
)

// failedDisk is a dump of real Rook and Ceph, one of whose disks has failed.
const failedDisk = "testdata/real-ceph/failed-disk.yaml"

func TestGolden(t *testing.T) {
	for name, c := range map[string]struct {
		args    string
		status  int
		formats string
	}{
		"check":          {"check -f " + minimal + " -f " + tainted, exitFindings, "text json yaml"},
		"explain":        {"explain -f " + demo + " -f " + nodes, exitFine, "text"},
		"explain-mon":    {"explain mon -f " + recorded, exitFine, "text json yaml html"},
		"explain-node":   {"explain mon --node worker-5 -f " + minimal + " -f " + tainted, exitFindings, "text json"},
		"explain-taken":  {"explain osd --node node1 -f " + recorded, exitFine, "text"},
		"explain-rook":   {"explain -f testdata/plain-rook.yaml", exitFine, "text"},
		"plan":           {"plan -f testdata/real-ceph/edited.yaml --against " + recorded, exitFine, "text json yaml"},
		"plan-diff":      {"plan --diff -f testdata/real-ceph/edited.yaml --against " + recorded, exitFine, "text"},
		"status":         {"status -f " + recorded, exitFine, "text json"},
		"status-failed":  {"status -f " + failedDisk, exitFindings, "text json"},
		"check-failed":   {"check -f " + failedDisk, exitFine, "text"},
		"whatif-osd":     {"whatif --lose-osd osd.0 -f " + recorded, exitFine, "text json"},
		"plan-stranding": {"plan -f testdata/real-ceph/stranding.yaml -f " + recorded, exitFindings, "text"},
		"plan-new":       {"plan -f " + minimal + " -f " + nodes, exitFine, "text"},
		"plan-files":     {"plan -f " + demo + " --against " + minimal + " --against " + nodes, exitFine, "text"},
		"whatif-drain":   {"whatif --drain node1 -f " + recorded, exitFine, "text json yaml"},
		"whatif-lose":    {"whatif --lose zone=zone-a,node-b -f " + minimal + " -f " + nodes, exitFindings, "text"},
		"whatif-taint":   {"whatif --taint repair=yes:NoSchedule --on node2 -f " + recorded, exitFine, "text"},
		"render":         {"render -f " + minimal + " -f " + nodes, exitFine, "json"},
		"dump":           {"dump -f " + minimal + " -f " + nodes, exitFine, "yaml json"},
	} {
		for _, format := range strings.Fields(c.formats) {
			t.Run(name+"."+format, func(t *testing.T) {
				got := roost(t, "", append(strings.Fields(c.args), "-o", format)...)
				require.Equal(t, c.status, got.status, got.stderr)
				require.Empty(t, got.stderr)
				file := filepath.Join("testdata", "golden", name+"."+strings.Replace(format, "text", "txt", 1))
				if *update {
					require.NoError(t, os.WriteFile(file, []byte(got.stdout), 0o600))
				}
				want, err := os.ReadFile(file)
				require.NoError(t, err)
				require.Equal(t, string(want), got.stdout, "if this is meant, run with -update")
				for line := range strings.Lines(got.stdout) {
					require.False(t, format == formatText && utf8.RuneCountInString(line) > width+1, "too wide: %s",
						line)
				}
			})
		}
	}
}

func TestStatusSaysWhenTheOperatorHasNotSeenACluster(t *testing.T) {
	got := roost(t, "", "status", "-f", minimal, "-f", nodes)
	require.Equal(t, exitFine, got.status, got.stderr)
	require.Regexp(t, `waiting +Rook's resources\n +Roost's operator has not seen this StorageCluster`, got.stdout)
	require.Regexp(t, `later +Mons \(0 of 3\)`, got.stdout)
}
