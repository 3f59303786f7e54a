package restart_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/analysis/restart"
	"github.com/roost-operator/roost/pkg/rook"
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

func TestAnOSDThatIsRebuiltForItsEncryptionCountsAsRestarted(t *testing.T) {
	const (
		plain     = `storageDeviceSets: [{}]`
		encrypted = `storageDeviceSets: [{encrypted: true}]`
		confirmed = `, encryption: {confirmMigration: yes-really-migrate-osds}`
	)
	all := []string{"osd-0 [encryption]", "osd-1 [encryption]", "osd-2 [encryption]"}
	for name, c := range map[string]struct {
		before, after string
		// built has the label of each OSD.
		built    []bool
		restarts []string
	}{
		"turned on":                   {plain, encrypted + confirmed, []bool{false, false, false}, all},
		"turned off":                  {encrypted, plain + confirmed, []bool{true, true, true}, all},
		"confirmed afterwards":        {encrypted, encrypted + confirmed, []bool{true, false, true}, all[1:2]},
		"confirmed without a need":    {encrypted, encrypted + confirmed, []bool{true, true, true}, nil},
		"back to how they were built": {encrypted, plain, []bool{false, false, false}, nil},
		"no edit":                     {encrypted + confirmed, encrypted + confirmed, []bool{true, false, true}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := scene.New("{"+c.before+"}", "a zone=a", "b zone=b", "c zone=c").Running("a", "b", "c")
			for id, built := range c.built {
				s.Pod(rook.OSDName(id)).Labels[rook.LabelEncrypted] = strconv.FormatBool(built)
			}
			state := s.Edit("{" + c.after + "}").Desired()
			var restarts []string
			for _, r := range fit.NewClusterModel(s.Snapshot, state).Restarts() {
				restarts = append(restarts, fmt.Sprint(r.Name, " ", r.Aspects))
			}
			require.Equal(t, c.restarts, restarts)
		})
	}
}
