package gate_test

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

var (
	upgraded = desired.Options{
		CephImage: "ceph:v20", AntiAffinity: ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityPreferred},
	}
	another = &gate.LockHolder{Namespace: "other", CephCluster: "other-cephcluster"}
)

func TestWhatARolloutWaitsFor(t *testing.T) {
	const weekend = `{rollout: {maintenanceWindows: [{days: [Sat], start: "22:00", duration: 4h, timeZone: ` +
		`Europe/Berlin}]}}`
	for _, c := range []struct {
		spec    string
		rollout gate.RolloutState
		reason  finding.Reason
		says    string
	}{
		{`{}`, gate.RolloutState{LockHolder: another}, finding.RolloutQueued, "the cluster in other has finished"},
		{
			`{}`, gate.RolloutState{LockHolder: &gate.LockHolder{Namespace: "other", Failed: true}},
			finding.RolloutStopped, "has failed",
		},
		{`{}`, gate.RolloutState{Unhealthy: "DaemonsDown"}, finding.NotHealthy, "DaemonsDown"},
		{weekend, gate.RolloutState{Now: friday}, finding.OutsideWindow, "Saturday 2026-12-26 at 22:00 CET"},
		{`{rollout: {strategy: Manual}}`, gate.RolloutState{}, finding.ApprovalRequired, "Manual"},
	} {
		w := running(t, c.spec)
		w.options, w.rollout = upgraded, c.rollout
		hold := w.held(w.reconcile())
		require.Equal(t, c.reason, hold.Reason())
		require.Contains(t, hold.Status().Message, c.says)
		require.Subset(t, hold.Restarts, []string{"3 mon", "2 mgr", "3 osd", "2 mds"})
		w.requireRuns(c.spec, desired.Options{})

		// An approval stands in for health and for Manual, and never for the rollout lock or the window.
		started := w.approve(hold).AcquiresLock
		require.Equal(t, c.reason == finding.NotHealthy || c.reason == finding.ApprovalRequired, started, c.reason)
	}
}

func TestTheRolloutLockIsKeptUntilAllIsWrittenAndHealthy(t *testing.T) {
	w := running(t, `{}`)
	w.options = upgraded
	first := w.decide()
	require.True(t, first.AcquiresLock)
	w.write(first, first.Accepted.Resources[0])
	require.False(t, w.reconcile().ReleasesLock, "the file system was still to be written")
	w.requireRuns(`{}`, upgraded)

	w.rollout.Unhealthy = "RookError"
	require.False(t, w.reconcile().ReleasesLock)
	require.Contains(t, message(t, w.reconcile(), finding.RolloutInProgress), "RookError")
	w.options, w.rollout.LockHolder = desired.Options{}, another
	require.Equal(t, finding.RolloutQueued, w.held(w.reconcile()).Reason(), "its lock is from another operator's queue")
	w.rollout.LockHolder = nil
	require.Empty(t, w.reconcile().Holds, "it is rolled back at once")
	w.requireRuns(`{}`, desired.Options{})

	w.rollout.Unhealthy = ""
	w.Edit(`{placement: {mon: {toleration: []}}}`)
	require.True(t, w.reconcile().ReleasesLock, "an error in the spec holds up nobody else")
	require.Empty(t, gate.RollingSince(w.Rook))
}

func TestAnEditDoesNotBringTheOperatorsFlagsAlong(t *testing.T) {
	w := running(t, `{}`)
	w.options, w.rollout.LockHolder = upgraded, another
	require.Equal(t, ocsv1.SourceOperator, w.held(w.edit(`{`+mgrToleration+`}`)).Source)
	w.requireRuns(`{`+mgrToleration+`}`, desired.Options{})
}

// asAnOlderVersionLeftIt gives the cluster resources that this version would not render.
func (w *world) asAnOlderVersionLeftIt(recorded bool) {
	ceph := rook.Copy(w.ceph())
	filesystem := rook.Copy(rook.Of[*cephv1.CephFilesystem](w.Rook)[0])
	ceph.Spec.PriorityClassNames[cephv1.KeyOSD] = "older"
	filesystem.Spec.MetadataServer.Placement.TopologySpreadConstraints = nil
	ceph.Spec.Storage.StorageClassDeviceSets[0].TuneFastDeviceClass = false
	w.record().Hashes[rook.Describe(ceph)] = "older"
	w.record().Hashes[rook.Describe(filesystem)] = "older"
	if !recorded {
		w.Records = nil
	}
	w.Write(rook.WithUnknownFields(ceph, rook.UnknownFields(rook.Resources(w.Rook).ClusterDocument())))
	w.Write(filesystem)
}

func TestAnEditDoesNotBringTheDefaultsOfANewVersionAlong(t *testing.T) {
	const edit = `{placement: {all: {tolerations: [{key: extra, operator: Exists}]}}, storageDeviceSets: [{count: ` +
		`2}, {name: more}]}`
	for _, recorded := range []bool{true, false} {
		w := running(t, `{}`)
		w.asAnOlderVersionLeftIt(recorded)
		w.rollout.LockHolder = another
		before := w.specs()
		require.Equal(t, []string{"3 osd", "2 mds"}, w.held(w.reconcile()).Restarts)
		require.Equal(t, before, w.specs())

		require.Equal(t, finding.RolloutQueued, w.held(w.edit(edit)).Reason())
		spec := w.ceph().Spec
		mds := rook.Of[*cephv1.CephFilesystem](w.Rook)[0].Spec.MetadataServer
		sets := spec.Storage.StorageClassDeviceSets
		require.Equal(t, []any{2, 2, 6, 2}, []any{
			len(spec.Placement.All().Tolerations), len(mds.Placement.Tolerations), len(sets), sets[0].Count,
		})
		require.Equal(t, []any{"older", false, 0}, []any{
			spec.PriorityClassNames[cephv1.KeyOSD], sets[0].TuneFastDeviceClass,
			len(mds.Placement.TopologySpreadConstraints),
		})

		w.rollout.LockHolder = nil
		require.True(t, w.reconcile().AcquiresLock)
		w.requireRuns(edit, desired.Options{})
	}
}

func TestWithoutARecordHarmIsStillHeld(t *testing.T) {
	w := running(t, `{storageDeviceSets: [{}, {name: more}]}`)
	w.Records = nil
	require.Equal(t, finding.DeviceSetInUse, w.held(w.edit(`{}`)).Reason())
	w.held(w.edit(`{storageDeviceSets: [{count: 2}]}`))
	require.Len(t, w.ceph().Spec.Storage.StorageClassDeviceSets, 6)
	require.Empty(t, w.edit(`{storageDeviceSets: [{count: 2}, {name: more}]}`).Holds)
}

func TestADefaultThatWouldStrandADaemonWaitsForAnApproval(t *testing.T) {
	w := running(t, `{}`)
	for i := range w.Nodes.Items {
		w.Nodes.Items[i].Labels["room"] = "one"
	}
	w.options.AntiAffinity = ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityRequired, TopologyKey: "room"}
	d := w.reconcile()
	require.Equal(t, finding.WouldStrand, w.held(d).Reason())
	require.False(t, d.Queued())
}

func TestGoingBackToAnOlderReleaseOfCephWaitsForAnApproval(t *testing.T) {
	for image, held := range map[string]bool{
		"ceph:v19.2.3":                       true,
		"ceph:v19":                           true,
		"mirror:5000/ceph:v19.2.3@sha256:20": true,
		"ceph:v20.2.0":                       true,
		"ceph:v20.2.5":                       false,
		"mirror:5000/ceph":                   true,
	} {
		w := running(t, `{}`)
		w.options.CephImage = image
		require.Equal(t, held, len(w.reconcile().Holds) > 0, image)
	}
}

func TestWhatRestartsNothingDoesNotQueue(t *testing.T) {
	small := &world{
		T:       t,
		Scene:   scene.New(`{flexibleScaling: true}`, "a", "b").Running("a", "b"),
		rollout: gate.RolloutState{LockHolder: another},
	}
	small.reconcile()
	small.Nodes = scene.New(`{}`, "a", "b", "c").Nodes
	require.Empty(t, small.reconcile().Holds)
	require.Equal(t, 3, small.ceph().Spec.Mon.Count)

	unborn := running(t, `{}`)
	unborn.Pods, unborn.Daemons = nil, nil
	withoutData := unborn.record()
	withoutData.HoldsData = false
	unborn.PutRecord(unborn.ceph().Namespace, withoutData)
	unborn.ceph().Status.Phase = cephv1.ConditionProgressing
	unborn.options = upgraded
	unborn.rollout.LockHolder = another
	require.Empty(t, unborn.reconcile().Holds)
	unborn.requireRuns(`{}`, upgraded)
}
