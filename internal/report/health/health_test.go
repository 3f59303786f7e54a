package health

import (
	"fmt"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
)

func TestEachCheckIsAFindingOfItsSeverity(t *testing.T) {
	type checks = map[string]cephv1.CephHealthMessage
	for _, c := range []struct {
		health string
		checks checks
		want   []string
	}{
		{OK, checks{"MUTED": {Severity: Warn}}, nil},
		{
			Warn,
			checks{"OSD_DOWN": {Severity: Warn}, "AUTH_INSECURE_KEYS_ALLOWED": {Severity: Warn}},
			[]string{"warning OSD_DOWN", "info AUTH_INSECURE_KEYS_ALLOWED"},
		},
		{Err, checks{"OSD_FULL": {Severity: Err}, "NEW_CHECK": {Severity: Warn}},
			[]string{"error OSD_FULL", "warning NEW_CHECK"}},
		{Err, checks{"AUTH_INSECURE_SERVICE_KEY_TYPE": {Severity: Err}},
			[]string{"error AUTH_INSECURE_SERVICE_KEY_TYPE"}},
		{Err, checks{Unreachable: {Severity: "Urgent"}}, []string{"error error"}},
		{Err, nil, []string{"error "}},
	} {
		var got []string
		for _, f := range Findings(&cephv1.CephCluster{Status: cephv1.ClusterStatus{
			CephStatus: &cephv1.CephStatus{Health: c.health, Details: c.checks},
		}}) {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Code))
		}
		require.Equal(t, c.want, got)
	}
}

func TestAChecksAdviceFitsItsCode(t *testing.T) {
	for code, want := range map[string]string{
		"DEGRADED_STRETCH_MODE":   "Bring the zone back.",
		"RECOVERING_STRETCH_MODE": "Wait for that.",
		"OSD_RACK_DOWN":           "All OSDs of a rack are down.",
		"NEW_CHECK":               "ceph health detail",
	} {
		require.Contains(t, explain(code), want, code)
	}
}
