package desired

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

// Faults that users of other operators have met. tests/e2e has those that need the scheduler.

func TestAllReachesEveryDaemonOnce(t *testing.T) {
	state := rendered(t, `{nfs: {enable: true}, placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`)
	for _, kind := range eightKinds {
		require.Len(t, tolerating(podOf(t, state, kind), "infra"), 1, kind)
	}
}

func TestPlacementAtTheWrongLevelGetsASuggestion(t *testing.T) {
	state := rendered(t, `{placement: {tolerations: {}, osd-prepare: {tolerations: [{key: infra, operator: Exists}]}}}`)
	require.Contains(t, only(t, state, finding.UnknownPlacementKey).Message,
		"did you mean spec.placement.all.tolerations?")
	require.Contains(t, only(t, state, finding.PlacementKeyAlias).Message, "Did you mean prepareosd?")
	require.Len(t, tolerating(podOf(t, state, daemon.OSDPrepare), "infra"), 1)

	for _, rules := range []string{`[{key: infra, operator: Exists}]`, `{key: infra, operator: Exists}`} {
		state = run(`{placement: {tolerations: `+rules+`}}`, fixture.ThreeZones())
		require.Nil(t, state.Resources)
		require.NotEmpty(t, state.Findings)
		for _, f := range state.Findings {
			require.Contains(t, f.Message, "spec.placement.all.tolerations")
		}
	}
}

func TestOSDTolerationsReachThePrepareJob(t *testing.T) {
	state := rendered(t, `{placement: {osd: {tolerations: [{key: disk, operator: Exists}]}}}`)
	require.Len(t, tolerating(podOf(t, state, daemon.OSD), "disk"), 1)
	require.Len(t, tolerating(podOf(t, state, daemon.OSDPrepare), "disk"), 1)
	require.Empty(t, tolerating(podOf(t, state, daemon.Mon), "disk"))
}

func TestATolerationUnderAllAndMonReachesThePodOnce(t *testing.T) {
	const infra = `{tolerations: [{key: infra, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}`
	state := rendered(t, `{placement: {all: `+infra+`, mon: `+infra+`}}`)
	require.Len(t, tolerating(podOf(t, state, daemon.Mon), "infra"), 1)
	require.Equal(t, finding.Dropped, only(t, state, finding.DuplicateToleration).Duplicate.Resolution)
}
