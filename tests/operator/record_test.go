package operator

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/internal/cli/preview"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestAnUnreadableRecordStopsAllWritesUntilItIsRestored(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	s.settle()
	s.patch(s.recordConfigMap(), `{data: {format: "3"}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/RecordUnreadable")
	before := len(s.writes())
	s.patch(s.cephCluster(), `{spec: {mgr: {count: 1}}}`)
	s.edit(`{resourceProfile: lean}`)
	s.settle()
	require.Empty(t, withoutStatus(s.writes()[before:]))

	s.patch(s.recordConfigMap(), `{data: {format: "2"}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "False/AsExpected")
	require.Equal(t, "500m", new(s.cephCluster().Spec.Resources["mon"].Requests["cpu"]).String())
}

func TestAPoolThatIsDeletedOnPurposeComesBackWithoutTheHeldEdit(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	held := s.edit(`{managedResources: {cephBlockPools: {poolSpec: {replicated: {size: 2}}}}}`).Status.Held
	pool := get(s, &cephv1.CephBlockPool{}, "storage-cephblockpool")
	s.patch(pool, `{metadata: {finalizers: null}}`)
	s.deleteOnPurpose(pool)

	again := get(s, &cephv1.CephBlockPool{}, pool.Name)
	require.NotEqual(t, pool.UID, again.UID)
	require.EqualValues(t, 3, again.Spec.Replicated.Size)
	s.settle()
	require.Equal(t, held, s.await(fixture.Name, ocsv1.ConditionChangeHeld, "").Status.Held)
}

func TestASecretShowsNowhereAndThePlanOnADumpHasTheClustersHash(t *testing.T) {
	const secrets = `managedResources: {cephCluster: {cephConfig: {global: {rgw_keystone_admin_password: %s}}}}`
	s := newSuite(t)
	s.create("{" + fmt.Sprintf(secrets, "SEKRET1") + "}")
	s.playRook()
	s.patch(s.cephCluster(), `{spec: {cephConfig: {global: {rgw_keystone_admin_password: SEKRET2}}}}`)
	s.awaitEvent("ManualEditReverted", "rgw_keystone_admin_password")
	_, dump, _ := s.roost("", "dump")
	path := filepath.Join(t.TempDir(), "dump.yaml")
	require.NoError(t, os.WriteFile(path, []byte(dump), 0o600))

	edit := "{failureDomain: host, " + fmt.Sprintf(secrets, "SEKRET1") + "}"
	edited := fixture.Cluster(edit)
	edited.SetNamespace("")
	manifest, err := json.Marshal(edited)
	require.NoError(t, err)
	var planned struct{ Plans []preview.Preview }
	var out, stderr bytes.Buffer
	cli.Run(t.Context(), []string{"roost", "plan", "-f", "-", "--against", path, "-o", "json", "-n", s.namespace},
		bytes.NewReader(manifest), &out, &stderr)
	require.NoError(t, json.Unmarshal(out.Bytes(), &planned), stderr.String())
	require.Equal(t, s.edit(edit).Status.Held[0].Plan, planned.Plans[0].Held[0].Plan)

	status := s.edit("{" + fmt.Sprintf(secrets, "SEKRET3") + "}").Status
	_, shown, _ := s.roost("", "approve", "--dry-run")
	require.Contains(t, shown, "REDACTED (changed)")
	_, rendered, _ := s.roost("", "render")
	_, revealed, _ := s.roost("", "render", "--show-secrets")
	require.Contains(t, revealed, "SEKRET1")
	log, err := os.ReadFile(operator.Log)
	require.NoError(t, err)
	require.NotContains(t, fmt.Sprint(dump, &out, status, shown, rendered, s.kubectl("get", "events", "-o", "yaml"),
		string(log)),
		"SEKRET")
}

func TestABlockedTeardownListsNothingAgainUntilItsCauseChanges(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	mine := &cephv1.CephBlockPool{ObjectMeta: metav1.ObjectMeta{Name: "mine"}}
	require.NoError(t, s.client.Create(t.Context(), mine))
	require.NoError(t, s.client.Delete(t.Context(), named()))
	s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/DeletionBlocked")

	audit := s.cluster.Audit()
	_, err := audit.Next()
	require.NoError(t, err)
	const events = 20
	for i := range events {
		s.patch(named(), fmt.Sprintf(`{spec: {placement: {mgr: {tolerations: [{key: t%d}]}}}}`, i))
		s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/DeletionBlocked")
	}
	requests, err := audit.Next()
	require.NoError(t, err)
	require.Less(t, len(slices.DeleteFunc(requests, func(r cluster.Request) bool {
		return !strings.HasPrefix(r.String(), "list cephblockpools")
	})), events/2)
}
