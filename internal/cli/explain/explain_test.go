package explain_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/cli/explain"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/tests/scene"
)

func TestANodeIsExplainedByWhatKeepsAPodOff(t *testing.T) {
	s := scene.New(`{}`, "a zone=a", "b zone=b", "c zone=c", "d zone=c gpu=yes:NoSchedule")
	pods := explain.Pods(assess.Of(s.Snapshot, s.Desired()), explain.Question{Daemon: daemon.OSD, Node: "d"})
	require.Len(t, pods, 3)
	require.Equal(t, []string{"a", "b", "c"}, pods[0].EligibleNodes)
	require.Equal(t, "has taint gpu=yes:NoSchedule", pods[0].Node.Causes[0].Message)

	sections := explain.Sections(pods)
	require.Len(t, sections, 1, "the replicas of a device set have the same rules")
	require.Equal(t, 3, sections[0].Count)
}
