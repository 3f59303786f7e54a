package gate_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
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
		{
			`managedResources: {cephFilesystems: {additionalDataPools: [{name: more}]}}`, `version: a`,
			finding.ServiceInUse,
		},
		{
			`mirroring: {enabled: true}, managedResources: {cephRBDMirror: {reconcileStrategy: init}}`,
			`managedResources: {cephRBDMirror: {reconcileStrategy: init}}`, finding.ServiceInUse,
		},
		{`version: a`, `managedResources: {cephObjectStores: {gatewayPort: 8080}}`, finding.ClientsCutOff},
		{`version: a`, `managedResources: {cephCluster: {fullRatio: 0.8}}`, finding.WritesWouldStop},
		{
			`encryption: {clusterWide: true}`,
			`encryption: {clusterWide: true, kms: {enable: true}}, storageDeviceSets: [{count: 2}]`,
			finding.KeysUnreachable,
		},
		{`version: a`, `network: {ipFamily: IPv6}`, finding.ClientsCutOff},
		{`version: a`, `network: {connections: {encryption: {enabled: true}}}`, finding.ClientsCutOff},
		{
			`version: a`, `managedResources: {cephCluster: {cleanupPolicy: {wipeDevicesFromOtherClusters: true}}}`,
			finding.SafetyCheckOff,
		},
		{
			`encryption: {clusterWide: true}`, `encryption: {clusterWide: true, kms: {enable: true}}`,
			finding.KeysUnreachable,
		},
	} {
		t.Run(c.to, func(t *testing.T) {
			w := running(t, `{`+c.from+`}`)
			w.KMS = map[string]map[string]string{fixture.Namespace: {"VAULT_ADDR": "https://vault.test"}}
			hold := w.held(w.edit(`{` + c.to + `, ` + mgrToleration + `}`))
			require.Equal(t, c.reason, hold.Reason())
			w.requireRuns(`{`+c.from+`}`, desired.Options{})

			require.Empty(t, w.approve(hold).Holds)
			require.Equal(t, specsOf(w.Desired().Resources), w.specs())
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
	require.Equal(t, finding.KeysUnreachable, w.held(w.reconcile()).Reason())
	require.Equal(t, "https://vault.test", w.ceph().Spec.Security.KeyManagementService.ConnectionDetails["VAULT_ADDR"])
}

func TestTakingThePluginOffANodeIsHeldOnceThereAreVolumes(t *testing.T) {
	const tolerant = `{placement: {csi-plugin: {tolerations: [{key: gpu, operator: Exists}]}}}`
	w := running(t, tolerant)
	w.Nodes = nodeindex.List{Items: append(w.Nodes.Items, fixture.Nodes("g -storage gpu=yes:NoSchedule")...)}
	require.Empty(t, w.edit(`{}`).Holds)
	require.Empty(t, w.edit(tolerant).Holds)

	w.Volumes = append(w.Volumes, corev1.PersistentVolume{
		Spec: corev1.PersistentVolumeSpec{PersistentVolumeSource: corev1.PersistentVolumeSource{
			CSI: &corev1.CSIPersistentVolumeSource{Driver: fixture.Namespace + ".rbd.csi.ceph.com"},
		}},
	})
	require.Contains(t, w.held(w.edit(`{}`)).Status().Message, "removes the CSI node plugin from g")
}

func TestWhatHoldsNoDataGoesWithoutApproval(t *testing.T) {
	w := running(t, `{enableCephTools: true, managedResources: {cephBlockPools: {virtualizationStorageClassName: `+
		`vms}}}`)
	d := w.edit(`{}`)
	require.Empty(t, d.Holds)
	require.ElementsMatch(t, []string{"Deployment rook-ceph-tools", "StorageClass vms"},
		slices.Collect(maps.Keys(specsOf(d.Remove))))
}

// withoutObjectStore leaves the cluster as an operator would that rendered no object store for its spec.
func (w *world) withoutObjectStore() {
	accepted := w.record()
	accepted.Resources = slices.DeleteFunc(accepted.Resources, func(r record.Resource) bool {
		return strings.HasPrefix(r.Kind, "CephObjectStore")
	})
	for _, object := range w.Desired().Live {
		if part := children.PartOf(object); part == catalog.PartObjectStore || part == catalog.PartObjectUsers {
			w.Drop(object)
			delete(accepted.Hashes, rook.Describe(object))
		}
	}
	w.Pods = slices.DeleteFunc(w.Pods, func(pod corev1.Pod) bool {
		return pod.Labels[rook.LabelApp] == rook.App(daemon.RGW)
	})
	w.PutRecord(fixture.Namespace, accepted)
}

func TestAnUpgradeAddsAServiceOnlyInARolloutAndIfItFits(t *testing.T) {
	w := running(t, `{}`)
	w.withoutObjectStore()
	w.rollout.LockHolder = another
	require.Equal(t, ocsv1.SourceOperator, w.held(w.reconcile()).Source)
	w.held(w.edit(`{` + mgrToleration + `}`))
	require.Empty(t, rook.Of[*cephv1.CephObjectStore](w.Rook))

	w.rollout.LockHolder = nil
	require.Equal(t, finding.Unschedulable,
		w.held(w.edit(`{placement: {rgw: {nodeSelector: {no-node-has: this}}}}`)).Reason())
	require.True(t, w.edit(`{}`).AcquiresLock)
	require.Equal(t, specsOf(w.Desired().Resources), w.specs())

	// What an API or a free name makes possible comes at once.
	w.rollout.LockHolder = another
	w.APIs = map[children.API]bool{children.APISnapshotClass: false}
	w.Drop(rook.Resources(w.Others)...)
	w.reconcile()
	w.APIs = nil
	require.Empty(t, w.reconcile().Holds)
	require.Contains(t, w.specs(), "VolumeSnapshotClass storage-rbdplugin-snapclass")
}

func TestAnUpgradeDoesNotMoveCephForAFieldThatHadNoEffect(t *testing.T) {
	w := running(t, `{}`)
	accepted := w.record()
	accepted.Hashes, accepted.Spec = nil, desired.SpecOf(w.Edit(`{network: {provider: host}}`).Clusters[0])
	w.PutRecord(fixture.Namespace, accepted)
	require.Equal(t, finding.ClientsCutOff, w.held(w.reconcile()).Reason())
}
