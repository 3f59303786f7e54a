package desired

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func sizes(r corev1.ResourceRequirements) string {
	return r.Requests.Cpu().String() + "/" + r.Requests.Memory().String() + " " + r.Limits.Cpu().String() + "/" +
		r.Limits.Memory().String()
}

func TestResources(t *testing.T) {
	for spec, want := range map[string]struct{ mon, mgr, osd, mds string }{
		`{}`:                             {"1/2Gi 1/2Gi", "1/1536Mi 2/3Gi", "2/5Gi 2/5Gi", "2/6Gi 2/6Gi"},
		`{resourceProfile: Lean}`:        {"500m/1Gi 500m/1Gi", "500m/1Gi 1/2Gi", "1500m/3Gi 1500m/3Gi", "1/2Gi 1/2Gi"},
		`{resourceProfile: performance}`: {"1500m/3Gi 1500m/3Gi", "1500m/2Gi 3/4Gi", "4/8Gi 4/8Gi", "3/8Gi 3/8Gi"},
		`{resources: {mon: {}, mgr: {requests: {cpu: 8}}, osd: {limits: {memory: 9Gi}},
		  mds: {requests: {memory: 1Gi}, limits: {memory: 2Gi}}},
		  storageDeviceSets: [{resources: {requests: {cpu: 3}}}]}`: {
			"0/0 0/0", "8/1536Mi 0/3Gi", "3/0 0/9Gi", "2/1Gi 2/2Gi",
		},
	} {
		resources := rendered(t, spec).Resources
		cluster := resources.Cluster().Spec
		require.Equal(t, want.mon, sizes(cluster.Resources["mon"]), spec)
		require.Equal(t, want.mgr, sizes(cluster.Resources["mgr"]), spec)
		require.Equal(t, want.osd, sizes(cluster.Storage.StorageClassDeviceSets[0].Resources), spec)
		require.Equal(t, want.mds, sizes(rook.Of[*cephv1.CephFilesystem](resources)[0].Spec.MetadataServer.Resources),
			spec)
	}
}

func TestDeviceSets(t *testing.T) {
	const claim = `{spec: {storageClassName: nvme, resources: {requests: {storage: 8Gi}}}}`
	state := rendered(t, `{encryption: {enable: true}, storageDeviceSets: [{replica: null, count: 7, encrypted: false},
	  {name: bulk, replica: 1, deviceClass: hdd, deviceType: HDD, initialWeight: 2TiB, metadataPVCTemplate: `+claim+
		`, walPVCTemplate: `+claim+`}]}`)
	require.Contains(t, only(t, state, finding.CountRoundedDown).Message, "6 OSDs")
	sets := state.Resources.Cluster().Spec.Storage.StorageClassDeviceSets
	require.Len(t, sets, 4)

	data, bulk := sets[2], sets[3]
	groups := rook.OSDGroups(state.Resources.Cluster())
	require.Equal(t, []any{"data-2", 2, "ssd", true, false}, []any{
		data.Name, data.Count, groups[2].DeviceClass, data.TuneFastDeviceClass, data.Encrypted,
	})
	require.Equal(t, []any{"bulk-0", 1, "hdd", true, true}, []any{
		bulk.Name, bulk.Count, groups[3].DeviceClass, bulk.TuneSlowDeviceClass, bulk.Encrypted,
	})
	require.Equal(t, []string{"data", "metadata", "wal"}, claimNames(groups[3]))
	last := bulk.VolumeClaimTemplates[2]
	require.Equal(t, "2", last.Annotations["crushInitialWeight"], "Rook reads the weight from the last template")
	require.Equal(t, corev1.PersistentVolumeBlock, *last.Spec.VolumeMode)
}

func TestMonStorage(t *testing.T) {
	mon := func(spec string) cephv1.ClusterSpec { return rendered(t, spec).Resources.Cluster().Spec }
	claim := mon(`{}`).Mon.VolumeClaimTemplate.Spec
	require.Equal(t, "block 50Gi", *claim.StorageClassName+" "+claim.Resources.Requests.Storage().String())
	require.Equal(t, "fast",
		*mon(`{monPVCTemplate: {spec: {storageClassName: fast}}}`).Mon.VolumeClaimTemplate.Spec.StorageClassName)

	onHost := mon(`{monDataDirHostPath: /srv/rook}`)
	require.Nil(t, onHost.Mon.VolumeClaimTemplate)
	require.Equal(t, "/srv/rook", onHost.DataDirHostPath)
}

func TestNothingDestructiveIsHandedOver(t *testing.T) {
	resources := rendered(t, `{nfs: {enable: true}, managedResources: {cephCluster: {
	  cleanupPolicy: {confirmation: yes-really-destroy-data, allowUninstallWithVolumes: true}}}}`).Resources
	cluster := resources.Cluster().Spec
	require.Zero(t, cluster.CleanupPolicy)
	require.Zero(t, cluster.Storage.Migration)
	require.False(t, cluster.SkipUpgradeChecks || cluster.ContinueUpgradeAfterChecksEvenIfNotHealthy ||
		cluster.RemoveOSDsIfOutAndSafeToRemove)
	filesystem := rook.Of[*cephv1.CephFilesystem](resources)[0].Spec
	require.True(t, filesystem.PreserveFilesystemOnDelete && filesystem.PreservePoolsOnDelete &&
		rook.Of[*cephv1.CephObjectStore](resources)[0].Spec.PreservePoolsOnDelete)
	for _, object := range resources {
		require.Empty(t, object.GetOwnerReferences(), rook.Describe(object))
	}
}

func TestSpecsThatCannotWorkAreErrors(t *testing.T) {
	for _, c := range []struct{ spec, field string }{
		{`{storageDeviceSets: []}`, "spec.storageDeviceSets"},
		{`{externalStorage: {enable: true}}`, "spec.externalStorage.enable"},
		{`{storageDeviceSets: [{replica: null}]}`, "spec.storageDeviceSets[0].count"},
		{`{storageDeviceSets: [{}, {}]}`, "spec.storageDeviceSets[1].name"},
		{
			`{storageDeviceSets: [{name: a23456789-123456789-123456789-123456789-123}]}`,
			"spec.storageDeviceSets[0].name",
		},
		{
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {accessModes: [RWO]}}}]}`,
			"spec.storageDeviceSets[0].dataPVCTemplate.spec.accessModes[0]",
		},
		{`{resources: {osd: {requests: {memory: 512m}}}}`, "spec.resources.osd.requests.memory"},
		{`{storageDeviceSets: [{name: Data}]}`, "spec.storageDeviceSets[0].name"},
		{`{storageDeviceSets: [{replica: 2000000000}]}`, "spec.storageDeviceSets"},
		{
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {volumeMode: Filesystem}}}]}`,
			"spec.storageDeviceSets[0].dataPVCTemplate.spec.volumeMode",
		},
		{
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: null}}}}]}`,
			"spec.storageDeviceSets[0].dataPVCTemplate.spec.resources.requests.storage",
		},
		{`{resources: {mon: {requests: {cpu: 2}, limits: {cpu: 1}}}}`, "spec.resources.mon.requests.cpu"},
		{`{resources: {mon: {requests: {mem: 1Gi}}}}`, "spec.resources.mon.requests.mem"},
	} {
		state := run(c.spec, fixture.ThreeZones())
		require.Nil(t, state.Resources, c.spec)
		require.Len(t, state.Findings, 1, c.spec)
		require.Equal(t, c.field, state.Findings[0].Field)
	}
}

func TestTheLongestNameThatRookCanUse(t *testing.T) {
	for name, fits := range map[string]bool{
		"a23456789-123456789-1234": true, "a23456789-123456789-12345": false, "a.b": false,
	} {
		cluster := fixture.Cluster(`{}`)
		cluster.SetName(name)
		require.Equal(t, fits,
			Compute(snapshot.Snapshot{Nodes: nodeindex.List{Items: fixture.ThreeZones()}}, cluster,
				Options{}).Resources != nil, name)
	}
}
