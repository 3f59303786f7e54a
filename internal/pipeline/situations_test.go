package pipeline

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

// Faults that users of other operators have met. tests/e2e has those that need the scheduler.

func TestAllReachesEveryDaemonOnce(t *testing.T) {
	out := rendered(t, `{nfs: {enable: true}, placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`)
	for _, kind := range eightKinds {
		require.Len(t, tolerating(podOf(t, out, kind), "infra"), 1, kind)
	}
}

func TestPlacementAtTheWrongLevelGetsASuggestion(t *testing.T) {
	out := rendered(t, `{placement: {tolerations: {}, osd-prepare: {tolerations: [{key: infra, operator: Exists}]}}}`)
	require.Contains(t, only(t, out, finding.UnknownPlacementKey).Message, "did you mean spec.placement.all.tolerations?")
	require.Contains(t, only(t, out, finding.PlacementKeyAlias).Message, "Did you mean prepareosd?")
	require.Len(t, tolerating(podOf(t, out, daemon.OSDPrepare), "infra"), 1)

	for _, rules := range []string{`[{key: infra, operator: Exists}]`, `{key: infra, operator: Exists}`} {
		out = run(`{placement: {tolerations: `+rules+`}}`, fixture.ThreeZones())
		require.Nil(t, out.Children)
		require.NotEmpty(t, out.Findings)
		for _, f := range out.Findings {
			require.Contains(t, f.Message, "spec.placement.all.tolerations")
		}
	}
}

func TestOSDTolerationsReachThePrepareJob(t *testing.T) {
	out := rendered(t, `{placement: {osd: {tolerations: [{key: disk, operator: Exists}]}}}`)
	require.Len(t, tolerating(podOf(t, out, daemon.OSD), "disk"), 1)
	require.Len(t, tolerating(podOf(t, out, daemon.OSDPrepare), "disk"), 1)
	require.Empty(t, tolerating(podOf(t, out, daemon.Mon), "disk"))
}

func TestATolerationUnderAllAndMonReachesThePodOnce(t *testing.T) {
	const infra = `{tolerations: [{key: infra, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}`
	out := rendered(t, `{placement: {all: `+infra+`, mon: `+infra+`}}`)
	require.Len(t, tolerating(podOf(t, out, daemon.Mon), "infra"), 1)
	require.Equal(t, finding.Dropped, only(t, out, finding.DuplicateToleration).Duplicate.Resolution)
}
