package gate_test

import (
	"path/filepath"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

func recorded(t *testing.T, dir string) *world {
	t.Helper()
	read := func(names ...string) pipeline.Snapshot {
		var reader manifest.Reader
		for _, name := range names {
			require.NoError(t, reader.Read(filepath.Join(dir, name)))
		}
		snapshot, _, err := observe.Documents(reader.Documents, "")
		require.NoError(t, err)
		return snapshot
	}
	snapshot := read("stored.yaml", "children.yaml")
	snapshot.Nodes, snapshot.NodesUnknown = read("input.yaml").Nodes, false
	return &world{T: t, Scene: &scene.Scene{Snapshot: snapshot}, annotations: snapshot.Clusters[0].GetAnnotations(), turn: gate.Turn{Now: friday}}
}

func TestATakeoverWritesNothingUntilApprovedAndKeepsWhatRoostDoesNotManage(t *testing.T) {
	dirs, err := filepath.Glob("../cli/testdata/ocs-operator/*/stored.yaml")
	require.NoError(t, err)
	require.Len(t, dirs, 7)
	for _, stored := range dirs {
		t.Run(filepath.Base(filepath.Dir(stored)), func(t *testing.T) {
			w := recorded(t, filepath.Dir(stored))
			w.ceph().Spec.Dashboard.Port, w.ceph().Spec.Storage.Migration.Confirmation = 9000, "yes-really-migrate-osds"
			was, pools, before := rook.Copy(w.ceph()).Spec, rook.Pools(w.Rook), w.specs()

			d := w.pass()
			hold := w.held(d)
			require.Equal(t, finding.TakeoverPending, hold.Reason())
			require.Empty(t, hold.Harms)
			require.Nil(t, d.Granted.Children)

			require.True(t, w.approve(hold).StartsTurn)
			now := w.ceph().Spec
			// The Go type lacks these two fields.
			cephx, _ := w.keys()
			require.Equal(t, []ocsv1.KeyType{ocsv1.KeyTypeAES, ocsv1.KeyTypeAES256K}, cephx.AllowedCiphers)
			require.Equal(t, ocsv1.KeyTypeAES, cephx.RBDMirrorPeer.KeyType)
			// The takeover brings Ceph from 20.2.2 to 20.2.4, which needs new keys for the daemons.
			was.Security.CephX.Daemon = cephv1.CephxConfig{KeyRotationPolicy: cephv1.KeyGenerationCephxKeyRotationPolicy, KeyGeneration: 2}
			require.ElementsMatch(t, pools, rook.Pools(w.Rook))
			for _, pool := range rook.Of[*cephv1.CephBlockPool](w.Rook) {
				require.Equal(t, before[rook.Describe(pool)], w.specs()[rook.Describe(pool)])
			}
			require.Equal(t,
				[]any{was.CSI, was.Security, was.Network, was.CephConfig, was.Labels, was.LogCollector, was.Monitoring, was.Mgr, was.Storage.FullRatio, was.Dashboard, was.Resources["logcollector"]},
				[]any{now.CSI, now.Security, now.Network, now.CephConfig, now.Labels, now.LogCollector, now.Monitoring, now.Mgr, now.Storage.FullRatio, now.Dashboard, now.Resources["logcollector"]})
			require.Empty(t, now.Storage.Migration.Confirmation)
			require.False(t, now.ContinueUpgradeAfterChecksEvenIfNotHealthy)

			// Those settings stay the administrator's to edit, and Roost's own do not.
			w.ceph().Spec.Dashboard.Port, w.ceph().Spec.Mgr.Count = 9001, 1
			require.Empty(t, w.pass().Holds)
			require.Equal(t, []any{9001, was.Mgr.Count}, []any{w.ceph().Spec.Dashboard.Port, w.ceph().Spec.Mgr.Count})
		})
	}
}

func TestATakeoverKeepsTheHostNetworkAndTheSetsOfUnreplicatedPools(t *testing.T) {
	w := recorded(t, "../cli/testdata/ocs-operator/minimal-3zone")
	w.Clusters[0].Object["spec"].(map[string]any)["network"] = map[string]any{"hostNetwork": true}
	spec := &w.ceph().Spec
	unreplicated := *spec.Storage.StorageClassDeviceSets[0].DeepCopy()
	unreplicated.Name, unreplicated.VolumeClaimTemplates[0].Annotations[rook.AnnotationDeviceClass] = "zone-a", "zone-a"
	spec.Network.HostNetwork, spec.Storage.StorageClassDeviceSets = true, append(spec.Storage.StorageClassDeviceSets, unreplicated)

	hold := w.held(w.pass())
	require.Empty(t, hold.Harms)
	w.approve(hold)
	require.True(t, w.ceph().Spec.Network.HostNetwork)
	require.Contains(t, rook.DeviceSets(w.ceph()), "zone-a")
}
