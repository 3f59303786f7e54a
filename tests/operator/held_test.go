package operator

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/internal/cli/preview"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func (s suite) annotate(key, value string) {
	s.Helper()
	s.patch(named(), `{metadata: {annotations: {`+key+`: "`+value+`"}}}`)
}

// editAndApprove approves the edit if it is held.
func (s suite) editAndApprove(spec string) {
	s.Helper()
	for _, held := range s.edit(spec).Status.Held {
		s.annotate(ocsv1.AnnotationApprove, held.Plan)
		s.await(fixture.Name, ocsv1.ConditionChangeHeld, "False/AsExpected")
	}
}

func (s suite) roost(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, messages bytes.Buffer
	status = cli.Run(s.Context(),
		slices.Concat([]string{"roost"}, args, []string{"--kubeconfig", s.cluster.Kubeconfig, "-n", s.namespace}),
		strings.NewReader(stdin), &out, &messages)
	return status, out.String(), messages.String()
}

func TestAHeldEditShowsEverywhereUntilRoostApproveReleasesIt(t *testing.T) {
	s := newSuite(t)
	s.create(`{nfs: {enable: true}}`)
	s.playRook()
	const edit = `{nfs: {enable: false}, failureDomain: host, resourceProfile: lean}`
	edited := fixture.Cluster(edit)
	edited.SetNamespace("")
	manifest, err := json.Marshal(edited)
	require.NoError(t, err)
	var planned struct{ Plans []preview.Preview }
	status, stdout, stderr := s.roost(string(manifest), "plan", "-f", "-", "-o", "json")
	require.Equal(t, 1, status, stderr)
	require.NoError(t, json.Unmarshal([]byte(stdout), &planned))

	s.edit(edit)
	storage := s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/DataWillMove")
	require.Equal(t, planned.Plans[0].Held, storage.Status.Held, "the plan has the same hash before and after the edit")
	held := storage.Status.Held[0]
	require.Equal(t, []string{"spec.failureDomain", "spec.nfs.enable", "spec.resourceProfile"}, held.Fields)
	require.Equal(t, []any{ocsv1.PhaseHeld, ocsv1.FailureDomainZone},
		[]any{storage.Status.Phase, storage.Status.FailureDomain})
	require.Equal(t, "1", new(s.cephCluster().Spec.Resources["mon"].Requests["cpu"]).String(),
		"the safe part waits too")
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/DataWillMove")
	s.await(fixture.Name, ocsv1.ConditionDegraded, "False/AsExpected")
	s.awaitEvent("ApprovalRequired", held.Plan)
	s.settle()
	require.InDelta(t, 1, s.metric("roost_changes_held", s.namespace, `reason="DataWillMove"`, `source="Edit"`), 0)
	writes := s.writes()
	s.settle()
	require.Equal(t, writes, s.writes(), "holding takes no write")

	for answer, args := range map[string][]string{
		"": {"approve"}, "no\n": {"approve"}, "yes\n": {"approve", "p000000000000"},
	} {
		status, _, stderr = s.roost(answer, args...)
		require.Equal(t, 2, status)
		require.Contains(t, stderr, held.Plan)
	}
	status, stdout, _ = s.roost("yes\n", "approve", "--dry-run")
	require.Zero(t, status)
	require.Contains(t, stdout, "+  failureDomain: host")
	require.Contains(t, stdout, "Delete CephNFS storage-cephnfs")
	require.NotContains(t, s.await(fixture.Name, ocsv1.ConditionChangeHeld, "").Annotations, ocsv1.AnnotationApprove)

	status, stdout, stderr = s.roost("yes\n", "approve")
	require.Zero(t, status, stderr)
	require.Contains(t, stdout, "Approved plan "+held.Plan)
	s.await(fixture.Name, ocsv1.ConditionChangeHeld, "False/AsExpected")
	s.awaitEvent("Approved", held.Plan)
	require.NotNil(t, rook.Of[*cephv1.CephNFS](s.resources())[0].DeletionTimestamp)
	require.Equal(t, "host", rook.Of[*cephv1.CephFilesystem](s.resources())[0].Spec.MetadataPool.FailureDomain)
	s.settle()
	require.Zero(t, s.metric("roost_changes_held", s.namespace))
	_, stdout, _ = s.roost("", "approve")
	require.Contains(t, stdout, "there is no plan to approve")
}

func TestAPausedClusterIsLeftAloneUntilTheAnnotationGoes(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.annotate(ocsv1.AnnotationPaused, "true")
	s.awaitEvent("Paused", "writes nothing")
	s.patch(s.cephCluster(), `{spec: {mgr: {count: 1}}}`)
	before := s.versions()
	s.edit(`{resourceProfile: lean}`)
	s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/Paused")
	require.Equal(t, before, s.versions())

	s.patch(named(), `{metadata: {annotations: null}}`)
	s.await(fixture.Name, ocsv1.ConditionChangeHeld, "False/AsExpected")
	require.Equal(t, 2, s.cephCluster().Spec.Mgr.Count)
}
