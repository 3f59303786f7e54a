package gate_test

import (
	"maps"
	"slices"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func blockPool(settings string) string {
	return `managedResources: {cephBlockPools: {poolSpec: ` + settings + `}}`
}

func TestHarmfulSettingsAreHeldUntilApproved(t *testing.T) {
	for _, c := range []struct {
		from, to string
		reason   finding.Reason
	}{
		{`mirroring: {enabled: true}`, `mirroring: {}`, finding.ServiceInUse},
		{`version: a`, blockPool(`{replicated: {size: 2}}`), finding.DataWillMove},
		{`version: a`, blockPool(`{failureDomain: host}`), finding.DataWillMove},
		{`version: a`, blockPool(`{parameters: {crush_rule: other}}`), finding.DataWillMove},
		{`managedResources: {cephFilesystems: {additionalDataPools: [{name: more}]}}`, `version: a`, finding.ServiceInUse},
		{`mirroring: {enabled: true}, managedResources: {cephRBDMirror: {reconcileStrategy: init}}`, `managedResources: {cephRBDMirror: {reconcileStrategy: init}}`, finding.ServiceInUse},
		{`version: a`, `managedResources: {cephObjectStores: {gatewayPort: 8080}}`, finding.ClientsCutOff},
		{`version: a`, `managedResources: {cephCluster: {fullRatio: 0.8}}`, finding.WritesWouldStop},
		{`encryption: {clusterWide: true}`, `encryption: {clusterWide: true, kms: {enable: true}}, storageDeviceSets: [{count: 2}]`, finding.KeysUnreachable},
		{`version: a`, `network: {ipFamily: IPv6}`, finding.ClientsCutOff},
		{`version: a`, `network: {connections: {encryption: {enabled: true}}}`, finding.ClientsCutOff},
		{`version: a`, `managedResources: {cephCluster: {cleanupPolicy: {wipeDevicesFromOtherClusters: true}}}`, finding.SafetyCheckOff},
		{`encryption: {clusterWide: true}`, `encryption: {clusterWide: true, kms: {enable: true}}`, finding.KeysUnreachable},
	} {
		t.Run(c.to, func(t *testing.T) {
			w := running(t, `{`+c.from+`}`)
			w.KMS = map[string]map[string]string{fixture.Namespace: {"VAULT_ADDR": "https://vault.test"}}
			hold := w.held(w.edit(`{` + c.to + `, ` + mgrToleration + `}`))
			require.Equal(t, c.reason, hold.Reason())
			w.requireRuns(`{`+c.from+`, `+mgrToleration+`}`, pipeline.Options{})

			require.Empty(t, w.approve(hold).Holds)
			require.Equal(t, specsOf(w.Outcome().Children), w.specs())
		})
	}
}

func TestAPoolCannotBeRecodedEvenWithApproval(t *testing.T) {
	w := running(t, `{}`)
	before := w.specs()
	hold := w.held(w.edit(`{` + blockPool(`{erasureCoded: {dataChunks: 2, codingChunks: 1}}`) + `}`))
	require.Equal(t, finding.PoolCodingFixed, hold.Reason())
	require.Empty(t, hold.Plan)
	require.Equal(t, before, w.specs())
}

func TestAnotherKMSInTheConfigMapIsHeld(t *testing.T) {
	w := running(t, `{encryption: {clusterWide: true}}`)
	w.KMS = map[string]map[string]string{fixture.Namespace: {"VAULT_ADDR": "https://vault.test"}}
	w.approve(w.held(w.edit(`{encryption: {clusterWide: true, kms: {enable: true}}}`)))
	w.KMS[fixture.Namespace] = map[string]string{"VAULT_ADDR": "https://other.test"}
	require.Equal(t, finding.KeysUnreachable, w.held(w.pass()).Reason())
	require.Equal(t, "https://vault.test", w.ceph().Spec.Security.KeyManagementService.ConnectionDetails["VAULT_ADDR"])
}

func TestTakingThePluginOffANodeIsHeldOnceThereAreVolumes(t *testing.T) {
	const tolerant = `{placement: {csi-plugin: {tolerations: [{key: gpu, operator: Exists}]}}}`
	w := running(t, tolerant)
	w.Nodes = append(w.Nodes, fixture.Nodes("g -storage gpu=yes:NoSchedule")...)
	require.Empty(t, w.edit(`{}`).Holds)
	require.Empty(t, w.edit(tolerant).Holds)

	w.Volumes = append(w.Volumes, corev1.PersistentVolume{Spec: corev1.PersistentVolumeSpec{PersistentVolumeSource: corev1.PersistentVolumeSource{
		CSI: &corev1.CSIPersistentVolumeSource{Driver: fixture.Namespace + ".rbd.csi.ceph.com"},
	}}})
	require.Contains(t, w.held(w.edit(`{}`)).Status().Message, "takes the CSI node plugin off g")
}

func TestWhatHoldsNoDataGoesWithoutApproval(t *testing.T) {
	w := running(t, `{enableCephTools: true, managedResources: {cephBlockPools: {virtualizationStorageClassName: vms}}}`)
	d := w.edit(`{}`)
	require.Empty(t, d.Holds)
	require.ElementsMatch(t, []string{"Deployment rook-ceph-tools", "StorageClass vms"}, slices.Collect(maps.Keys(specsOf(d.Remove))))
}

// fromEarlierRoost leaves only the kinds of children that it made, and its kind of record.
func (w *world) fromEarlierRoost() {
	record := gate.ReadRecord(w.ceph().Annotations)
	for _, child := range w.Outcome().Live {
		switch rook.Typed(child).(type) {
		case *cephv1.CephCluster, *cephv1.CephBlockPool, *cephv1.CephFilesystem:
		default:
			w.Drop(child)
			delete(record.Children, rook.Describe(child))
		}
	}
	w.Pods = slices.DeleteFunc(w.Pods, func(pod corev1.Pod) bool { return pod.Labels[rook.LabelApp] == rook.App(daemon.RGW) })
	record.Services = false
	w.ceph().Annotations[gate.AnnotationGranted] = record.String()
}

func TestAnUpgradeAddsChildrenOnlyInItsTurnAndIfTheyFit(t *testing.T) {
	w := running(t, `{}`)
	w.fromEarlierRoost()
	w.turn.Ahead = another
	require.Equal(t, ocsv1.SourceOperator, w.held(w.pass()).Source)
	w.held(w.edit(`{` + mgrToleration + `}`))
	require.Len(t, w.specs(), 4)

	w.turn.Ahead = nil
	require.Equal(t, finding.Unschedulable, w.held(w.edit(`{placement: {rgw: {nodeSelector: {no-node-has: this}}}}`)).Reason())
	require.True(t, w.edit(`{}`).StartsTurn)
	require.Equal(t, specsOf(w.Outcome().Children), w.specs())

	// From then on, what an API or a free name makes possible comes at once.
	w.turn.Ahead, w.APIs = another, map[pipeline.API]bool{pipeline.APISnapshotClass: false}
	w.Drop(rook.Children(w.Others)...)
	w.pass()
	w.APIs = nil
	require.Empty(t, w.pass().Holds)
	require.Contains(t, w.specs(), "VolumeSnapshotClass storage-rbdplugin-snapclass")
}

func TestAnUpgradeDoesNotMoveCephForAFieldThatHadNoEffect(t *testing.T) {
	w := running(t, `{}`)
	w.fromEarlierRoost()
	record := gate.ReadRecord(w.ceph().Annotations)
	record.Spec = gate.Pack(w.Edit(`{network: {provider: host}}`).Clusters[0].Object["spec"])
	w.ceph().Annotations[gate.AnnotationGranted] = record.String()
	require.Equal(t, finding.ClientsCutOff, w.held(w.pass()).Reason())
}
