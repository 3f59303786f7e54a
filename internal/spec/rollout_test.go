package spec

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

func withWindows(t *testing.T, list string) *ocsv1.StorageClusterSpec {
	t.Helper()
	s := &ocsv1.StorageClusterSpec{}
	require.NoError(t, yaml.UnmarshalStrict([]byte(list), &s.Rollout.MaintenanceWindows))
	return s
}

func TestNextWindow(t *testing.T) {
	const open = ""
	const night = `[{days: [saturday], start: "22:00", duration: 4h, timeZone: Europe/Berlin}]`
	for _, c := range []struct{ windows, now, want string }{
		{`[]`, "2026-12-25T12:00:00Z", open},
		{night, "2026-12-26T20:59:59Z", "2026-12-26T21:00:00Z"},
		{night, "2026-12-26T21:00:00Z", open},
		{night, "2026-12-27T00:59:00Z", open},
		{night, "2026-12-27T01:00:00Z", "2027-01-02T21:00:00Z"},
		{night, "2027-03-29T00:00:00Z", "2027-04-03T20:00:00Z"},
		{`[{start: "2:30", duration: 1h}]`, "2026-12-31T04:00:00Z", "2027-01-01T02:30:00Z"},
		{`[{days: [Mon], start: "00:00", duration: 168h}]`, "2026-12-27T23:59:00Z", open},
		{`[{days: [Mon], start: "09:00", duration: 1h}, {days: [Sun], start: "09:00", duration: 1h, timeZone: ` +
			`Pacific/Auckland}]`, "2026-12-25T12:00:00Z", "2026-12-26T20:00:00Z"},
	} {
		now, err := time.Parse(time.RFC3339, c.now)
		require.NoError(t, err)
		got := open
		if next := NextWindow(withWindows(t, c.windows), now); !next.IsZero() {
			got = next.UTC().Format(time.RFC3339)
		}
		require.Equal(t, c.want, got, "%s at %s", c.windows, c.now)
	}
}

func TestEachMistakeInAWindowIsNamed(t *testing.T) {
	var fields []string
	for _, f := range checkRollout(withWindows(t,
		`[{days: [Sat, Mon-Fri], start: "24:00", duration: 1d, timeZone: Berlin}, {start: "1:00", duration: 0s, `+
			`timeZone: Local}]`)) {
		fields = append(fields, f.Field[len("spec.rollout.maintenanceWindows"):])
	}
	require.Equal(t, []string{
		"[0].days[1]", "[0].start", "[0].duration", "[0].timeZone", "[1].duration", "[1].timeZone",
	}, fields)
}

func TestOnlyAnExactAndConfirmedRequestWipes(t *testing.T) {
	for _, c := range []struct {
		policy, confirm string
		wipe, unclear   bool
	}{
		{"delete", "true", true, false}, {"retain", "true", false, false}, {"delete", "false", false, false},
		{"Retain", "true", false, true}, {"Delete", "true", false, true}, {"delete ", "true", false, true},
		{"", "true", false, true}, {"delete", "True", false, true},
	} {
		directives, found := ReadDirectives(map[string]string{
			ocsv1.AnnotationCleanupPolicy: c.policy, ocsv1.AnnotationConfirmDeletion: c.confirm,
		})
		require.Equal(t, []bool{c.wipe, c.unclear || c.wipe}, []bool{directives.Wipe, len(found) > 0}, c)
	}
	directives, found := ReadDirectives(map[string]string{
		ocsv1.AnnotationCleanupPolicy: "delete", ocsv1.AnnotationUninstallMode: "force",
	})
	require.Equal(t, Directives{}, directives)
	require.Len(t, found, 2)
}

func TestAMisspeltAnnotationIsReported(t *testing.T) {
	for key, meant := range map[string]string{
		"roost-operator.io/pause":                  ocsv1.AnnotationPaused,
		"roost.io/paused":                          ocsv1.AnnotationPaused,
		"uninstall.ocs.openshift.io/cleanupPolicy": ocsv1.AnnotationCleanupPolicy,
	} {
		_, found := ReadDirectives(map[string]string{
			key: "true", "ocs.openshift.io/other": "", "argocd.argoproj.io/sync-wave": "1", "paused": "",
		})
		require.Len(t, found, 1, key)
		require.Contains(t, found[0].Message, meant)
	}
}
