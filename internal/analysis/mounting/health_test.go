package mounting

import (
	"fmt"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/desired/csi"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

func TestHealthOfADriver(t *testing.T) {
	const driver = "ns.rbd.csi.ceph.com"
	up := &snapshot.Provisioners{Available: 1}
	allReady := &snapshot.NodePlugins{Desired: 2, Ready: 2}
	for name, c := range map[string]struct {
		workloads  snapshot.DriverWorkloads
		noOperator bool
		obstacle   finding.Reason
		inProgress bool
		says       string
	}{
		"all is well": {workloads: snapshot.DriverWorkloads{Provisioners: up, NodePlugins: allReady}},
		"no operator": {
			snapshot.DriverWorkloads{Provisioners: up, NodePlugins: allReady}, true, finding.CSIOperatorMissing, false,
			"No pod of ceph-csi-operator",
		},
		"no workload yet": {obstacle: finding.ProvisionerUnavailable, inProgress: true},
		"provisioner starts": {
			snapshot.DriverWorkloads{Provisioners: &snapshot.Provisioners{Starting: true}, NodePlugins: allReady},
			false,
			finding.ProvisionerUnavailable, true, "",
		},
		"pods are refused": {
			snapshot.DriverWorkloads{
				Provisioners: &snapshot.Provisioners{Rejection: `serviceaccount "x" not found`}, NodePlugins: allReady,
			},
			false, finding.ProvisionerUnavailable, false, `serviceaccount "x"`,
		},
		"one node is broken": {
			snapshot.DriverWorkloads{
				Provisioners: up, NodePlugins: &snapshot.NodePlugins{
					Desired: 2, Ready: 1,
					NotReady: map[string]snapshot.PodState{"b": snapshot.PodCrashing},
				},
			}, false, "", false, "crashing on b",
		},
		"all are broken": {
			snapshot.DriverWorkloads{
				Provisioners: up, NodePlugins: &snapshot.NodePlugins{
					Desired: 2, Ready: 0,
					NotReady: map[string]snapshot.PodState{"a": snapshot.PodCrashing, "b": snapshot.PodImageMissing},
				},
			}, false,
			finding.NodePluginUnavailable, false, "crashing on a; unable to pull its image on b",
		},
		"one starts, and the rest crash": {
			snapshot.DriverWorkloads{
				Provisioners: up, NodePlugins: &snapshot.NodePlugins{
					Desired: 2, Ready: 0,
					NotReady: map[string]snapshot.PodState{"a": snapshot.PodCrashing, "b": snapshot.PodStarting},
				},
			}, false,
			finding.NodePluginUnavailable, false, "crashing on a",
		},
		"plugins start": {
			snapshot.DriverWorkloads{
				Provisioners: up, NodePlugins: &snapshot.NodePlugins{
					Desired: 1, Ready: 0,
					NotReady: map[string]snapshot.PodState{"a": snapshot.PodStarting},
				},
			}, false, finding.NodePluginUnavailable, true, "",
		},
		"no plugin pods": {
			snapshot.DriverWorkloads{Provisioners: up, NodePlugins: &snapshot.NodePlugins{}}, false,
			finding.NodePluginUnavailable, false,
			"describe daemonset",
		},
	} {
		needs := csi.Mounting{
			Namespace: "ns", Drivers: []csi.Driver{{Name: driver, Registered: true, ByOperator: true}},
		}
		h := Check(needs, &snapshot.CSIWorkloads{
			OperatorReady: !c.noOperator, Drivers: map[string]snapshot.DriverWorkloads{driver: c.workloads},
		}, nil, nil)
		require.Equal(t, c.obstacle, h.Blocker.Reason, name)
		require.Equal(t, c.inProgress, h.InProgress, name)
		require.Equal(t, c.obstacle == "" || c.noOperator, h.Serving[driver], name)
		require.Equal(t, c.says == "", len(h.Findings) == 0, name)
		require.Contains(t, fmt.Sprint(h.Findings), c.says, name)
	}
}

func TestNoKernelThatCanMountIsAnObstacle(t *testing.T) {
	cluster := &cephv1.CephCluster{
		Spec: cephv1.ClusterSpec{Network: cephv1.NetworkSpec{Connections: &cephv1.ConnectionsSpec{RequireMsgr2: true}}},
	}
	some := Check(csi.Mounting{Kernels: compat.Kernels{"5.4.0": {"a"}, "6.1.0": {"b"}}}, nil, rook.Resources{cluster},
		nil)
	require.False(t, some.Blocked())
	require.Contains(t, some.Findings[0].Message, "a (kernel 5.4.0)")

	none := Check(csi.Mounting{Kernels: compat.Kernels{"5.4.0": {"a"}, "5.10.0": {"b"}}}, nil, rook.Resources{cluster},
		nil)
	require.Equal(t, finding.KernelTooOld, none.Blocker.Reason)

	held := Check(csi.Mounting{Kernels: compat.Kernels{"5.4.0": {"a"}}}, nil, rook.Resources{&cephv1.CephCluster{}},
		rook.Resources{cluster})
	require.Equal(t, finding.KernelTooOld, held.Blocker.Reason, "the CephCluster that runs still requires msgr2")

	const driver = "ns.rbd.csi.ceph.com"
	mixed := csi.Mounting{
		Kernels: compat.Kernels{"5.4.0": {"a"}, "6.1.0": {"b"}},
		Drivers: []csi.Driver{{Name: driver, Registered: true, ByOperator: true}},
	}
	for crashing, serves := range map[string]bool{"a": true, "b": false} {
		state := snapshot.DriverWorkloads{
			Provisioners: &snapshot.Provisioners{Available: 1},
			NodePlugins: &snapshot.NodePlugins{
				Desired: 2, Ready: 1,
				NotReady: map[string]snapshot.PodState{crashing: snapshot.PodCrashing},
			},
		}
		h := Check(mixed, &snapshot.CSIWorkloads{
			OperatorReady: true, Drivers: map[string]snapshot.DriverWorkloads{driver: state},
		}, rook.Resources{cluster}, nil)
		require.Equal(t, [2]bool{serves, serves}, [2]bool{!h.Blocked(), h.Serving[driver]}, crashing)
	}
}

func TestAPodIsNotReadyBetweenItsCrashes(t *testing.T) {
	now := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	restarted := func(ago, afterRunning time.Duration) *corev1.Pod {
		at := metav1.NewTime(now.Add(-ago))
		return &corev1.Pod{Spec: corev1.PodSpec{NodeName: "a"}, Status: corev1.PodStatus{
			Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
			ContainerStatuses: []corev1.ContainerStatus{{
				Ready:        true,
				RestartCount: 4,
				State:        corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: at}},
				LastTerminationState: corev1.ContainerState{
					Terminated: &corev1.ContainerStateTerminated{
						ExitCode: 255, StartedAt: metav1.NewTime(at.Add(-afterRunning)), FinishedAt: at,
					},
				},
			}},
		}}
	}
	crashing := restarted(20*time.Second, 35*time.Second)
	require.True(t, snapshot.RecentlyCrashed(crashing, now))
	require.False(t, snapshot.RecentlyCrashed(restarted(2*time.Minute, 35*time.Second), now))
	require.False(t, snapshot.RecentlyCrashed(restarted(20*time.Second, 48*time.Hour), now), "its node has rebooted")

	set := &appsv1.DaemonSet{Status: appsv1.DaemonSetStatus{DesiredNumberScheduled: 1, NumberReady: 1}}
	require.Equal(t, &snapshot.NodePlugins{
		Desired: 1, NotReady: map[string]snapshot.PodState{"a": snapshot.PodCrashing},
	}, snapshot.NodePluginsOf(set, []corev1.Pod{*crashing}, []*corev1.Pod{crashing}, now))

	pending := corev1.Pod{Spec: corev1.PodSpec{NodeName: "a"}, Status: corev1.PodStatus{Phase: corev1.PodPending}}
	for age, want := range map[time.Duration]snapshot.PodState{
		time.Minute: snapshot.PodStarting, time.Hour: snapshot.PodStuck,
	} {
		pending.CreationTimestamp = metav1.NewTime(now.Add(-age))
		require.Equal(t, want, snapshot.NodePluginsOf(set, []corev1.Pod{pending}, nil, now).NotReady["a"])
	}
}
