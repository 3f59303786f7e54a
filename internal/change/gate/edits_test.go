package gate_test

import (
	"slices"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
)

func TestAHarmfulEditIsHeldWholeUntilItsPlanIsApproved(t *testing.T) {
	const six, twoSets = `storageDeviceSets: [{count: 2}]`, `storageDeviceSets: [{}, {name: more}]`
	for name, c := range map[string]struct {
		before, after string
		reason        finding.Reason
		field, says   string
	}{
		"pinned daemons": {
			pinned, pinned + `, labelSelector: {matchLabels: {gen: new}}`, finding.WouldStrand, "spec.labelSelector",
			"mon-a, mon-b and mon-c",
		},
		"too large to fit": {
			six, six + `, resources: {mds: {requests: {cpu: 99}}}`, finding.WouldStrand, "spec.resources.mds",
			"mds-a and mds-b",
		},
		"failure domain": {
			six, six + `, failureDomain: host`, finding.DataWillMove, "spec.failureDomain",
			"from zone to host",
		},
		"device class": {
			six, `storageDeviceSets: [{count: 2, deviceClass: hdd}]`, finding.DataWillMove,
			"spec.storageDeviceSets[0].deviceClass", "have the device class ssd",
		},
		"encryption": {
			six, six + `, encryption: {clusterWide: true}`, finding.OSDsRebuilt, "spec.encryption.clusterWide",
			"destroy and rebuild",
		},
		"count": {
			six, `storageDeviceSets: [{count: 1}]`, finding.DeviceSetInUse, "spec.storageDeviceSets[0].count",
			"6 OSDs run in the device set data, and the spec asks for 3",
		},
		"replica": {
			six, `storageDeviceSets: [{count: 3, replica: 2}]`, finding.DeviceSetInUse,
			"spec.storageDeviceSets[0].count", "the spec asks for 4",
		},
		"rename": {
			six, `storageDeviceSets: [{count: 2, name: other}]`, finding.DeviceSetInUse, "spec.storageDeviceSets",
			"the spec asks for 0",
		},
		"first set gone": {
			twoSets, `storageDeviceSets: [{name: more}]`, finding.DeviceSetInUse, "spec.storageDeviceSets",
			"device set data, and the spec asks for 0",
		},
		"size": {
			six, `storageDeviceSets: [{count: 2, dataPVCTemplate: {spec: {resources: {requests: {storage: 1Gi}}}}}]`,
			finding.DeviceSetInUse,
			"spec.storageDeviceSets[0].dataPVCTemplate.spec.resources", "PVCs of 512Gi, and the spec asks for 1Gi",
		},
		"NFS off": {six + `, nfs: {enable: true}`, six, finding.ServiceInUse, "spec.nfs.enable", "deletes the CephNFS"},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t, "{"+c.before+"}")
			w.Sized("32", "128Gi")
			if name == "encryption" {
				w.Daemons = nil // with OSDs it takes more than an approval
			}
			hold := w.held(w.edit("{" + c.after + ", " + mgrToleration + "}"))
			require.Equal(t, c.reason, hold.Reason())
			require.Subset(t, hold.Fields, []string{c.field, "spec.placement.mgr.tolerations"})
			require.Contains(t, hold.Status().Message, c.says)
			w.requireRuns("{"+c.before+"}", desired.Options{})

			w.annotations[ocsv1.AnnotationApprove] = "p000000000000"
			require.Contains(t, message(t, w.reconcile(), finding.ApprovalMismatch), hold.Plan)
			require.Empty(t, w.approve(hold).Holds)
			w.requireRuns("{"+c.after+", "+mgrToleration+"}", desired.Options{})
			require.Empty(t, w.reconcile().Holds)
			require.Empty(t, w.ceph().Spec.Storage.Migration.Confirmation)
		})
	}
}

func TestSafeEditsGoThroughAtOnce(t *testing.T) {
	for _, spec := range []string{
		`{` + mgrToleration + `}`, `{storageDeviceSets: [{count: 2}, {name: more, encrypted: true}]}`,
		`{nfs: {enable: true}}`, `{resourceProfile: lean}`,
		`{labelSelector: {matchLabels: {gen: new}}}`, `{storageDeviceSets: [{name: more}, {}]}`,
	} {
		w := running(t, `{}`)
		require.Empty(t, w.edit(spec).Holds, spec)
		w.requireRuns(spec, desired.Options{})
	}
}

func TestAnApprovalReleasesOnePlanOnce(t *testing.T) {
	const two, one = `{storageDeviceSets: [{count: 2}]}`, `{storageDeviceSets: [{count: 1}]}`
	w := running(t, two)
	first := w.held(w.edit(one))
	w.annotations[ocsv1.AnnotationApprove] = first.Plan
	require.NotEqual(t, first.Plan, w.held(w.edit(`{storageDeviceSets: [{count: 1}], failureDomain: host}`)).Plan)

	require.Empty(t, w.edit(one).Holds)
	require.Contains(t, message(t, w.reconcile(), finding.LeftInPlace),
		"6 OSDs run in data-0, data-1 and data-2, and the device set now asks for 3")
	require.Empty(t, w.edit(two).Holds)
	require.NotEqual(t, first.Plan, w.held(w.edit(one)).Plan, "the annotation is still there")
}

func TestAnUnusedApprovalDoesNotOutlastAnotherEdit(t *testing.T) {
	w := running(t, `{}`)
	abandoned := w.held(w.edit(`{failureDomain: host}`))
	w.edit(`{}`)
	w.approve(abandoned)
	require.Empty(t, w.edit(`{`+mgrToleration+`}`).Approved)
	w.edit(`{}`)
	w.held(w.edit(`{failureDomain: host}`))
}

func TestAnApprovalCanComeWithItsEdit(t *testing.T) {
	const edit = `{failureDomain: host, ` + mgrToleration + `}`
	w := running(t, `{}`)
	w.Edit(edit)
	require.Contains(t, message(t, w.approve(w.decide().Holds[0]), finding.DataWillMove), "Approved as plan")
	w.requireRuns(edit, desired.Options{})
}

func TestAnApprovalDoesNotCoverHarmThatCameLater(t *testing.T) {
	w := running(t, `{rollout: {strategy: Manual}}`)
	hold := w.held(w.edit(`{rollout: {strategy: Manual}, placement: {osd: {nodeSelector: {gen: new}}}}`))
	require.Equal(t, finding.ApprovalRequired, hold.Reason())
	w.Node("f").Spec.Taints = []corev1.Taint{{Key: "gpu", Effect: corev1.TaintEffectNoSchedule}}
	require.Equal(t, finding.WouldStrand, w.held(w.approve(hold)).Reason())
}

func TestAWriteThatIsCutShortIsFinishedWithoutAnotherApproval(t *testing.T) {
	w := running(t, `{nfs: {enable: true}}`)
	w.annotations[ocsv1.AnnotationApprove] = w.held(w.edit(`{failureDomain: host}`)).Plan
	for written := range 6 {
		d := w.decide()
		require.Empty(t, d.Holds)
		require.Len(t, rook.Of[*cephv1.CephNFS](d.Remove), 1)
		w.write(d, d.Accepted.Resources[written])
		delete(w.annotations, ocsv1.AnnotationApprove)
	}
	w.requireRuns(`{failureDomain: host}`, desired.Options{})
	w.reconcile()
	require.Empty(t, rook.Of[*cephv1.CephNFS](w.Rook))
	require.Len(t, rook.Of[*cephv1.CephBlockPool](w.Rook), 3, "the pool with the exports stays")
}

func TestNoPartOfAHeldEditLands(t *testing.T) {
	for _, edit := range []string{
		`{encryption: {clusterWide: true}, storageDeviceSets: [{count: 2}, {name: more}]}`,
		`{failureDomain: host, storageDeviceSets: [{count: 2}, {name: more}]}`,
		`{` + blockPool(`{replicated: {size: 2}, parameters: {min_size: "1"}}`) + `}`,
	} {
		w := running(t, `{}`)
		before := w.specs()
		w.held(w.edit(edit))
		require.Equal(t, before, w.specs(), edit)
	}
}

func TestASetThatIsPutBackIsComparedWithItsOSDs(t *testing.T) {
	w := running(t, `{storageDeviceSets: [{}, {name: more}]}`)
	for i := range w.Daemons {
		w.Daemons[i].Labels[rook.LabelEncrypted] = "false"
	}
	w.approve(w.held(w.edit(`{}`)))
	require.Contains(t, message(t, w.reconcile(), finding.DeviceSetInUse), "OSDs still run in more-0")
	for _, other := range []string{"encrypted: true", "deviceClass: hdd", "portable: false"} {
		w.held(w.edit(`{storageDeviceSets: [{}, {name: more, ` + other + `}]}`))
	}
	require.Empty(t, w.edit(`{storageDeviceSets: [{}, {name: more}]}`).Holds)

	w.approve(w.held(w.edit(`{storageDeviceSets: [{}, {name: more, deviceClass: hdd}]}`)))
	require.Empty(t, w.edit(`{storageDeviceSets: [{}, {name: more}]}`).Holds, "going back to what the OSDs are")
}

func TestAStrandingEditStaysHeldWhileTheNodeIsGone(t *testing.T) {
	w := running(t, `{`+pinned+`}`)
	for _, name := range []string{"a", "b"} {
		w.Node(name).Labels["gen"] = "new"
	}
	const edit = pinned + `, labelSelector: {matchLabels: {gen: new}}`
	w.held(w.edit(`{` + edit + `}`))
	w.Nodes = nodeindex.List{Items: slices.Delete(w.Nodes.Items, 2, 3)}
	require.Contains(t, w.held(w.reconcile()).Status().Message, "while mon-c")
	require.Equal(t, finding.WouldStrand, w.held(w.edit(`{`+edit+`, `+mgrToleration+`}`)).Reason())
	require.Empty(t, w.edit(`{`+pinned+`, placement: {all: {tolerations: [{key: extra, operator: Exists}]}}}`).Holds)
}

func TestACephThatRookHasNotCalledReadyIsGuardedOnceItHasAnOSD(t *testing.T) {
	w := running(t, `{`+pinned+`}`)
	w.ceph().Status.Phase = cephv1.ConditionProgressing
	w.Edit(`{` + pinned + `, labelSelector: {matchLabels: {gen: new}}}`)
	require.Equal(t, finding.WouldStrand, w.decide().Holds[0].Reason())
}

func TestAHeldFailureDomainLabelsNoNode(t *testing.T) {
	w := running(t, `{}`)
	w.Daemons = nil
	w.held(w.edit(`{failureDomain: rack}`))
	require.NotContains(t, w.Node("a").Labels, rook.LabelRack)
}

func TestRooksConfirmationNeedsBothTheUsersWordsAndAnApproval(t *testing.T) {
	w := running(t, `{}`)
	for i := range w.Daemons {
		w.Daemons[i].Labels[rook.LabelEncrypted] = "false"
	}
	refused := w.held(w.edit(`{encryption: {clusterWide: true}}`))
	require.Empty(t, refused.Plan)
	require.Contains(t, w.held(w.approve(refused)).Status().Message, "set spec.encryption.confirmMigration")
	hold := w.held(w.edit(`{encryption: {clusterWide: true, confirmMigration: yes-really-migrate-osds}}`))
	require.Empty(t, w.ceph().Spec.Storage.Migration.Confirmation)
	w.approve(hold)
	require.Equal(t, "yes-really-migrate-osds", w.ceph().Spec.Storage.Migration.Confirmation)

	for i := range w.Daemons {
		w.Daemons[i].Labels[rook.LabelEncrypted] = "true"
	}
	require.Empty(
		t, w.held(w.edit(`{encryption: {clusterWide: true, confirmMigration: yes-really-migrate-osds}, `+
			`storageDeviceSets: [{name: other}]}`)).Plan,
	)
}

func TestTroubleInTheClusterNeitherHoldsASafeEditNorReleasesAHarmfulOne(t *testing.T) {
	const everywhere = `placement: {all: {tolerations: [{key: extra, operator: Exists}]}}`
	const notOnC = `placement: {mon: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
	  {nodeSelectorTerms: [
	  {matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [c]}]}]}}}}`
	for name, trouble := range map[string]func(*world){
		"drained": func(w *world) {
			w.Node("c").Spec.Unschedulable = true
			w.Pod("mon-c").Spec.NodeName, w.Pod("osd-2").Spec.NodeName = "", ""
		},
		"fenced": func(w *world) {
			w.Node("c").Spec.Taints = []corev1.Taint{{Key: "example.com/fence", Effect: corev1.TaintEffectNoExecute}}
			w.Pod("mon-c").Spec.NodeName, w.Pod("osd-2").Spec.NodeName = "", ""
		},
		"unreachable": func(w *world) {
			w.Node("c").Spec.Taints = []corev1.Taint{{
				Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule,
			}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t, `{`+pinned+`}`)
			trouble(w)
			require.Contains(t, w.held(w.edit(`{`+pinned+`, `+notOnC+`}`)).Status().Message, "mon-c")
			require.Empty(t, w.edit(`{`+pinned+`, `+everywhere+`}`).Holds)
		})
	}
}

func TestFixingTheCauseReleasesAStrandingEdit(t *testing.T) {
	w := running(t, `{`+pinned+`}`)
	w.held(w.edit(`{` + pinned + `, labelSelector: {matchLabels: {gen: new}}}`))
	for _, name := range []string{"a", "b", "c"} {
		w.Node(name).Labels["gen"] = "new"
	}
	require.Empty(t, w.reconcile().Holds)
}

func TestManualHoldsEveryEditThatChangesAResource(t *testing.T) {
	const manual = `rollout: {strategy: Manual}`
	w := running(t, `{`+manual+`}`)
	require.Empty(t, w.edit(`{`+manual+`, version: idle}`).Holds)
	hold := w.held(w.edit(`{` + manual + `, version: idle, ` + mgrToleration + `}`))
	require.Equal(t, []string{"spec.placement.mgr.tolerations"}, hold.Fields)
	require.Contains(t, hold.Restarts, "2 mgr")
	w.requireRuns(`{}`, desired.Options{})
	require.Empty(t, w.edit(`{`+mgrToleration+`}`).Holds, "Automatic again")
}

func TestAPausedClusterGetsNoWrite(t *testing.T) {
	for _, value := range []string{"true", "True", "yes", ""} {
		w := running(t, `{}`)
		w.annotations[ocsv1.AnnotationPaused] = value
		w.Edit(`{` + mgrToleration + `}`)
		w.options.CephImage = "ceph:v20.2.9"
		d := w.reconcile()
		require.Nil(t, d.Accepted.Resources)
		require.Len(t, d.Holds, 2)
		require.Equal(t, []finding.Reason{finding.Paused, finding.Paused},
			[]finding.Reason{d.Holds[0].Reason(), d.Holds[1].Reason()})
	}
}

func TestAManualEditIsRevertedWhileAnotherChangeIsHeld(t *testing.T) {
	w := running(t, `{storageDeviceSets: [{count: 2}]}`)
	before := w.specs()
	hold := w.held(w.edit(`{}`))
	w.ceph().Spec.Storage.StorageClassDeviceSets[0].Count = 1
	w.ceph().Spec.SkipUpgradeChecks = true
	require.Equal(t, hold.Plan, w.reconcile().Holds[0].Plan)
	require.Equal(t, before, w.specs())
}
