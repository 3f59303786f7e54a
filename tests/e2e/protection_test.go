package e2e

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

const allowDeletion = ocsv1.AnnotationAllowDeletion + "=true"

// refusal returns why the API server would refuse to delete an object, or "".
func (s suite) refusal(object string) string {
	if _, err := stage.Kubectl(s.Context(), "delete", object, "-n", s.namespace, "--dry-run=server"); err != nil {
		return err.Error()
	}
	return ""
}

// withoutOperator stops the operator for a while.
func (s suite) withoutOperator(do func()) {
	stage.Operator.Stop()
	defer func() {
		var err error
		stage.Operator, err = stage.StartOperator(context.Background())
		require.NoError(s, err)
	}()
	do()
}

var advisedCommand = regexp.MustCompile(`first run: kubectl (annotate .*=true)`)

func TestDeletionsThatWouldStopCephAreRefusedWhileTheOperatorIsDown(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	s.apply(`{}`)
	s.addDisk()
	s.useVolume()
	protected := []string{
		"namespace/" + s.namespace, "cephcluster/storage-cephcluster", "cephblockpool/storage-cephblockpool",
		"cephfilesystem/storage-cephfilesystem", "cephobjectstore/storage-cephobjectstore",
		"crd/cephclusters.ceph.rook.io", "crd/drivers.csi.ceph.io", "crd/storageclusters.ocs.openshift.io",
	}
	for _, object := range protected {
		s.eventually("the protection of "+object, func() bool { return s.refusal(object) != "" })
	}
	s.withoutOperator(func() {
		for _, object := range protected {
			require.Regexp(t, advisedCommand, s.refusal(object), object)
		}
		_, err := stage.Kubectl(t.Context(), "delete", "--raw",
			"/apis/ceph.rook.io/v1/namespaces/"+s.namespace+"/cephblockpools")
		require.ErrorContains(t, err, allowDeletion, "a whole collection")
		require.Empty(t, s.refusal("cephobjectstoreuser/prometheus-user"))
		require.Empty(t, s.refusal("crd/volumesnapshotclasses.snapshot.storage.k8s.io"))
	})
	s.requireNoneDeleted()

	s.kubectl(strings.Fields(advisedCommand.FindStringSubmatch(s.refusal(protected[0]))[1])...)
	s.eventually("the warning", func() bool { return len(s.events("DeletionAllowed")) > 0 })
	s.kubectl("delete", "namespace", s.namespace, "--wait=false")
	s.eventually("Ceph to go", func() bool {
		return len(s.resources())+len(ofKind(s.pods(), daemon.OSD)) == 0 && s.kubectl("get", "pvc", "-o", "name") == ""
	})
	s.awaitGone()
}

func TestAnOrphaningDeletionWhileTheOperatorIsDownKeepsCephRunning(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	before := s.apply(`{}`)
	s.withoutOperator(func() {
		s.kubectl("delete", "storagecluster", s.name, "--cascade=orphan", "--wait=false")
		s.eventually("the garbage collector", func() bool {
			return !strings.Contains(s.kubectl("get", "storageclusters", "-o", "jsonpath={..finalizers}"), "orphan")
		})
	})
	s.awaitGone()
	s.requireNoneDeleted()
	s.requireUndisturbed(before)
}

func TestAStorageClusterOverRetainedDisksIsCheckedAndGetsTheSameRacks(t *testing.T) {
	s := newSuite(t, "b", "c", "d")
	s.apply(`{}`)
	racks := func() (racks []string) {
		for _, name := range []string{"b", "c", "d"} {
			racks = append(racks, s.node(name).Labels[rook.LabelRack])
		}
		return racks
	}
	before := racks()
	s.kubectl("delete", "storagecluster", s.name)
	s.awaitNoDaemon()
	require.Contains(t, s.refusal("namespace/"+s.namespace), allowDeletion, "it still has the disks")

	// A node that comes first by name would otherwise get the first rack.
	require.NoError(t, stage.AddNodes(t.Context(), fixture.Nodes("a")))
	s.submit(`{storageDeviceSets: [{name: disks}]}`)
	s.awaitHeld("DeviceSetInUse")
	require.Equal(t, "data-0", rook.OSDGroups(s.resources().Cluster())[0].Name)
	require.Equal(t, before, racks())
}
