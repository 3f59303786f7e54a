//go:build charts

// Package charts runs the operator beside Rook's Helm charts, with real Helm and the real ceph-csi-operator.
// The pods are on kwok's nodes and a stand-in plays Rook, so nothing is mounted. "make test-rook-charts" runs it.
package charts

import (
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin"
)

var (
	rookSource        = flag.String("rook", "", "a checkout of Rook")
	csiOperatorSource = flag.String("csi-operator", "", "a checkout of ceph-csi-operator")
	programs          = flag.String("programs", "", "a directory with the program ceph-csi-operator")
)

const namespace = "rook-ceph"

type suite struct {
	*testing.T
	*cluster.Cluster
}

func (s suite) run(program string, args ...string) {
	s.Helper()
	output, err := exec.CommandContext(s.Context(), program, args...).CombinedOutput()
	require.NoError(s, err, string(output))
}

func (s suite) helm(args ...string) {
	s.Helper()
	s.run(cluster.Path(".cache", "helm", "bin", "helm"),
		append(args, "--kubeconfig", s.Kubeconfig, "--namespace", namespace)...)
}

func (s suite) kubectl(args ...string) string {
	s.Helper()
	output, err := s.Kubectl(s.Context(), append(args, "--namespace", namespace)...)
	require.NoError(s, err)
	return output
}

// await waits until Ready has this status and reason, and the warnings have just these reasons.
func (s suite) await(ready string, warnings ...finding.Reason) (messages string) {
	s.Helper()
	require.NoError(s, cluster.Eventually(s.Context(), func() error {
		var storage ocsv1.StorageCluster
		err := s.Client.Get(s.Context(), client.ObjectKey{Namespace: namespace, Name: fixture.Name}, &storage)
		if err != nil {
			return err
		}
		reasons := sets.New[finding.Reason]()
		for _, f := range storage.Status.Findings {
			if f.Severity != string(finding.Info) {
				reasons.Insert(finding.Reason(f.Reason))
			}
		}
		messages = fmt.Sprint(storage.Status.Findings)
		c := meta.FindStatusCondition(storage.Status.Conditions, ocsv1.ConditionReady)
		if c == nil || string(c.Status)+"/"+c.Reason != ready || !reasons.Equal(sets.New(warnings...)) {
			return fmt.Errorf("Ready is %v, with the findings %s", c, messages)
		}
		return nil
	}))
	return messages
}

// installRook installs the chart rook-ceph with the dependencies that "helm dependency build" would fetch.
func (s suite) installRook() {
	chart := filepath.Join(s.TempDir(), "rook-ceph")
	s.run("cp", "--recursive", "--dereference", filepath.Join(*rookSource, "deploy", "charts", "rook-ceph"), chart)
	s.run("cp", "--recursive", filepath.Join(*csiOperatorSource, "deploy", "charts", "ceph-csi-operator"),
		filepath.Join(chart, "charts"))
	s.helm("install", "rook-ceph", chart, "--create-namespace", "--set", "image.tag="+compat.MinimumRook)
	require.NoError(s, s.AwaitCRDs(s.Context()))

	// The chart's pod of ceph-csi-operator runs no program here, so this does, with that pod's settings.
	prefix := s.kubectl("get", "deployment", "ceph-csi-controller-manager", "-o",
		`jsonpath={..env[?(@.name=="CSI_SERVICE_ACCOUNT_PREFIX")].value}`)
	_, err := s.Cluster.Run("env", "OPERATOR_NAMESPACE="+namespace, "WATCH_NAMESPACE=",
		"CSI_SERVICE_ACCOUNT_PREFIX="+prefix,
		filepath.Join(*programs, "ceph-csi-operator"), "--kubeconfig", s.Kubeconfig, "--health-probe-bind-address=0",
		"--metrics-bind-address=0")
	require.NoError(s, err)
}

func (s suite) installDrivers(values ...string) {
	s.Helper()
	args := []string{
		"upgrade", "--install", "ceph-csi-drivers",
		filepath.Join(*csiOperatorSource, "deploy", "charts", "ceph-csi-drivers"),
	}
	for _, file := range append([]string{
		filepath.Join(*rookSource, "deploy", "charts", "ceph-csi-drivers", "values.yaml"),
	}, values...) {
		args = append(args, "--values", file)
	}
	s.helm(args...)
}

func TestRoostWorksWithRooksChartsInEitherOrder(t *testing.T) {
	c, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	const taint = " node.ocs.openshift.io/storage=true:NoSchedule"
	nodes := fixture.Nodes("a zone=z1"+taint, "b zone=z2"+taint, "c zone=z3"+taint, "app -storage")
	require.NoError(t, errors.Join(c.InstallAPIs(children.APISnapshotClass), c.StartScheduling(),
		c.AddNodes(t.Context(), nodes), c.AwaitNodes(t.Context(), nodes)))
	_, err = c.StartOperator(t.Context())
	require.NoError(t, err)
	s := suite{t, c}

	// The StorageCluster is there first, which is when Roost could make Drivers that block the chart's.
	s.kubectl("create", "namespace", namespace)
	require.NoError(t, c.Client.Create(t.Context(), &storagev1.StorageClass{
		ObjectMeta:        metav1.ObjectMeta{Name: "block"},
		Provisioner:       "disks.test",
		VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}))
	storage := fixture.Cluster(`{nfs: {enable: true}}`)
	storage.SetNamespace(namespace)
	require.NoError(t, c.Client.Create(t.Context(), storage))
	s.installRook()
	go standin.Run(t.Context(), c.Client, namespace, func(error) {})
	require.Contains(t, s.await("False/DriverMissing", finding.DriverMissing),
		"drivers.rbd.name=rook-ceph.rbd.csi.ceph.com")
	require.Empty(t, s.kubectl("get", "drivers.csi.ceph.io", "-o", "name"))

	s.installDrivers()
	messages := s.await("False/DriverMissing", finding.DriverMissing, finding.SnapshotsDisabled, finding.CannotMount)
	require.Contains(t, messages, "drivers.nfs.enabled=true")
	require.Contains(t, messages, "drivers.rbd.snapshotPolicy=volumeSnapshot")

	s.installDrivers(cluster.Path("config", "samples", "helm", "ceph-csi-drivers.yaml"))
	s.await("True/Serving")
	for _, driver := range rook.DriverTypes {
		require.Contains(t, s.kubectl("get", "deployment", rook.ProvisionerApp(driver.Name(namespace)), "-o",
			"jsonpath={..containers[*].name}"), "csi-snapshotter")
	}
}
