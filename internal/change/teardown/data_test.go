package teardown_test

import (
	"fmt"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
)

func TestAWipeWaitsForDataThatNoClaimShows(t *testing.T) {
	const block, files = "storage-cephblockpool", "storage-cephfilesystem-data0"
	const buckets = "storage-cephobjectstore.rgw.buckets.data"
	type pools = map[string]inventory.PoolUsage
	for name, c := range map[string]struct {
		usage    inventory.Usage
		rawBytes uint64
		says     string
	}{
		"only the daemons' own objects": {usage: inventory.Usage{Pools: pools{
			block: {Bytes: 19, Objects: 3}, files: {}, buckets: {}, ".mgr": {Bytes: 5 << 20},
			"storage-cephfilesystem-metadata": {Bytes: 90 << 20}, "storage-cephobjectstore.rgw.log": {Bytes: 9 << 20},
		}}},
		"an image": {usage: inventory.Usage{Pools: pools{block: {Bytes: 4 << 20}}},
			says: block + " holds 4Mi"},
		"a small file":    {usage: inventory.Usage{Pools: pools{files: {Bytes: 12, Objects: 1}}}, says: files},
		"an empty object": {usage: inventory.Usage{Pools: pools{buckets: {Objects: 1}}}, says: "1 object"},
		"a pool by hand": {usage: inventory.Usage{Pools: pools{"mine": {Bytes: 2 << 30}}},
			says: "mine holds 2Gi"},
		"no answer":                  {usage: inventory.Usage{Problem: "the mgr is down"}, says: "cannot tell"},
		"no metrics, and empty OSDs": {rawBytes: 200 << 20},
		"no metrics, and used OSDs":  {rawBytes: 30 << 30, says: "the OSDs hold 30Gi"},
	} {
		step := func(annotations map[string]string) teardown.Step {
			in := deleted(annotations)
			in.Inventory.Usage, in.Desired.Record.HoldsData = c.usage, true
			in.Desired.Live.Cluster().Status.CephStatus = &cephv1.CephStatus{
				Capacity: cephv1.Capacity{UsedBytes: c.rawBytes},
			}
			return teardown.Next(in)
		}
		require.Equal(t, c.says != "", step(wipe).Hold != nil, name)
		require.Contains(t, step(wipe).Progress, c.says, name)
		require.Nil(t, step(labels.Merge(wipe, labels.Set{ocsv1.AnnotationUninstallMode: "forced"})).Hold, name)
		require.Nil(t, step(nil).Hold, "a deletion that retains the disks does not wait")
	}
}

func TestACopyBlocksTheTeardownUntilItIsHandedOver(t *testing.T) {
	in := deleted(nil)
	namespace := in.Desired.Cluster.Namespace
	in.Inventory.Rook = append(in.Inventory.Rook, inventory.Object{
		TypeMeta: metav1.TypeMeta{Kind: "CephBlockPool"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: "mine", Labels: in.Inventory.Rook[1].Labels,
			Annotations: map[string]string{children.AnnotationMadeAs: namespace + "/storage-cephblockpool"},
		},
	})
	step := teardown.Next(in)
	require.Empty(t, step.Writes)
	require.Contains(t, step.Progress, "CephBlockPool mine, which Roost did not create")
	require.NotContains(t, step.Progress, "delete ", "Rook would delete the pool in Ceph")
	require.Contains(t, step.Hold.Release, children.AnnotationMadeAs+"="+namespace+"/mine")

	in.Inventory.Rook[len(in.Inventory.Rook)-1].Annotations[children.AnnotationMadeAs] = namespace + "/mine"
	require.Nil(t, teardown.Next(in).Hold)
}

func TestATeardownLiftsTheProtectionOnlyFromWhatItDeletes(t *testing.T) {
	allowed := map[string]bool{}
	for _, write := range teardown.Next(deleted(wipe)).Writes {
		allowed[write.Object.Kind] = fmt.Sprint(write.Metadata["annotations"]) ==
			"map["+ocsv1.AnnotationAllowDeletion+":true]"
		require.NotEmpty(t, write.Delete)
	}
	require.Equal(t, map[string]bool{
		"CephCluster": true, "CephBlockPool": true, "CephFilesystem": true, "CephFilesystemSubVolumeGroup": true,
		"CephObjectStore": true, "CephObjectStoreUser": false,
	}, allowed)
}
