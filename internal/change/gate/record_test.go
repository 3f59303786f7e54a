package gate_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestAHoldOutlastsTheRecreationOfAnyObject(t *testing.T) {
	edit := ofPool(`replicated: {size: 2}`)
	plain := running(t, `{}`)
	for _, kind := range []string{"StorageCluster", "CephCluster", "CephBlockPool", "all"} {
		w := running(t, `{}`)
		before := w.specs()
		plan := w.held(w.edit(edit)).Plan
		w.Clusters[0].SetUID(types.UID("another"))
		for _, object := range w.Desired().Live {
			if kind == "all" || kind == rook.Kind(object) {
				w.Drop(object)
			}
		}
		d := w.reconcile()
		require.Len(t, d.Holds, 1, kind)
		require.Equal(t, plan, d.Holds[0].Plan, kind)
		require.Equal(t, before, w.specs(), "%s comes back as it was accepted", kind)
		require.Equal(t, plain.specs(), w.specs())

		require.Empty(t, w.approve(d.Holds[0]).Holds)
		w.requireRuns(edit, desired.Options{})
	}
}

func TestAnotherSpecOverRetainedDisksIsHeld(t *testing.T) {
	w := running(t, `{}`)
	before := w.specs()
	w.Drop(w.Desired().Live...)
	w.Pods, w.Daemons = nil, nil
	d := w.edit(`{storageDeviceSets: [{name: disks}], encryption: {clusterWide: true}}`)
	require.Equal(t, finding.DeviceSetInUse, d.Holds[0].Harms[0].Reason)
	require.Equal(t, before, w.specs())
}

func TestAnUnreadableRecordStopsAllWrites(t *testing.T) {
	for name, damage := range map[string]func(map[string]string, map[string][]byte){
		"a later format": func(data map[string]string, _ map[string][]byte) { data["format"] = "3" },
		"cut short":      func(_ map[string]string, data map[string][]byte) { data["state.json.gz"] = []byte{0x1f} },
		"emptied":        func(_ map[string]string, data map[string][]byte) { clear(data) },
	} {
		w := running(t, `{}`)
		config := w.record().ConfigMap(fixture.Namespace)
		damage(config.Data, config.BinaryData)
		w.Records[fixture.Namespace] = record.FromConfigMap(config)
		w.Drop(w.ceph())
		d := w.edit(`{` + mgrToleration + `}`)
		require.Nil(t, d.Accepted.Resources, name)
		require.Nil(t, d.Record, name)
		require.Contains(t, message(t, d, finding.RecordUnreadable), record.ConfigMapName)
	}
}

func TestAStoppedCephIsNotTakenForANewOne(t *testing.T) {
	stopped := func(spec string) *world {
		w := running(t, spec)
		w.Drop(w.Desired().Live...)
		w.Pods, w.Daemons = nil, nil
		return w
	}
	w := stopped("{" + pinned + "}")
	require.Equal(t, finding.WouldStrand,
		w.edit("{" + pinned + ", labelSelector: {matchLabels: {gen: new}}}").Holds[0].Reason())
	require.Len(t, w.reconcile().Holds, 1, "nor once its CephCluster is back")

	w = stopped(`{}`)
	require.Equal(t, finding.ClientsCutOff, w.edit(`{network: {connections: {requireMsgr2: false}}}`).Holds[0].Reason())

	w = stopped(`{}`)
	w.options.CephImage, w.rollout.LockHolder = "ceph:v20.2.9", another
	require.Equal(t, finding.RolloutQueued, w.reconcile().Holds[0].Reason())
	require.Equal(t, desired.DefaultCephImage, w.ceph().Spec.CephVersion.Image, "it starts with the version it had")
}
