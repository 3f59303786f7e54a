package operator

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestExplainOnPlainRookWithoutRoostsCRDOrPermissionToListPods(t *testing.T) {
	c, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	require.NoError(t, c.InstallRookCRDs())
	require.NoError(t, c.AddNodes(t.Context(), fixture.ThreeZones()))
	for _, command := range []string{
		"delete crd storageclusters.ocs.openshift.io",
		"create namespace rook-ceph",
		"create clusterrole viewer --verb list --resource " +
			"nodes,storageclasses,deployments,cephclusters,cephblockpools,cephfilesystems,cephnfses",
		"create clusterrolebinding viewer --clusterrole viewer --user viewer",
	} {
		_, err := c.Kubectl(t.Context(), strings.Fields(command)...)
		require.NoError(t, err)
	}
	require.NoError(t, c.Client.Create(t.Context(),
		&cephv1.CephCluster{
			ObjectMeta: metav1.ObjectMeta{Namespace: "rook-ceph", Name: "ceph"}, Spec: cephv1.ClusterSpec{
				Placement: cephv1.PlacementSpec{
					cephv1.KeyAll: {Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}}},
					cephv1.KeyMon: {Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}}},
				},
			},
		}))
	kubeconfig, err := c.WriteKubeconfig("viewer", envtest.User{Name: "viewer"})
	require.NoError(t, err)

	var stdout, stderr bytes.Buffer
	require.Zero(t, cli.Run(t.Context(), []string{"roost", "explain", "mon", "--kubeconfig", kubeconfig}, nil, &stdout,
		&stderr), stderr.String())
	require.Contains(t, stdout.String(), "warning DuplicateToleration (mon)")
	require.Contains(t, stdout.String(), "Fits 3 of 3 nodes")
	require.Contains(t, stderr.String(), "you may not read the pods of all namespaces")

	stdout.Reset()
	require.Zero(t, cli.Run(t.Context(), []string{"roost", "check", "--kubeconfig", kubeconfig}, nil, &stdout, &stderr))
	require.Contains(t, stdout.String(), "warning DuplicateToleration (mon)")

	require.Equal(t, 2, cli.Run(t.Context(), []string{"roost", "render", "--kubeconfig", kubeconfig}, nil, &stdout,
		&stderr))
	require.Contains(t, stderr.String(), "no StorageCluster CRD")
}

func TestStatusShowsTheStepsOfANewCluster(t *testing.T) {
	s := ownSpace(t, fixture.ThreeZones(), func(c *cluster.Cluster) error {
		return errors.Join(c.InstallRookCRDs(), c.InstallAPIs(children.APIDriver))
	}, "TaintNodesByCondition")
	s.create(`{}`)
	_, screen, _ := s.roost("", "status")
	require.Regexp(t, `done +Rook's resources\n +waiting +Mons \(0 of 3\)\n +Rook has not reconciled`, screen)
	require.Regexp(t, `later +OSDs \(0 of 3\)`, screen)

	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "rook-ceph-detect-version"},
		Spec:       corev1.PodSpec{NodeName: "a", Containers: []corev1.Container{{Name: "version", Image: "ceph"}}},
	}
	require.NoError(t, s.client.Create(t.Context(), pod))
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{
		Name: "version", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ErrImagePull"}},
	}}
	require.NoError(t, s.client.Status().Update(t.Context(), pod))
	_, screen, _ = s.roost("", "status")
	require.Contains(t, screen, "rook-ceph-detect-version cannot pull its image")

	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	_, screen, _ = s.roost("", "status")
	require.NotContains(t, screen, "waiting")
	require.Contains(t, screen, "Ceph is healthy")
}

func TestStatusShowsTheStepsOfAnExternalCeph(t *testing.T) {
	s := newSuite(t)
	require.NoError(t, s.cluster.AllowSecrets(t.Context(), s.namespace))
	require.NoError(t, s.client.Create(t.Context(), fixture.ExternalSecret(fixture.ExternalDetails)))
	s.create(fixture.ExternalSpec)
	s.await(fixture.Name, ocsv1.ConditionAvailable, "False/Creating")
	connectedAt := func(when time.Time) {
		s.patchStatus(&cephv1.CephCluster{}, s.cephCluster().Name, fmt.Sprintf(
			`{"conditions": [{"type": "Connected", "status": "True", "lastTransitionTime": %q}]}`,
			when.Format(time.RFC3339)))
	}
	connectedAt(time.Now())
	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "False/ConfiguringCSI")
	_, screen, _ := s.roost("", "status")
	require.Regexp(t, `done +Pools and services.*\n +waiting +CSI drivers.*\n +Rook has connected to Ceph`, screen)
	require.Contains(t, screen, "Ceph is healthy")

	// No event marks the end of the wait.
	connectedAt(time.Now().Add(-97 * time.Second))
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	_, screen, _ = s.roost("", "status")
	require.NotContains(t, screen, "waiting")
	require.Contains(t, screen, "Ceph is external")
}
