package checks_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/checks"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/scene"
)

func newCluster(spec string) desired.State {
	s := scene.New(spec, "a zone=z1", "b zone=z2", "c zone=z3")
	for name, address := range map[string]string{"a": "192.0.2.1", "b": "192.0.2.2", "c": "192.0.2.3"} {
		s.Node(name).Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address}}
	}
	return s.Desired()
}

func options(settings string) string {
	return `managedResources: {cephCluster: {cephConfig: {global: {` + settings + `}}}}`
}

func pool(settings string) string {
	return `managedResources: {cephBlockPools: {poolSpec: {` + settings + `}}}`
}

func TestWhatCanNeverWorkIsAnErrorOnANewCluster(t *testing.T) {
	const config, block = "spec.managedResources.cephCluster.cephConfig.global.", "spec.managedResources.cephBlockPools"
	for _, c := range []struct {
		spec   string
		reason finding.Reason
		field  string
	}{
		{`resources: {mgr: {limits: {memory: 8}}}`, finding.LimitTooLow, "spec.resources.mgr.limits.memory"},
		{`resources: {osd: {limits: {memory: 1Gi}}}`, finding.LimitTooLow, "spec.resources.osd.limits.memory"},
		{options(`osd_memory_target: 64G`), finding.LimitTooLow, config + "osd_memory_target"},
		{options(`"mds cache memory limit": 64G`), finding.LimitTooLow, config + "mds cache memory limit"},
		{options(`osd_memory_target: "4096"`), finding.InvalidValue, config + "osd_memory_target"},
		{options(`osd_max_backfills: many`), finding.InvalidValue, config + "osd_max_backfills"},
		{options(`osd_max_scrubs: "1", osd-max-scrubs: "2"`), finding.InvalidValue, config + "osd_max_scrubs"},
		{options(`public_network: 198.51.100.0/24`), finding.NoAddress, config + "public_network"},
		{
			options(`osd_scrub_chunk_min: "100", osd_scrub_chunk_max: "1"`), finding.InvalidValue,
			config + "osd_scrub_chunk_min",
		},
		{
			`storageDeviceSets: [{count: 2}], ` +
				pool(`failureDomain: host, replicated: {size: 4, replicasPerFailureDomain: 2}`),
			finding.InvalidValue, block + ".poolSpec.replicated.subFailureDomain",
		},
		{`network: {ipFamily: IPv6}`, finding.NoAddress, "spec.network.ipFamily"},
		{pool(`parameters: {min_size: "4"}`), finding.InvalidValue, block + ".poolSpec.parameters.min_size"},
		{pool(`parameters: {compression_mode: fast}`), finding.InvalidValue, block},
		{pool(`replicated: {size: 4}`), finding.TooFewOSDs, block},
		{pool(`deviceClass: nvme`), finding.TooFewOSDs, block},
		{
			`storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: {storage: 512Ti}}}}}]`,
			finding.DiskSize, "spec.storageDeviceSets[0]",
		},
		{
			`hostNetwork: true, managedResources: {cephObjectStores: {hostNetwork: true, gatewayPort: 3300}}`,
			finding.HostPortInUse,
			"spec.managedResources.cephObjectStores",
		},
	} {
		state := newCluster("{" + c.spec + "}")
		require.Nil(t, state.Resources, c.spec)
		i := slices.IndexFunc(state.Findings, func(f finding.Finding) bool {
			return f.Reason == c.reason && f.Severity == finding.Error
		})
		require.GreaterOrEqual(t, i, 0, "%s: %v", c.spec, state.Findings)
		require.Contains(t, state.Findings[i].Field, c.field)
	}
}

func TestANetworkWithoutTheNodesIsAWarningBecauseTheyMayHaveAnotherInterface(t *testing.T) {
	ranges := func(network string) finding.List {
		return newCluster(`{hostNetwork: true, network: {addressRanges: {public: [` + network + `]}}}`).Findings
	}
	require.Empty(t, ranges("192.0.2.0/24"))
	found := ranges("192.0.2.0/31")
	require.Len(t, found, 1)
	require.Equal(t, finding.Warning, found[0].Severity)
	require.Contains(t, found[0].Message, "b and c")
}

func TestRooksResourcesAreCheckedUnderTheirOwnFields(t *testing.T) {
	resources := newCluster(`{}`).Resources
	require.Empty(t, checks.All(checks.Input{Resources: resources}))
	resources.Cluster().Spec.CephConfig["global"]["osd_memory_target"] = "64G"
	found := checks.All(checks.Input{Resources: resources})
	require.Len(t, found, 1)
	require.Equal(t, "CephCluster/storage-cephcluster:spec.cephConfig.global.osd_memory_target", found[0].Field)
}

func TestASizeWithoutItsUnitIsAWarningEvenIfTheStorageClassIsUnknown(t *testing.T) {
	for size, warns := range map[string]bool{
		"512": true, "512Ki": true, "512Mi": true, "1": false, "1Mi": false, "1Gi": false, "512Gi": false,
	} {
		resources := newCluster(
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: {storage: ` + size + `}}}}}]}`,
		).Resources
		require.NotNil(t, resources, size)
		require.Equal(t, warns, slices.ContainsFunc(checks.All(checks.Input{Resources: resources}),
			func(f finding.Finding) bool { return f.Reason == finding.DiskSize }), size)
	}
}
