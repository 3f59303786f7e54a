package gate_test

import (
	"fmt"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

func ofCluster(settings string) string {
	return `{managedResources: {cephCluster: {` + settings + `}}}`
}
func option(setting string) string { return ofCluster(`cephConfig: {global: {` + setting + `}}`) }

func ofPool(settings string) string {
	return `{managedResources: {cephBlockPools: {poolSpec: {` + settings + `}}}}`
}

func newPool(settings string) string {
	return `{managedResources: {cephFilesystems: {defaultStorageClassDataPoolName: new,
	  additionalDataPools: [{name: new, ` + settings + `}]}}}`
}

func disksOf(size string) string {
	return `{storageDeviceSets: [{dataPVCTemplate: {spec: {resources: {requests: {storage: ` + size + `}}}}}]}`
}

// holding returns a running cluster whose Ceph reports that it uses this many GiB of its 1536.
func holding(t *testing.T, gibibytes uint64) *world {
	t.Helper()
	w := running(t, `{}`)
	w.ceph().Status.CephStatus = &cephv1.CephStatus{
		Health: "HEALTH_OK", Capacity: cephv1.Capacity{TotalBytes: 1536 << 30, UsedBytes: gibibytes << 30},
	}
	return w
}

func TestEverydayEditsNeedNoApproval(t *testing.T) {
	for _, spec := range []string{
		`{placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`,
		`{storageDeviceSets: [{count: 4}]}`, disksOf("1Ti"), disksOf("2Ti"),
		`{resources: {osd: {requests: {memory: 8Gi}, limits: {memory: 8Gi}}, mds: {limits: {memory: 16Gi}}}}`,
		`{resourceProfile: performance}`,
		`{nfs: {enable: true}}`, `{enableCephTools: true}`, `{logCollector: {enabled: true}}`,
		`{managedResources: {cephDashboard: {enable: true}}}`,
		`{managedResources: {cephObjectStores: {gatewayInstances: 2}}}`,
		`{managedResources: {cephFilesystems: {activeMetadataServers: 2}}}`,
		ofPool(`parameters: {compression_mode: aggressive, compression_algorithm: zstd}`),
		ofPool(`quotas: {maxSize: 400Gi}`),
		option(`bluestore_compression_mode: passive`), newPool(`parameters: {compression_mode: force}`),
		option(`osd_scrub_begin_hour: "22", "osd scrub end hour": "6", osd-deep-scrub-interval: "1209600"`),
		option(`osd_max_backfills: "4", osd_recovery_sleep_hdd: "0.2", osd_mclock_profile: high_recovery_ops`),
		ofCluster(`nearFullRatio: 0.7`), ofCluster(`fullRatio: 0.9`), ofCluster(`monCount: 5`),
	} {
		w := holding(t, 100)
		before := w.specs()
		d := w.edit(spec)
		require.Empty(t, d.Holds, spec)
		require.NotEqual(t, before, w.specs(), "%s: %v", spec, d.Findings(nil))
		w.requireRuns(spec, desired.Options{})
	}
}

func TestWhatIsNotKnownToBeSafeIsHeld(t *testing.T) {
	for reason, specs := range map[finding.Reason][]string{
		finding.WritesWouldStop: {
			ofPool(`quotas: {maxSize: 1Mi}`), ofPool(`quotas: {maxSize: 150Gi}`), ofPool(`quotas: {maxBytes: 1024}`),
			ofPool(`quotas: {maxObjects: 10}`), ofPool(`parameters: {min_size: "3"}`), ofPool(`parameters: {eio: "1"}`),
			option(`mon_max_pg_per_osd: "200"`), option(`osd_max_object_size: 1K`), ofCluster(`fullRatio: 0.84`),
			newPool(`quotas: {maxSize: 1Mi}`), newPool(`parameters: {eio: "true"}`),
			`{managedResources: {cephFilesystems: {metadataPoolSpec: {quotas: {maxSize: 1Mi}}}}}`,
			`{managedResources: {cephObjectStores: {dataPoolSpec: {quotas: {maxSize: 1Mi}}}}}`,
		},
		finding.ClientsCutOff: {
			option(`public_network: 198.51.100.0/24`), option(`"public network": 198.51.100.0/24`),
			option(`cluster-network: 198.51.100.0/24`), option(`ms_bind_msgr2: "false"`),
			ofCluster(`cephConfig: {osd.1: {auth_client_required: none}}`), `{hostNetwork: true}`,
			`{network: {ipFamily: IPv6}}`,
		},
		finding.LimitTooLow: {
			`{resources: {mon: {limits: {memory: 600Mi}}}}`, `{resources: {osd: {limits: {cpu: 1m}}}}`,
			`{resources: {osd: {requests: {memory: 1Gi}}}}`,
			`{resources: {osd: {requests: {memory: 1Gi}, limits: {memory: 8Gi}}}}`,
		},
		finding.SingleCopy: {newPool(`replicated: {size: 1}`)},
		finding.DiskSize: {
			disksOf("512Ti"), disksOf("5120Gi"), `{storageDeviceSets: [{count: 100}]}`,
			`{storageDeviceSets: [{}, {name: new, dataPVCTemplate: {spec: {resources: {requests: {storage: 50Mi}}}}}]}`,
		},
		finding.MonsReplaced:   {`{monDataDirHostPath: /var/lib/rook}`},
		finding.DataWillMove:   {ofPool(`parameters: {pg_num: "1"}`), option(`mon_osd_down_out_interval: "1"`)},
		finding.SafetyCheckOff: {ofPool(`parameters: {noscrub: "true"}`), ofCluster(`skipUpgradeChecks: true`)},
		finding.EffectUnknown: {
			option(`osd_heartbeat_grace: "1"`), option(`osd_max_backfills: "5000"`), option(`no_such_option: "1"`),
			ofPool(`parameters: {fast_read: "true"}`), newPool(`crushRoot: nowhere`),
			`{storageDeviceSets: [{}, {name: new, initialWeight: 900TiB}]}`,
		},
	} {
		for _, spec := range specs {
			w := holding(t, 100)
			before := w.specs()
			d := w.edit(spec)
			require.Len(t, d.Holds, 1, "%s: %v", spec, d.Findings(nil))
			require.Equal(t, reason, d.Holds[0].Reason(), spec)
			require.Equal(t, before, w.specs(), spec)
			require.Empty(t, w.edit(`{}`).Holds, "undoing %s", spec)
		}
	}
}

func TestAnotherSpellingOfAnOptionOrOfItsValueIsNoChange(t *testing.T) {
	w := running(t, option(`osd_max_write_size: 1G`))
	require.Empty(t, w.edit(option(`"osd max-write size": "1073741824"`)).Holds)
}

func TestMoreReplicasAreSafeOnlyWithRoomForThem(t *testing.T) {
	edit := func(gibibytes uint64) int {
		w := running(t, ofPool(`replicated: {size: 2}`))
		w.ceph().Status.CephStatus = holding(t, gibibytes).ceph().Status.CephStatus
		return len(w.edit(`{}`).Holds)
	}
	require.Equal(t, []int{0, 1}, []int{edit(100), edit(1000)})
}

func TestFewerMonsAreHeld(t *testing.T) {
	w := running(t, ofCluster(`monCount: 5`))
	require.Contains(t, w.held(w.edit(`{}`)).Status().Message, "until 3 of the 5 are left")
}

func TestARemovedQuotaBecomesZeroBecauseRookWouldLeaveIt(t *testing.T) {
	w := running(t, ofPool(`quotas: {maxSize: 1Mi}`))
	require.Empty(t, w.edit(`{}`).Holds)
	pool := rook.Of[*cephv1.CephBlockPool](w.Desired().Live)[1]
	require.Equal(t, cephv1.QuotaSpec{MaxSize: new("0")}, pool.Spec.Quotas, pool.Name)
}

func TestTurningEncryptionOffForNewDataIsHeld(t *testing.T) {
	const disks, dashboard = `encryption: {clusterWide: true}`, `{managedResources: {cephDashboard: {enable: true%s}}}`
	for before, after := range map[string]string{
		"{" + disks + "}": "{" + disks + ", storageDeviceSets: [{}, {name: new, encrypted: " +
			"false}]}",
		fmt.Sprintf(dashboard, ", ssl: true"): fmt.Sprintf(dashboard, ""),
	} {
		w := running(t, before)
		require.Equal(t, finding.SafetyCheckOff, w.held(w.edit(after)).Reason())
	}
}
