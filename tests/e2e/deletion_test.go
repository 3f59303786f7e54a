package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/standin"
)

// add makes objects from YAML, and removes them after the test.
func (s suite) add(format string, args ...any) {
	s.Helper()
	path := filepath.Join(s.TempDir(), "objects.yaml")
	require.NoError(s, os.WriteFile(path, fmt.Appendf(nil, format, args...), 0o600))
	s.kubectl("create", "-f", path)
	s.Cleanup(func() {
		_, err := stage.Kubectl(context.Background(), "delete", "-f", path, "-n", s.namespace, "--ignore-not-found",
			"--wait=false")
		require.NoError(s, err)
	})
}

// useVolume stands in for an application's PVC shop/db, and returns the name of its volume.
func (s suite) useVolume() string {
	s.Helper()
	s.add(
		`{apiVersion: v1, kind: PersistentVolume, metadata: {name: %s-db}, spec: {capacity: {storage: 1Gi},
		  accessModes: [ReadWriteOnce],
	  claimRef: {namespace: shop, name: db}, csi: {driver: rook-ceph.rbd.csi.ceph.com, volumeHandle: h,
	  volumeAttributes: {clusterID: %[1]s}}}}`,
		s.namespace,
	)
	return s.namespace + "-db"
}

// addDisk stands in for an OSD's PVC, which Rook gives the CephCluster as its owner.
func (s suite) addDisk() {
	s.Helper()
	ceph := s.resources().Cluster()
	s.add(
		`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: disk,
		  ownerReferences: [{apiVersion: ceph.rook.io/v1, kind: CephCluster, name: %s, uid: %s}]},
	  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, ceph.Name, ceph.UID,
	)
}

func (s suite) annotate(annotations ...string) {
	s.Helper()
	s.kubectl(append([]string{"annotate", "--overwrite", "storagecluster", s.name}, annotations...)...)
}

func (s suite) awaitGone() {
	s.Helper()
	s.eventually("the StorageCluster to go", func() bool {
		left, err := observe.StorageClusters(s.Context(), stage.Client, s.namespace)
		return err == nil && len(left) == 0
	})
}

// deleteInForeground returns once the real garbage collector has dealt with all that depends on the StorageCluster.
func (s suite) deleteInForeground() {
	s.Helper()
	s.kubectl("delete", "storagecluster", s.name, "--cascade=foreground", "--wait=false")
	s.eventually("the garbage collector", func() bool {
		return !strings.Contains(s.kubectl("get", "storageclusters", "-o", "jsonpath={..metadata.finalizers}"),
			"foregroundDeletion")
	})
}

func (s suite) requireNoneDeleted() {
	s.Helper()
	resources := s.resources()
	require.Len(s, resources, 8)
	require.False(s, slices.ContainsFunc(resources, func(o rook.Object) bool {
		return o.GetDeletionTimestamp() != nil
	}))
}

func (s suite) awaitNoDaemon() {
	s.Helper()
	s.eventually("the daemons to stop", func() bool {
		return !strings.Contains(s.kubectl("get", "deployments"), "rook-ceph")
	})
}

func TestAClusterInUseIsNotTornDownAndAMisspeltPolicyWipesNothing(t *testing.T) {
	s := newSuite(t, "a", "b", "c rack=theirs")
	before := s.apply(`{}`)
	s.addDisk()
	volume := s.useVolume()
	s.add(`{apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucket, metadata: {name: photos}, spec: `+
		`{additionalState: {objectStoreNamespace: %s}}}`, s.namespace)
	s.annotate(ocsv1.AnnotationCleanupPolicy+"=Retain", ocsv1.AnnotationConfirmDeletion+"=true")

	s.deleteInForeground()
	require.Contains(t, s.awaitHeld("DeletionBlocked").Message, "PVC shop/db (volume "+volume+") and bucket photos")
	s.awaitSeries("roost_changes_held", "{reason=DeletionBlocked,source=Deletion} 1")
	s.kubectl("delete", "pv", volume)
	s.awaitStatus("only the bucket", func(status ocsv1.StorageClusterStatus) bool {
		return strings.Contains(fmt.Sprint(status.Held), "in use by bucket photos")
	})
	s.eventually("the event", func() bool { return len(s.events("DeletionBlocked")) > 0 })
	s.requireNoneDeleted()
	s.requireUndisturbed(before)

	s.kubectl("delete", "objectbucket", "photos")
	s.awaitGone()
	s.awaitNoDaemon()
	require.Empty(t, s.resources())
	s.requireDiskKept()
	require.Equal(t, []string{"", "", "theirs"}, []string{
		s.node("a").Labels[rook.LabelRack], s.node("b").Labels[rook.LabelRack], s.node("c").Labels[rook.LabelRack],
	})
}

func TestTheDisksStayThoughTheCephClusterWasDeletedFirst(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	s.apply(`{}`)
	s.addDisk()
	s.kubectl("annotate", "cephcluster", "--all", allowDeletion)
	s.kubectl("delete", "cephcluster", "--all", "--wait=false")
	s.kubectl("delete", "storagecluster", s.name)
	s.awaitNoDaemon()
	s.requireDiskKept()
}

func (s suite) requireDiskKept() {
	s.Helper()
	require.Empty(s, s.events(standin.ReasonDestroyed))
	require.Equal(s, "disk",
		s.kubectl("get", "pvc", "-o", "jsonpath={.items[*].metadata['name','deletionTimestamp','ownerReferences']}"))
}

func TestAConfirmedAndForcedRequestWipes(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	s.apply(`{}`)
	s.addDisk()
	s.useVolume()
	s.annotate(ocsv1.AnnotationCleanupPolicy+"=delete", ocsv1.AnnotationConfirmDeletion+"=true")
	s.kubectl("delete", "storagecluster", s.name, "--wait=false")
	s.awaitHeld("DeletionBlocked")
	require.Zero(t, s.resources().Cluster().Spec.CleanupPolicy, "the confirmation would halt Rook")

	s.annotate(ocsv1.AnnotationUninstallMode + "=forced")
	s.awaitGone()
	s.awaitNoDaemon()
	wiped := s.events(standin.ReasonDestroyed)
	require.Len(t, wiped, 1)
	require.Equal(t, "CephCluster", wiped[0].InvolvedObject.Kind)
	s.eventually("the disk to go", func() bool { return s.kubectl("get", "pvc", "-o", "name") == "" })
}

func TestADeletionByAccidentCanBeUndone(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	before := s.apply(`{}`)
	s.add(`{apiVersion: ceph.rook.io/v1, kind: CephClient, metadata: {name: mine}, spec: {caps: {mon: allow r}}}`)
	s.kubectl("delete", "storagecluster", s.name, "--wait=false")
	held := s.awaitHeld("DeletionBlocked")
	require.Contains(t, held.Message, "CephClient mine, which Roost did not create")
	checked, _ := s.roost("", "check", "-o", "json")
	require.Contains(t, checked, "CephClient mine")
	s.annotate(ocsv1.AnnotationKeepCeph + "=true")
	s.awaitGone()
	s.kubectl("delete", "cephclient", "mine")
	require.Empty(t, replaced(before, s.apply(`{}`)))

	s.kubectl("delete", "storagecluster", s.name, "--cascade=orphan")
	s.requireNoneDeleted()
}
