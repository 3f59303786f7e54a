package teardown_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/scene"
)

var wipe = map[string]string{ocsv1.AnnotationCleanupPolicy: "delete", ocsv1.AnnotationConfirmDeletion: "true"}

func deleted(annotations map[string]string) teardown.Input {
	s := scene.New(`{}`, "a zone=z1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
	s.Clusters[0].SetAnnotations(annotations)
	in := teardown.Input{Desired: s.Desired()}
	for _, object := range in.Desired.Live {
		if !rook.IsRookKind(object) {
			continue
		}
		in.Inventory.Rook = append(in.Inventory.Rook, inventory.Object{
			TypeMeta: metav1.TypeMeta{Kind: rook.Kind(object)},
			ObjectMeta: metav1.ObjectMeta{
				Name:       object.GetName(),
				Labels:     object.GetLabels(),
				Finalizers: []string{"kind.ceph.rook.io", "example.com/backup"},
			},
		})
	}
	return in
}

func writes(step teardown.Step) (list []string) {
	for _, w := range step.Writes {
		metadata := maps.Clone(w.Metadata)
		delete(metadata, "annotations")
		list = append(list, fmt.Sprint(w.Object.Kind, " ", metadata, " ", w.Spec, " ", w.Delete))
	}
	return list
}

func ofDependents(write string) (list []string) {
	for kind := range strings.FieldsSeq(
		"BlockPool BlockPool Filesystem FilesystemSubVolumeGroup ObjectStore ObjectStoreUser ObjectStoreUser",
	) {
		list = append(list, "Ceph"+kind+" "+write)
	}
	return list
}

func TestRetainingKeepsRookFromThePoolsAndOrphansTheDisks(t *testing.T) {
	in := deleted(nil)
	require.Equal(t, ofDependents("map[finalizers:[example.com/backup]] map[] Background"), writes(teardown.Next(in)))

	in.Inventory.Rook = nil
	in.Desired.Live.Cluster().Spec.CleanupPolicy.Confirmation = "yes-really-destroy-data"
	require.Equal(t, "CephCluster map[] map[cleanupPolicy:map[allowUninstallWithVolumes:false confirmation:]] Orphan",
		writes(teardown.Next(in))[0], "a confirmation from an earlier request is removed")
}

func TestWipingDeletesTheCephClusterFirstAndLeavesRookItsFinalizers(t *testing.T) {
	got := writes(teardown.Next(deleted(wipe)))
	require.Equal(t, "CephCluster map[] map[cleanupPolicy:map[allowUninstallWithVolumes:false "+
		"confirmation:yes-really-destroy-data]] Background", got[0])
	require.Equal(t, ofDependents("map[] map[] Background"), got[1:])
}

func TestWhenNothingIsTornDown(t *testing.T) {
	for name, c := range map[string]struct {
		annotations map[string]string
		change      func(*teardown.Input)
		done        bool
		says        string
	}{
		"in use": {wipe, func(in *teardown.Input) {
			in.Inventory.Users = []string{"PVC shop/db"}
		}, false, "PVC shop/db"},
		"paused": {map[string]string{ocsv1.AnnotationPaused: "true"}, func(*teardown.Input) {}, false, "paused"},
		"refused": {
			map[string]string{ocsv1.AnnotationConfirmDeletion: "no"}, func(*teardown.Input) {}, false,
			"confirm-deletion",
		},
		"kept": {
			map[string]string{ocsv1.AnnotationKeepCeph: "yes"}, func(*teardown.Input) {}, true, "keeps running",
		},
		"succeeded": {nil, func(in *teardown.Input) { in.HasSuccessor = true }, true, "keeps running"},
		"not ours": {wipe, func(in *teardown.Input) {
			in.Desired.Live.Cluster().ObjectMeta = metav1.ObjectMeta{Name: "rook-ceph"}
		}, true, "keeps running"},
		"keys in a KMS": {nil, func(in *teardown.Input) {
			spec := &in.Desired.Live.Cluster().Spec
			spec.Storage.StorageClassDeviceSets[0].Encrypted = true
			spec.Security.KeyManagementService.ConnectionDetails = map[string]string{"KMS_PROVIDER": "vault"}
		}, false, "deletes the disks' keys"},
	} {
		in := deleted(c.annotations)
		c.change(&in)
		step := teardown.Next(in)
		require.Empty(t, step.Writes, name)
		require.Equal(t, []bool{c.done, !c.done}, []bool{step.Done, step.Hold != nil}, name)
		require.Contains(t, step.Progress, c.says)
	}
}

func TestAWipeThatIsCalledOffTakesItsConfirmationBackOrSaysThatItIsTooLate(t *testing.T) {
	in := deleted(map[string]string{ocsv1.AnnotationConfirmDeletion: "false"})
	ceph := in.Desired.Live.Cluster()
	ceph.Spec.CleanupPolicy.Confirmation = "yes-really-destroy-data"
	require.Equal(t, []string{"CephCluster map[] map[cleanupPolicy:map[confirmation:<nil>]] "},
		writes(teardown.Next(in)))
	ceph.DeletionTimestamp = new(metav1.Now())
	require.Contains(t, teardown.Next(in).Progress, "cannot be undone")
}

func TestWhichVolumesUseACeph(t *testing.T) {
	volume := func(
		name, driver, id, secretNamespace string, phase corev1.PersistentVolumePhase,
	) corev1.PersistentVolume {
		pv := corev1.PersistentVolume{
			ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.PersistentVolumeStatus{Phase: phase},
		}
		pv.Spec.ClaimRef = &corev1.ObjectReference{Namespace: "shop", Name: name}
		pv.Spec.CSI = &corev1.CSIPersistentVolumeSource{
			Driver:             driver,
			VolumeAttributes:   map[string]string{"clusterID": id},
			NodeStageSecretRef: &corev1.SecretReference{Namespace: secretNamespace},
		}
		return pv
	}
	require.Equal(t, []string{"PVC shop/block (volume block)", "PVC shop/grouped (volume grouped)", "volume kept"},
		inventory.VolumeUsers([]corev1.PersistentVolume{
			volume("block", "rook-ceph.rbd.csi.ceph.com", "ours", "", corev1.VolumeBound),
			volume("grouped", "cephfs.csi.ceph.com", "5f3a", "ours", corev1.VolumeBound),
			volume("kept", "ours.nfs.csi.ceph.com", "ours", "ours", corev1.VolumeReleased),
			volume("neighbours", "ours.rbd.csi.ceph.com", "theirs", "theirs", corev1.VolumeBound),
			volume("disk", "ebs.csi.aws.com", "ours", "ours", corev1.VolumeBound),
			{},
		}, "ours"))
}
