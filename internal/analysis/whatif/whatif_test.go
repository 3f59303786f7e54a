package whatif

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/scene"
)

func sixNodes(spec string) *scene.Scene {
	return scene.New(spec, "a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2", "c1 zone=z3",
		"c2 zone=z3").Running("a1", "b1", "c1")
}

func play(t *testing.T, s *scene.Scene, scenario Scenario) Result {
	t.Helper()
	r, err := Run(fit.NewClusterModel(s.Snapshot, s.Desired()), scenario)
	require.NoError(t, err)
	return r
}

func destinations(r Result) map[string]string {
	to := map[string]string{}
	for _, d := range r.Moves {
		to[d.Name] = d.Node
	}
	return to
}

func counts(s Survival) string {
	return fmt.Sprintf("%d then %d, of %d", s.AtOnce, s.AfterMoves, s.Needed)
}

func TestDaemonsOnZonalVolumesMoveWithinTheirZone(t *testing.T) {
	r := play(t, sixNodes(`{}`), Scenario{Drain: []string{"c1"}})
	require.Equal(t, map[string]string{"mon-c": "c2", "osd-2": "c2"}, destinations(r))
	require.Equal(t, "2 then 3, of 2", counts(r.Quorum))
	require.Equal(t, "2 then 3, of 2", counts(r.Pools[0]))
	require.Empty(t, r.Findings)
	require.Zero(t, r.Assumed)
}

func TestPinnedDaemonsHaveNowhereToGoAndRookReplacesTheMon(t *testing.T) {
	r := play(t, sixNodes(`{monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false}]}`),
		Scenario{Lose: []string{"c1"}})
	require.Equal(t, map[string]string{"mon-c": "", "osd-2": ""}, destinations(r))
	require.Equal(t, "2 then 2, of 2", counts(r.Quorum))
	require.Len(t, r.Replacements, 1)
	require.Equal(t, "c2", r.Replacements[0].Node)
	require.False(t, r.Findings.Has(finding.Error))
}

func TestTwoDomainsAtOncePauseCephOrStopIt(t *testing.T) {
	r := play(t, sixNodes(`{}`), Scenario{Drain: []string{"a1", "b1"}})
	require.Equal(t, "1 then 3, of 2", counts(r.Pools[0]))
	require.Len(t, r.Findings, 2)
	require.False(t, r.Findings.Has(finding.Error))

	r = play(t, sixNodes(`{}`), Scenario{Lose: []string{"zone=z1", "topology.kubernetes.io/zone=z2"}})
	require.Equal(t, "1 then 1, of 2", counts(r.Quorum))
	require.Equal(t, []finding.Reason{finding.QuorumLost, finding.TooFewCopies},
		[]finding.Reason{r.Findings[0].Reason, r.Findings[1].Reason})
	require.Empty(t, r.Replacements)
}

func TestADaemonThatIsDownAlreadyCounts(t *testing.T) {
	s := sixNodes(`{storageDeviceSets: [{portable: false}]}`)
	pod := s.Pod("osd-0")
	pod.Spec.NodeName = ""
	pod.Status.Phase = corev1.PodPending
	pod.Labels["topology-location-zone"] = "z1"
	require.Equal(t, "1 then 1, of 2", counts(play(t, s, Scenario{Drain: []string{"b1"}}).Pools[0]))
}

func TestADaemonOnADeadNodeOrUnreadyIsDown(t *testing.T) {
	for name, harm := range map[string]func(*scene.Scene){
		"unreachable": func(s *scene.Scene) {
			s.Node("a1").Spec.Taints = []corev1.Taint{{
				Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute,
			}}
		},
		"deleted": func(s *scene.Scene) { s.Nodes = nodeindex.List{Items: s.Nodes.Items[1:]} },
		"crashing": func(s *scene.Scene) {
			s.Pod("mon-a").Status.Conditions = []corev1.PodCondition{{
				Type: corev1.PodReady, Status: corev1.ConditionFalse,
			}}
		},
	} {
		s := sixNodes(`{monDataDirHostPath: /var/lib/rook}`)
		harm(s)
		require.Equal(t, Stops, play(t, s, Scenario{Drain: []string{"b1"}}).Quorum.Outcome, name)
	}
}

func TestMonsDoNotLeaveLostNodesWithoutAQuorum(t *testing.T) {
	require.Equal(t, Stops, play(t, sixNodes(`{}`), Scenario{Lose: []string{"a1", "b1"}}).Quorum.Outcome)
}

func TestAStretchClusterNeedsBothZonesUntilOneIsWhollyDown(t *testing.T) {
	s := scene.New(`{arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z3}, storageDeviceSets: [{replica: `+
		`4, portable: false}]}`,
		"a1 zone=z1", "a2 zone=z1", "a3 zone=z1", "b1 zone=z2", "b2 zone=z2", "t zone=z3").Running("a1", "b1", "a2",
		"b2", "t")
	r := play(t, s, Scenario{Lose: []string{"zone=z1"}})
	require.Equal(t, []string{"3 then 3, of 3", "2 then 2, of 1"}, []string{counts(r.Quorum), counts(r.Pools[0])})
	require.False(t, r.Findings.Has(finding.Error))

	r = play(t, s, Scenario{Drain: []string{"a1", "a2"}})
	require.Equal(t, "3 then 4, of 3", counts(r.Quorum))
	require.Equal(t, Stops, r.Pools[0].Outcome)
	require.Contains(t, r.Pools[0].Why, "a replica in each zone")
}

func TestDaemonsThatTheInputLeavesOutAreAssumed(t *testing.T) {
	s := sixNodes(`{}`)
	s.AllPods, s.Pods = false, s.Pods[:3]
	r := play(t, s, Scenario{Lose: []string{"zone=z1"}})
	require.Equal(t, "2 then 2, of 2", counts(r.Pools[0]))
	require.NotZero(t, r.Assumed)
}

func TestOnlyNoExecuteEvictsAndOnlyThoseThatDoNotTolerateIt(t *testing.T) {
	s := sixNodes(`{placement: {mon: {tolerations: [{key: repair, operator: Exists}]}}}`)
	r := play(t, s, Scenario{
		Taints: []corev1.Taint{{Key: "repair", Effect: corev1.TaintEffectNoExecute}}, On: []string{"c1"},
	})
	require.Equal(t, map[string]string{"osd-2": "c2"}, destinations(r))

	r = play(t, s, Scenario{
		Taints: []corev1.Taint{{Key: "repair", Effect: corev1.TaintEffectNoSchedule}}, On: []string{"zone=z3"},
	})
	require.Empty(t, r.Moves)
	require.Len(t, r.Findings, 1)
	require.Contains(t, r.Findings[0].Message, "If its pod were deleted, osd-2 would stay Pending")
}

func TestAPodThatToleratesEverythingStaysOnALostNode(t *testing.T) {
	r := play(t, sixNodes(`{placement: {mon: {tolerations: [{operator: Exists}]}}}`), Scenario{Lose: []string{"c1"}})
	require.Equal(t, map[string]string{"mon-c": "", "osd-2": "c2"}, destinations(r))
	require.Equal(t, "2 then 2, of 2", counts(r.Quorum))
}
