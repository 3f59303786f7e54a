package children_test

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/rook"
)

func TestAHasherTellsApartTheVersionsOfAResource(t *testing.T) {
	cluster := func(mons int) rook.Object {
		return &cephv1.CephCluster{Spec: cephv1.ClusterSpec{Mon: cephv1.MonSpec{Count: mons}}}
	}
	withNewerField := func(value string) rook.Object {
		return rook.WithUnknownFields(cluster(3), map[string]any{"spec": map[string]any{"newer": value}})
	}
	versions := []rook.Object{
		nil, cluster(3), cluster(5), withNewerField("a"), withNewerField("b"),
		&storagev1.StorageClass{Provisioner: "a"}, &storagev1.StorageClass{Provisioner: "b"},
	}
	var hasher children.Hasher
	hashes := sets.New[string]()
	for _, object := range append(versions, versions...) {
		require.Equal(t, children.SpecHash(object), hasher.SpecHash(object))
		hashes.Insert(hasher.SpecHash(object))
	}
	require.Len(t, hashes, len(versions))
	require.Equal(t, children.SpecHash(cluster(5)), hasher.SpecHash(cluster(5)), "an equal copy")
}
