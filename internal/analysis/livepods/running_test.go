package livepods

import (
	"fmt"
	"slices"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

func healthy(spec string) *scene.Scene {
	return scene.New(spec, "a zone=z1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
}

func check(s *scene.Scene) Report { return Check(fit.NewClusterModel(s.Snapshot, s.Desired()), s.Pods) }

func TestDuplicatesAreCountedOnFinishedPodsToo(t *testing.T) {
	s := healthy(`{}`)
	require.Empty(t, check(s).Findings)

	prepare := *s.Pod("osd-0").DeepCopy()
	prepare.Name = "prepare"
	prepare.Labels[rook.LabelApp] = rook.App(daemon.OSDPrepare)
	prepare.Status.Phase = corev1.PodSucceeded
	again := prepare.Spec.Tolerations[1]
	again.TolerationSeconds = new(int64(60))
	prepare.Spec.Tolerations = append(prepare.Spec.Tolerations, again)
	elsewhere := *prepare.DeepCopy()
	elsewhere.Namespace = "other"
	s.Pods = append(s.Pods, prepare, elsewhere)

	r := check(s)
	require.Equal(t, map[daemon.Kind]map[finding.RuleField]int{daemon.OSDPrepare: {finding.Tolerations: 1}},
		r.Duplicates)
	require.Len(t, r.Findings, 1)
	require.Contains(t, r.Findings[0].Fix, "delete job")
}

func TestWhatAdmissionDoesIsSetAside(t *testing.T) {
	s := healthy(`{placement: {all: {tolerations: [{key: infra, operator: Exists}, {key: infra, value: x}]},
		mgr: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone,
		  whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [app]}]}}}`)
	for i := range s.Pods {
		spec := &s.Pods[i].Spec
		spec.Tolerations = append(slices.DeleteFunc(spec.Tolerations, func(t corev1.Toleration) bool {
			return t.Value == "x"
		}),
			corev1.Toleration{
				Key:               corev1.TaintNodeNotReady,
				Operator:          corev1.TolerationOpExists,
				Effect:            corev1.TaintEffectNoExecute,
				TolerationSeconds: new(int64(300)),
			},
			corev1.Toleration{
				Key:      corev1.TaintNodeMemoryPressure,
				Operator: corev1.TolerationOpExists,
				Effect:   corev1.TaintEffectNoSchedule,
			})
	}
	s.Pod("mgr-a").Spec.TopologySpreadConstraints[0].LabelSelector.MatchLabels = map[string]string{
		"app": "rook-ceph-mgr",
	}
	s.Pod("mds-a").Spec.NodeSelector = map[string]string{"node-role.kubernetes.io/worker": ""}
	require.Empty(t, check(s).Findings)
}

func TestAPodThatDiffersShowsOnceRookIsDone(t *testing.T) {
	s := healthy(`{}`)
	s.Pod("mon-b").Spec.Affinity.PodAntiAffinity = nil
	s.Pod("exporter-c").Spec.Tolerations = nil
	osd := s.Pod("osd-1")
	osd.Spec.Tolerations = append(osd.Spec.Tolerations,
		corev1.Toleration{Key: "new", Operator: corev1.TolerationOpExists})

	r := check(s)
	require.Equal(t, map[daemon.Kind]int{daemon.Mon: 1, daemon.OSD: 1, daemon.Exporter: 1}, r.Differing)
	require.Contains(t, fmt.Sprint(r.Findings),
		`mon-b lacks "anti-affinity to pods with app=rook-ceph-mon, by topology.kubernetes.io/zone"`)
	require.Contains(t, fmt.Sprint(r.Findings), `osd-1 has "tolerates new"`)

	rook.Resources(s.Rook).Cluster().Status.Phase = cephv1.ConditionProgressing
	require.Empty(t, check(s).Differing)
}

func TestSkewIsByDeviceClassAndCountsAnEmptyDomain(t *testing.T) {
	s := scene.New(`{storageDeviceSets: [{count: 2}, {name: fast, deviceClass: nvme}]}`, "a zone=z1", "b zone=z2",
		"c zone=z3").Running("a", "b", "c")
	require.Equal(t, map[string]int{"ssd": 0, "nvme": 0}, check(s).Skew)

	s.Pods = slices.DeleteFunc(s.Pods, func(pod corev1.Pod) bool {
		return pod.Spec.NodeName == "c" && pod.Labels[rook.LabelDeviceClass] != ""
	})
	r := check(s)
	require.Equal(t, map[string]int{"ssd": 2, "nvme": 1}, r.Skew)
	require.Len(t, r.Findings, 1)
	require.Contains(t, r.Findings[0].Message, "has 2 OSDs of the device class ssd, and z3 has 0")
}
