package gate_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/cephx"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/standin"
)

// withKernels gives each node a kernel, the first node another than the rest.
func (w *world) withKernels(first, rest string) *world {
	for i := range w.Nodes.Items {
		w.Nodes.Items[i].Status.NodeInfo.KernelVersion = rest
	}
	w.Nodes.Items[0].Status.NodeInfo.KernelVersion = first
	return w
}

// rookReports has the stand-in for Rook act on the CephCluster's keys.
func (w *world) rookReports() { w.Put(standin.ReportKeys(rook.Resources(w.Rook).ClusterDocument())) }

// reconcileWithRook runs the operator, keeping Rook's status as the API server does, and then Rook.
func (w *world) reconcileWithRook() gate.Decision {
	before := rook.Resources(w.Rook).ClusterDocument()
	d := w.reconcile()
	written := rook.Resources(w.Rook).ClusterDocument()
	w.Put(children.WithContentOf(before, written))
	w.ceph().Annotations = written.GetAnnotations()
	w.rookReports()
	return d
}

func (w *world) keys() (ocsv1.CephxSpec, rook.CephxStatus) { return rook.Resources(w.Rook).Cephx() }

// requireStable requires that further reconciles change neither the settings nor the keys.
func (w *world) requireStable() {
	w.Helper()
	settings, status := w.keys()
	for range 3 {
		require.Empty(w, w.reconcileWithRook().Holds)
	}
	settingsAfter, statusAfter := w.keys()
	require.Equal(w, settings, settingsAfter)
	require.Equal(w, status, statusAfter)
}

// withDefaultKeys is a running cluster whose CephCluster names no key type, so that its keys have Ceph's default.
func withDefaultKeys(t *testing.T, spec, image string) *world {
	t.Helper()
	w := running(t, spec)
	w.options.CephImage = image
	resources := rook.Resources(w.Rook).WithCephx(ocsv1.CephxSpec{})
	resources.Cluster().Spec.CephVersion.Image = image
	w.Records = nil
	w.Write(resources.ClusterDocument())
	w.rookReports()
	return w
}

func keysSpec(settings string) string {
	return `{managedResources: {cephCluster: {security: {cephx: ` + settings + `}}}}`
}

func TestUnusableCSIKeysAreReplacedOnceAndAheadOfARollout(t *testing.T) {
	w := withDefaultKeys(t, `{}`, desired.DefaultCephImage).withKernels("6.1.0", "7.0.1")
	w.options.CephImage, w.rollout.Unhealthy = "ceph:v20.2.5", "CephHealthWarning"
	require.Equal(t, finding.NotHealthy, w.reconcileWithRook().Holds[0].Reason())
	_, status := w.keys()
	require.Equal(t, rook.KeyStatus{
		KeyGeneration: 2, KeyCephVersion: "20.2.4-0", KeyType: ocsv1.KeyTypeAES, PriorKeyCount: 1,
	}, status.CSI)
	require.EqualValues(t, 1, status.OSD.KeyGeneration)
	require.Equal(t, desired.DefaultCephImage, w.ceph().Spec.CephVersion.Image)

	w.options.CephImage = desired.DefaultCephImage
	w.withKernels("7.0.1", "7.0.1").requireStable()
}

func TestKeysThatEveryKernelTakesStayUntilAnOlderKernelJoins(t *testing.T) {
	w := withDefaultKeys(t, `{}`, desired.DefaultCephImage).withKernels("7.0.1", "7.0.1")
	w.requireStable()
	w.withKernels("6.8.0", "7.0.1").reconcileWithRook()
	require.Equal(t, ocsv1.KeyTypeAES, cephx.CSIKeyType(w.Rook))
}

func TestAKernelOnWhichNoNodePluginRunsDoesNotCount(t *testing.T) {
	withDefaultKeys(t, `{placement: {csi-plugin: {nodeSelector: {gen: new}}}}`,
		desired.DefaultCephImage).withKernels("6.1.0", "7.0.1").requireStable()
}

func TestManualRolloutsAndOutdatedRookKeepTheKeys(t *testing.T) {
	w := withDefaultKeys(t, `{rollout: {strategy: Manual}}`, desired.DefaultCephImage).withKernels("6.1.0", "6.1.0")
	require.Equal(t, finding.ApprovalRequired, w.reconcileWithRook().Holds[0].Reason())
	require.Equal(t, ocsv1.KeyTypeAES256K, cephx.CSIKeyType(w.Rook))

	w = withDefaultKeys(t, `{}`, desired.DefaultCephImage).withKernels("6.1.0", "6.1.0")
	w.CRDs.RookOutdated = true
	w.requireStable()
	require.Contains(t, message(t, w.decide(), finding.UnsupportedRook), "keyType")
}

func TestAnUpgradeToCephWithAES256KRotatesTheDaemonsKeysOnce(t *testing.T) {
	for _, image := range []string{"ceph:v20.2.4", "ceph:v20", "ceph@sha256:abc"} {
		w := withDefaultKeys(t, `{}`, "ceph:v19.2.3").withKernels("6.1.0", "6.1.0")
		w.reconcileWithRook()
		w.requireStable()
		w.options.CephImage = image
		// With a digest, the version shows only once Rook has reported it.
		if holds := w.reconcileWithRook().Holds; image == "ceph@sha256:abc" {
			require.Equal(t, finding.CephVersionUnknown, holds[0].Reason())
			w.annotations = map[string]string{ocsv1.AnnotationApprove: holds[0].Plan}
		} else {
			settings, _ := w.keys()
			require.EqualValues(t, 2, settings.Daemon.KeyGeneration, "%s comes with the rotation", image)
		}
		for range 3 {
			w.reconcileWithRook()
		}
		_, status := w.keys()
		require.Equal(t, rook.KeyStatus{KeyGeneration: 2, KeyCephVersion: "20.2.4-0"}, status.OSD, image)
		require.EqualValues(t, 1, status.CSI.KeyGeneration, "the CSI keys were aes already")
		require.Equal(t, "HEALTH_WARN", w.ceph().Status.CephStatus.Health)
		w.requireStable()
	}
}

func TestACephInErrorForItsKeysIsUpgradedAfterTheRotation(t *testing.T) {
	w := withDefaultKeys(t, `{}`, "ceph:v19.2.3").withKernels("6.1.0", "6.1.0")
	w.ceph().Spec.CephVersion.Image = "ceph:v19.2.6"
	w.rookReports()
	require.Equal(t, "HEALTH_ERR", w.ceph().Status.CephStatus.Health)

	w.options.CephImage = "ceph:v20.2.4"
	require.Contains(t, message(t, w.decide(), finding.UpgradeBlockedByKeys), "keeps the image ceph:v19.2.6")
	w.reconcileWithRook()
	require.Equal(t, []string{"19.2.6-0", "HEALTH_WARN"},
		[]string{w.ceph().Status.CephVersion.Version, w.ceph().Status.CephStatus.Health})
	for range 2 {
		w.reconcileWithRook()
	}
	require.Equal(t, "20.2.4-0", w.ceph().Status.CephVersion.Version)
	w.requireStable()
}

func TestAnUpgradeThatRookRefusesForTheKeysNamesTheFix(t *testing.T) {
	w := withDefaultKeys(t, `{}`, "ceph:v19.2.3").withKernels("6.1.0", "6.1.0")
	for _, image := range []string{"ceph:v19.2.6", "ceph:v20.2.4"} {
		w.options.CephImage, w.ceph().Spec.CephVersion.Image = image, image
		w.rookReports()
	}
	require.Contains(t, message(t, w.decide(), finding.UpgradeBlockedByKeys), "set this field to true")
}

func TestATypeForTheDaemonsKeysRestartsTheMons(t *testing.T) {
	w := running(t, `{}`)
	w.Edit(keysSpec(`{daemon: {keyType: aes256k}}`))
	restarts := fit.ForEdit(w.Snapshot, w.decide().Accepted).Restarts()
	require.Len(t, restarts, 3)
	require.Equal(t, daemon.Mon, restarts[0].Daemon)
}

func TestRotationsAreNeverTakenBack(t *testing.T) {
	w := running(t, `{}`).withKernels("6.1.0", "6.1.0")
	w.rookReports()
	w.Edit(keysSpec(`{daemon: {keyRotationPolicy: KeyGeneration, keyGeneration: 3}, csi: {keyRotationPolicy: ` +
		`KeyGeneration, keyGeneration: 2}}`))
	d := w.decide()
	require.NotEmpty(t, fit.ForEdit(w.Snapshot, d.Accepted).Restarts(), "daemons restart for a new key")
	require.Empty(t, w.reconcileWithRook().Holds)
	_, status := w.keys()
	require.Equal(t, [3]uint32{3, 2, 1}, [3]uint32{
		status.Mon.KeyGeneration, status.CSI.KeyGeneration, uint32(status.CSI.PriorKeyCount),
	})

	w.Edit(`{}`)
	w.requireStable()
	w.Edit(keysSpec(`{daemon: {keyRotationPolicy: KeyGeneration, keyGeneration: 2}}`))
	w.requireStable()
	require.Contains(t, message(t, w.decide(), finding.KeysRotated), "set this field to 4")
}

func TestEditsThatLockClientsOutAreHeld(t *testing.T) {
	for edit, want := range map[string]finding.Reason{
		keysSpec(`{csi: {keyType: aes256k}}`): finding.KeyTypeUnsupported,
		keysSpec(
			`{csi: {keyRotationPolicy: KeyGeneration, keyGeneration: 2, keepPriorKeyCountMax: 0}}`,
		): finding.ClientsCutOff,
		keysSpec(
			`{allowedCiphers: [aes256k]}`,
		): finding.ClientsCutOff,
		`{network: {connections: {requireMsgr2: false}}}`: finding.ClientsCutOff,
	} {
		w := running(t, `{}`).withKernels("6.1.0", "7.0.1")
		w.AllVolumes = false
		w.rookReports()
		w.Edit(edit)
		holds := w.reconcileWithRook().Holds
		require.Len(t, holds, 1, edit)
		require.True(t, slices.ContainsFunc(holds[0].Harms, func(f finding.Finding) bool { return f.Reason == want }),
			"%s: %v", edit, holds[0].Harms)
		_, status := w.keys()
		require.Equal(t, ocsv1.KeyTypeAES, status.CSI.KeyType, edit)
		require.Equal(t, status.CSI.KeyGeneration-1, uint32(status.CSI.PriorKeyCount), "no key is deleted by %s", edit)
	}
}

func TestAnImageThatRookOrCephCannotTakeIsNeverQueued(t *testing.T) {
	for _, c := range []struct {
		from, to   string
		reason     finding.Reason
		approvable bool
	}{
		{"v20.2.4", "v21.1.0", finding.UnsupportedCeph, false},
		{"v20.2.4", "v18.2.4", finding.UnsupportedCeph, false},
		{"v17.2.7", "v20.2.4", finding.UnsupportedCeph, false},
		{"v20.2.4", "v20.2.1", finding.CephDowngrade, true},
		{"v19.2.6", "v20.2.1", finding.KeyTypeUnsupported, true},
		{"v18.2.4", "v20.2.4", finding.RolloutQueued, true},
	} {
		w := withDefaultKeys(t, `{}`, "ceph:"+c.from)
		w.reconcileWithRook()
		w.options.CephImage = "ceph:" + c.to
		w.rollout.LockHolder = &gate.LockHolder{Namespace: "other"}
		hold := w.reconcileWithRook().Holds[0]
		require.Equal(t, c.reason, hold.Reason(), c)
		require.Equal(t, c.approvable, hold.Plan != "", c)
		require.Equal(t, "ceph:"+c.from, w.ceph().Spec.CephVersion.Image)
	}
}
