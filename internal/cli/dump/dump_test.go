package dump_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/cli/dump"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

func TestADumpHasEveryManagedResourceAndNoSecret(t *testing.T) {
	const spec = `{enableCephTools: true, nfs: {enable: true},
		managedResources: {cephCluster: {cephConfig: {global: {rgw_ldap_secret: hunter2, osd_max_backfills: "3"}}}}}`
	s := scene.New(spec, "a zone=a", "b zone=b", "c zone=c").Running("a", "b", "c")
	objects, err := dump.Objects(s.Snapshot)
	require.NoError(t, err)
	var dumped []string
	for _, object := range objects {
		dumped = append(dumped, object.GetKind()+" "+object.GetName())
	}
	for _, resource := range s.Desired().Resources {
		require.Contains(t, dumped, rook.Describe(resource))
	}
	encoded, err := json.Marshal(objects)
	require.NoError(t, err)
	require.NotContains(t, string(encoded), "hunter2")
	require.Contains(t, string(encoded), `"osd_max_backfills":"3"`)
}
