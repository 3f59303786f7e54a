package operator

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin"
)

func TestASecondStorageClusterWaitsAndThenTakesOver(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	first := s.cephCluster()

	require.NoError(t, s.tryCreate("another", `{}`))
	second := s.await("another", ocsv1.ConditionStalled, "True/AnotherStorageClusterActive")
	require.Equal(t, ocsv1.PhaseIgnored, second.Status.Phase)
	s.awaitEvent("AnotherStorageClusterActive", "StorageCluster storage")
	require.Len(t, s.resources(), 8)

	require.NoError(t, s.client.Delete(t.Context(), named()))
	s.await("another", ocsv1.ConditionReady, "True/Serving")
	now := s.cephCluster()
	require.Equal(t, "another", now.Labels[children.LabelStorageCluster])
	require.Equal(t, []any{first.UID, first.Generation}, []any{now.UID, now.Generation}, "the same Ceph, undisturbed")
	require.Len(t, s.resources(), 8)
}

func TestAMissingRecordAndFinalizerAreRestoredWithNoOtherChange(t *testing.T) {
	s := newSuite(t)
	s.create(busySpec)
	s.playRook()
	s.annotate(ocsv1.AnnotationControllerID, "nobody")
	s.patch(named(), `{metadata: {finalizers: null}}`)
	require.NoError(t, s.client.Delete(t.Context(), s.recordConfigMap()))
	before := s.versions()

	s.patch(named(), `{metadata: {annotations: null}}`)
	s.settle()
	storage := s.await(fixture.Name, ocsv1.ConditionChangeHeld, "False/AsExpected")
	require.Equal(t, []string{ocsv1.Finalizer}, storage.Finalizers)
	require.NotNil(t, record.FromConfigMap(s.recordConfigMap()).Spec)
	require.Equal(t, before, s.versions())
}

func TestDuplicatesShowInAMetricAConditionAndAnEventUntilTheirCauseIsGone(t *testing.T) {
	const twice = `{placement: {all: {tolerations: [{key: a, operator: Exists}]}, mon: {tolerations: [{key: a, ` +
		`operator: Exists}, {key: a, value: b}]}}}`
	s := newSuite(t)
	series := func() []string {
		lines, err := operator.Series(t.Context(), "roost_placement_duplicates", s.namespace)
		require.NoError(t, err)
		return lines
	}
	s.create(twice)
	s.await(fixture.Name, ocsv1.ConditionPlacementDuplicates, "True/DuplicatesKept")
	s.awaitEvent("DuplicateToleration", "spec.placement.mon.tolerations[0] repeats spec.placement.all.tolerations[0]")
	s.awaitEvent("DuplicateToleration", "spec.placement.mon.tolerations[1] is covered by")
	const line = `roost_placement_duplicates{daemon="mon",field="tolerations",namespace="%s",resolution="%s",` +
		`storagecluster="storage"} 1`
	s.settle() // the metrics are set after the status is written
	require.Equal(t, []string{fmt.Sprintf(line, s.namespace, "dropped"), fmt.Sprintf(line, s.namespace, "kept")},
		series())

	s.edit(`{placement: {mon: null}}`)
	s.await(fixture.Name, ocsv1.ConditionPlacementDuplicates, "False/NoDuplicates")
	s.settle()
	require.Empty(t, series())

	s.edit(twice)
	s.settle()
	require.Len(t, series(), 2)
	s.annotate(ocsv1.AnnotationKeepCeph, "true")
	require.NoError(t, s.client.Delete(t.Context(), named()))
	s.eventually(func() error {
		if len(series()) > 0 {
			return errors.New("a series has outlived its StorageCluster")
		}
		return nil
	})
}

// This test has a control plane of its own: plain Kubernetes, at first without Rook.
func TestStartingWithoutRookAndHandingOverTheLease(t *testing.T) {
	plain, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, plain.Stop()) })
	require.NoError(t, plain.AddNodes(t.Context(), fixture.ThreeZones()))
	flags := []string{"--anti-affinity-mode=Preferred", "--anti-affinity-topology-key=room"}
	leader, err := plain.StartOperator(t.Context(), flags...)
	require.NoError(t, err)
	require.NoError(t, leader.Probe(t.Context(), "/healthz"))

	s := suiteIn(t, plain)
	s.create(`{placement: {mon: {tolerations: [{key: a}, {key: a}]}}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/RookMissing")

	require.NoError(t, plain.InstallRookCRDs())
	s.await(fixture.Name, ocsv1.ConditionReady, "False/WaitingForRook")
	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "False/CSIOperatorMissing")

	require.NoError(t, plain.InstallAPIs(children.APIDriver))
	s.eventually(func() error {
		err := standin.ReportCSI(t.Context(), plain.Client, s.namespace)
		return errors.Join(err,
			s.client.Get(t.Context(), client.ObjectKey{Name: rook.PluginApp(rook.CephFS.Name(s.namespace))},
				&appsv1.DaemonSet{}))
	})
	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")

	var rendered strings.Builder
	require.Zero(t, cli.Run(t.Context(), []string{"roost", "render", "--kubeconfig", plain.Kubeconfig}, nil, &rendered,
		io.Discard))
	require.Contains(t, rendered.String(), "topologyKey: room", "the CLI learns the operator's flags from the status")
	apart := s.cephCluster().Spec.Placement[cephv1.KeyMgr].PodAntiAffinity
	require.Equal(t, "room", apart.PreferredDuringSchedulingIgnoredDuringExecution[0].PodAffinityTerm.TopologyKey)

	standby, err := plain.StartOperator(t.Context(), flags...)
	require.NoError(t, err)
	series, err := standby.Series(t.Context(), "roost_")
	require.NoError(t, err)
	require.Empty(t, series, "only the leader reports")

	before := s.versions()
	leader.Stop()
	s.edit(`{rollout: {strategy: Automatic}}`)
	require.Equal(t, before, s.versions(), "a new leader rewrites nothing")

	log, err := os.ReadFile(leader.Log)
	require.NoError(t, err)
	for line := range strings.Lines(string(log)) {
		require.Regexp(t, `^\{"level":".*\}\n$`, line)
	}
}
