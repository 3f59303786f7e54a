package restart_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/analysis/restart"
	"github.com/roost-operator/roost/tests/scene"
)

func TestARuleRestartsOnlyItsOwnDaemons(t *testing.T) {
	s := scene.New(`{}`, "a zone=a", "b zone=b", "c zone=c").Running("a", "b", "c")
	restarted := func(spec string) (names []string) {
		state := s.Edit(spec).Desired()
		for _, r := range restart.Predict(state.Live, state.Resources,
			fit.NewClusterModel(s.Snapshot, state).Instances) {
			names = append(names, r.Name)
		}
		return names
	}
	require.Empty(t, restarted(`{}`))
	require.Equal(t, []string{"mgr-a", "mgr-b"}, restarted(`{resources: {mgr: {requests: {cpu: 3}}}}`))
}
