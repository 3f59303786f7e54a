package fit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/tests/scene"
)

// tests/differential shows that the verdicts are the scheduler's. These show what is made of them.

var threeZones = []string{"a zone=z1", "b zone=z2", "c zone=z3"}

func check(t *testing.T, s *scene.Scene) Report {
	t.Helper()
	state := s.Desired()
	require.NotNil(t, state.Resources, "%v", state.Findings)
	return NewClusterModel(s.Snapshot, state).Check()
}

func about(t *testing.T, r Report, kind daemon.Kind, severity finding.Severity, reason finding.Reason) finding.Finding {
	t.Helper()
	found := slices.DeleteFunc(slices.Clone(r.Findings), func(f finding.Finding) bool { return f.Daemon != kind })
	require.Len(t, found, 1, "%s among %v", kind, r.Findings)
	require.Equal(t, fmt.Sprint(severity, " ", reason), fmt.Sprint(found[0].Severity, " ", found[0].Reason),
		found[0].Message)
	return found[0]
}

func paste(t *testing.T, s *scene.Scene, fix string) {
	t.Helper()
	patch, err := yaml.YAMLToJSON([]byte(fix))
	require.NoError(t, err)
	stored, err := json.Marshal(s.Clusters[0])
	require.NoError(t, err)
	merged, err := jsonpatch.MergePatch(stored, patch)
	require.NoError(t, err)
	require.NoError(t, s.Clusters[0].UnmarshalJSON(merged))
}

func TestARefusalGivesTheArithmeticTheNodeAndTheField(t *testing.T) {
	s := scene.New(`{}`, "a zone=a", "b zone=b", "worker-5 zone=c gpu=yes:NoSchedule", "app zone=c -storage")
	f := about(t, check(t, s), daemon.Mon, finding.Error, finding.Unschedulable)
	require.Equal(t, "mon needs 3 zones and 2 have a usable node: worker-5 (zone c) has taint gpu=yes:NoSchedule; "+
		"app (zone c) does not match cluster.ocs.openshift.io/openshift-storage (the default of "+
		"spec.placement.all.nodeAffinity); "+
		"a and b have one mon in their zone already (the default of spec.placement.mon.podAntiAffinity). "+
		"Add a toleration for the taint under spec.placement.all.tolerations, or add a storage node in zone c.",
		f.Message)
	require.Equal(t, "spec.placement.all.tolerations worker-5", f.Field+" "+f.Node)
}

func TestAMisspeltLabelOrTaintIsNamed(t *testing.T) {
	for spec, says := range map[string]string{
		`{labelSelector: {matchLabels: {example.com/rol: storage}}}`: "No node has the label " +
			"example.com/rol. Did you mean example.com/role?",
		`{labelSelector: {matchLabels: {example.com/role: stroage}}}`: "Did you mean example.com/" +
			"role=storage?",
		`{placement: {all: {tolerations: [{key: dedicatde, operator: Exists}]}}}`: "No node has the taint " +
			"dedicatde, which the pod tolerates. Did you mean dedicated?",
		`{labelSelector: {matchLabels: {example.com/role: archive}}}`:                "",
		`{placement: {all: {tolerations: [{key: dedicated, value: someone-else}]}}}`: "",
	} {
		taint := ""
		if strings.Contains(spec, "tolerations") {
			taint = " dedicated=ceph:NoSchedule"
		}
		s := scene.New(spec, "a zone=z1 example.com/role=storage"+taint, "b zone=z2 example.com/role=storage"+taint,
			"c zone=z3 example.com/role=storage"+taint)
		s.Rook = scene.New(`{}`, threeZones...).Running("a", "b", "c").Rook
		found := check(t, s).Findings
		f := found[slices.IndexFunc(found, func(f finding.Finding) bool { return f.Daemon == daemon.Mgr })]
		require.Contains(t, f.Message, says)
		require.Equal(t, says != "", strings.Contains(f.Message, "Did you mean"), f.Message)
		require.Equal(t, strings.Contains(spec, "archive"), strings.Contains(f.Fix, "kubectl label"), f.Fix)
	}
}

func TestPastingAFixResolvesItsFinding(t *testing.T) {
	const db = `{requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, ` +
		`labelSelector: {matchLabels: {app: db}}}]}`
	for name, c := range map[string]struct {
		scene *scene.Scene
		says  string
	}{
		"two taints, beside a toleration that must stay": {
			scene.New(`{placement: {all: {tolerations: [{key: x, operator: Exists}]}}}`,
				"a zone=z1 x=1:NoSchedule", "b zone=z2",
				"c zone=z3 gpu=yes:NoSchedule old=:NoExecute"), "has taint gpu=yes:NoSchedule",
		},
		"a taint, with the defaults off": {
			scene.New(`{placement: {all: {}}}`, "a zone=z1 -storage", "b zone=z2 -storage",
				"c zone=z3 -storage gpu=yes:NoSchedule"), "spec.placement.mon.tolerations",
		},
		"NFS, which asks twice": {
			scene.New(`{nfs: {enable: true}}`, threeZones...).Sized("64", "20Gi"), "the pod needs 16Gi",
		},
		"an MDS that is too large": {
			scene.New(`{resources: {mds: {requests: {cpu: "20"}}}}`, threeZones...).Sized("16", "64Gi"),
			"(spec.resources.mds)",
		},
		"more MDS than zones": {
			scene.New(`{managedResources: {cephFilesystems: {activeMetadataServers: 2}}, placement: {mds: `+
				`{antiAffinity: {mode: Required}}}}`, threeZones...),
			"mds needs 4 zones and 3 have a usable node",
		},
		"an affinity to nobody": {
			scene.New(`{placement: {mgr: {podAffinity: `+db+`}}}`, threeZones...),
			"none of the pods that its pod affinity requires",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := check(t, c.scene)
			require.Contains(t, fmt.Sprint(r.Findings), c.says)
			for range 3 {
				if len(r.Findings) > 0 {
					paste(t, c.scene, r.Findings[0].Fix)
					r = check(t, c.scene)
				}
			}
			require.Empty(t, r.Findings)
		})
	}
}

func TestAPrepareJobMayChooseANodeThatIsTooSmallForItsOSD(t *testing.T) {
	s := scene.New(`{storageDeviceSets: [{portable: false}]}`,
		append([]string{"tiny zone=z1"}, threeZones...)...).Sized("32", "64Gi")
	s.Node("tiny").Status.Allocatable[corev1.ResourceCPU] = resource.MustParse("900m")
	r := check(t, s)
	require.Equal(t, schedule.AtRisk, r.Verdict)
	paste(t, s, about(t, r, daemon.OSD, finding.Warning, finding.AtRisk).Fix)
	require.Empty(t, check(t, s).Findings)
}

func TestPodsThatNeverFitTogetherAreAnErrorThoughEitherMayWin(t *testing.T) {
	s := scene.New(
		`{nfs: {enable: true}, resources: {mds: {requests: {cpu: "10"}}, nfs: {requests: {cpu: "5"}}},
		  placement: {mds: {nodeSelector: {big: "1"}},
		nfs: {nodeSelector: {big: "1"}}}}`, "a zone=z1 big=1", "b zone=z2 big=1", "c zone=z3",
	).Sized("18", "128Gi")
	r := check(t, s)
	require.Equal(t, schedule.Pending, r.Verdict)
	require.Contains(t, about(t, r, daemon.NFS, finding.Error, finding.Unschedulable).Message,
		"The pods of mds and nfs cannot all be scheduled")
}

func TestLocalVolumesAreCountedOnlyWhereTheyAreKnown(t *testing.T) {
	const spec = `{monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false, count: 2}]}`
	s := scene.New(spec, threeZones...).LocalDisks("a", "a", "b", "b", "c")
	f := about(t, check(t, s), daemon.OSD, finding.Error, finding.Unschedulable)
	require.Contains(t, f.Message,
		"Only 5 of the 6 pods of osd (device set data) can be scheduled. For the next prepare job: a, b and c have "+
			"no available 512Gi PersistentVolume of the StorageClass block in Block mode")
	require.Equal(t, "c", f.Node)
	require.Equal(t, "spec.storageDeviceSets[0].dataPVCTemplate", f.Field)

	s.LocalDisks("c")
	s.Volumes[0].Spec.ClaimRef = &corev1.ObjectReference{
		Namespace: s.Clusters[0].GetNamespace(), Name: "data-0-data-0x7k2p",
	}
	require.Empty(t, check(t, s).Findings, "a disk that is being prepared is not missing")

	s.Volumes, s.AllVolumes = nil, false
	require.Empty(t, check(t, s).Findings)
}

func TestAPrepareJobStaysWithTheVolumeThatItHas(t *testing.T) {
	s := scene.New(`{monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false}]}`,
		append([]string{"c2 zone=z3 repair=1:NoSchedule"}, threeZones...)...).LocalDisks("c2", "a", "b", "c")
	require.Empty(t, check(t, s).Findings)

	job := s.Desired().Pods[slices.IndexFunc(s.Desired().Pods, func(pod rook.Pod) bool {
		return pod.Daemon == daemon.OSDPrepare
	})].Object(s.Clusters[0].GetNamespace(), "job")
	job.Spec.Volumes = []corev1.Volume{{
		VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data-0-data-0x7k2p"},
		},
	}}
	s.Pods = []corev1.Pod{*job}
	s.Volumes[0].Spec.ClaimRef = &corev1.ObjectReference{Namespace: job.Namespace, Name: "data-0-data-0x7k2p"}
	require.Contains(t, about(t, check(t, s), daemon.OSD, finding.Error, finding.Unschedulable).Message,
		"can attach the PersistentVolume pv-0; c2 (zone z3) has taint repair")
}

func TestAMonOnTheHostsNetworkIsReplacedBesideTheOldOne(t *testing.T) {
	const onVolumes = `monDataDirHostPath: /var/lib/rook, monPVCTemplate: {spec: {storageClassName: block, ` +
		`resources: {requests: {storage: 9Gi}}}}`
	s := scene.New(`{monDataDirHostPath: /var/lib/rook}`, threeZones...).Running("a", "b", "c")
	require.Empty(t, check(t, s.Edit(`{`+onVolumes+`}`)).Findings)
	s = scene.New(`{hostNetwork: true, monDataDirHostPath: /var/lib/rook}`, threeZones...).Running("a", "b", "c")
	about(t, check(t, s.Edit(`{hostNetwork: true, `+onVolumes+`}`)), daemon.Mon, finding.Error, finding.WouldStrand)
}

func TestTroubleInTheClusterIsAWarningUntilAnEditMakesItWorse(t *testing.T) {
	s := scene.New(`{}`, threeZones...).Running("a", "b", "c")
	require.Empty(t, check(t, s).Findings)

	s.Node("c").Spec.Unschedulable = true
	r := check(t, s)
	require.Equal(t, "kubectl uncordon c", about(t, r, daemon.Mon, finding.Warning, finding.CannotReschedule).Fix)
	require.Equal(t, map[daemon.Kind]int{daemon.Mon: 1, daemon.OSD: 1}, r.CannotReschedule)

	r = check(t, s.Edit(`{placement: {mon: {tolerations: [{key: x, operator: Exists}]}}}`))
	require.Contains(t, about(t, r, daemon.Mon, finding.Error, finding.WouldStrand).Message, "This edit restarts mon-c")
	about(t, r, daemon.OSD, finding.Warning, finding.CannotReschedule)

	s.Pod("mon-c").Spec.NodeName = ""
	s.Pod("mon-c").Status.Phase = corev1.PodPending
	about(t, check(t, s), daemon.Mon, finding.Warning, finding.Unschedulable)

	r = check(t, s.Edit(`{storageDeviceSets: [{count: 2}]}`))
	require.True(t, slices.ContainsFunc(r.Findings, func(f finding.Finding) bool {
		return f.Severity == finding.Error && f.Daemon == daemon.OSD
	}), r.Findings)
}

func TestAnEditThatLeavesPinnedDaemonsBehindStrandsThem(t *testing.T) {
	const pinned = `monDataDirHostPath: /var/lib/rook, storageDeviceSets: [{portable: false}]`
	s := scene.New(`{`+pinned+`}`,
		append([]string{"d zone=z1 gen=new", "e zone=z2 gen=new", "f zone=z3 gen=new"}, threeZones...)...).Running("a",
		"b", "c")
	r := check(t, s.Edit(`{labelSelector: {matchLabels: {gen: new}}, `+pinned+`}`))
	f := about(t, r, daemon.Mon, finding.Error, finding.WouldStrand)
	require.Contains(t, f.Message, "mon-a, mon-b and mon-c")
	require.Equal(t, "spec.labelSelector.matchLabels[gen]", f.Field)
	require.Equal(t, "kubectl label --overwrite node a b c gen=new", f.Fix)
	require.Contains(t, about(t, r, daemon.OSD, finding.Error, finding.WouldStrand).Message, "osd-0, osd-1 and osd-2")
	require.Len(t, r.Findings, 2, "the mgrs and the MDS can move")
}

func TestAnNFSRolloutNeedsASecondNode(t *testing.T) {
	spec := func(level string) string {
		return `{nfs: {enable: true, logLevel: ` + level + `}, placement: {nfs: {nodeSelector: {nfs: "1"}}}}`
	}
	s := scene.New(spec("NIV_INFO"), "a zone=z1 nfs=1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
	require.Empty(t, check(t, s).Findings)
	require.Contains(t, about(t, check(t, s.Edit(spec("NIV_DEBUG"))), daemon.NFS, finding.Error,
		finding.WouldStrand).Message, "a (zone z1) has nfs-a already")
}

func TestTheArbiterIsConfinedToItsZone(t *testing.T) {
	s := scene.New(`{arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z3}, storageDeviceSets: [{replica: `+
		`4, portable: false}]}`,
		"a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2", "t zone=z3 -storage edge=1:NoSchedule")
	r := check(t, s)
	require.Contains(t, about(t, r, daemon.MonArbiter, finding.Error, finding.Unschedulable).Message,
		"Rook pins it to topology.kubernetes.io/zone=z3; t (zone z3) has taint edge=1")
	require.Len(t, r.Findings, 1)
}

func TestOtherPodsAreEvictedForCephUnlessTheyMatterAsMuch(t *testing.T) {
	s := scene.New(`{}`, threeZones...).Sized("16", "64Gi")
	s.Pods = []corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "hog"}, Spec: corev1.PodSpec{
		NodeName: "c",
		Containers: []corev1.Container{{
			Resources: corev1.ResourceRequirements{
				Limits: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("16")},
			},
		}},
	}}}
	about(t, check(t, s), daemon.Mon, finding.Warning, finding.WouldPreempt)
	s.Pods[0].Spec.PriorityClassName = "system-cluster-critical"
	about(t, check(t, s), daemon.Mon, finding.Warning, finding.WouldPreempt)
	s.Pods[0].Spec.PriorityClassName = "system-node-critical"
	about(t, check(t, s), daemon.Mon, finding.Error, finding.Unschedulable)
}

func TestANewOSDEvictsAnMDSThatCanGoElsewhere(t *testing.T) {
	s := scene.New(`{}`, append([]string{"d zone=z1"}, threeZones...)...).Sized("7", "64Gi").Running("a", "b", "c")
	s.Node("d").Status.Allocatable[corev1.ResourceCPU] = resource.MustParse("16")
	s.Edit(`{storageDeviceSets: [{count: 2}]}`)
	r := check(t, s)
	require.Contains(t, fmt.Sprint(r.Findings), "osd (device set data) can schedule 1 more pod only after")
	require.False(t, r.Findings.Has(finding.Error), r.Findings)
}

func TestAnAffinityToUnknownPodsIsNoError(t *testing.T) {
	s := scene.New(`{placement: {mgr: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: `+
		`topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}]}}}}`, threeZones...)
	s.AllPods = false
	about(t, check(t, s), daemon.Mgr, finding.Info, finding.NotChecked)
}

func TestTooManyPodsAreNotChecked(t *testing.T) {
	r := check(t, scene.New(`{storageDeviceSets: [{count: 100000}]}`, threeZones...))
	require.Contains(t, about(t, r, "", finding.Info, finding.NotChecked).Message, "300008 pods")
}

func TestANodesNameStaysOneWordOfACommand(t *testing.T) {
	s := scene.New(`{}`, threeZones...)
	node := s.Node("c")
	node.Name, node.Spec.Unschedulable = "c; rm -rf $HOME", true
	require.Equal(t, "kubectl uncordon 'c; rm -rf $HOME'",
		about(t, check(t, s), daemon.Mon, finding.Error, finding.Unschedulable).Fix)
}

func TestTheOrderOfTheInputDoesNotMatter(t *testing.T) {
	s := scene.New(`{nfs: {enable: true}}`, "a zone=z1", "a2 zone=z1", "b zone=z2", "c zone=z3").Sized("8", "32Gi")
	forwards := check(t, s)
	require.NotEmpty(t, forwards.Findings)
	slices.Reverse(s.Nodes.Items)
	require.Equal(t, forwards, check(t, s))
}

func BenchmarkCheck(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {500, 99}, {5000, 999}} {
		var nodes []string
		for i := range size[0] {
			nodes = append(nodes, fmt.Sprintf("n%d zone=z%d", i, i%3))
		}
		for _, state := range []string{"new", "running"} {
			s := scene.New(fmt.Sprintf(`{storageDeviceSets: [{count: %d, portable: false}]}`, size[1]/3),
				nodes...).Sized("32", "128Gi")
			if state == "running" {
				var names []string
				for _, node := range nodes {
					names = append(names, strings.Fields(node)[0])
				}
				s.Running(names...)
			}
			desiredState := s.Desired()
			b.Run(fmt.Sprintf("%d nodes, %d OSDs, %s", size[0], size[1], state), func(b *testing.B) {
				for b.Loop() {
					require.Empty(b, NewClusterModel(s.Snapshot, desiredState).Check().Findings)
				}
			})
		}
	}
}

func TestAnUnschedulableToolboxNamesItsOwnSelector(t *testing.T) {
	r := check(t, scene.New(`{enableCephTools: true, placement: {toolbox: {nodeSelector: {a: b}}}}`, threeZones...))
	f := about(t, r, daemon.Toolbox, finding.Error, finding.Unschedulable)
	require.Contains(t, f.Message, "its nodeSelector asks for a=b")
	require.Equal(t, "spec.placement.toolbox.nodeSelector", f.Field)
}

func TestRunningProvisionersAreNotInTheirOwnWay(t *testing.T) {
	s := scene.New(`{}`, threeZones...).Running("a", "b", "c")
	templates := NewClusterModel(s.Snapshot, s.Desired()).CSIPods()
	require.NotEmpty(t, templates)
	for _, template := range templates {
		for _, node := range []string{"a", "b"} {
			pod := template.Object(s.Clusters[0].GetNamespace(), template.Labels[rook.LabelApp]+"-"+node)
			pod.Spec.NodeName, pod.Status.Phase = node, corev1.PodRunning
			s.Pods = append(s.Pods, *pod)
		}
	}
	require.Empty(t, check(t, s).Findings)
	require.Equal(t, []string{"a", "b", "c"}, NewClusterModel(s.Snapshot, s.Desired()).Eligible(templates[0]))
}
