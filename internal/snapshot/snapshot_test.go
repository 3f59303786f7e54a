package snapshot_test

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestLiveResourcesLeaveOutWhatIsNotTheClusters(t *testing.T) {
	class := func(name, namespace string) *storagev1.StorageClass {
		return &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{
			children.LabelManagedBy: children.ManagedBy, children.LabelNamespace: namespace,
		}}}
	}
	pool := func(namespace string) *cephv1.CephBlockPool {
		return &cephv1.CephBlockPool{ObjectMeta: metav1.ObjectMeta{Name: "pool", Namespace: namespace}}
	}
	var observed snapshot.Snapshot
	observed.Put(class("own", fixture.Namespace), class("other", "elsewhere"), pool(fixture.Namespace),
		pool("elsewhere"))
	require.Equal(t, rook.Resources{pool(fixture.Namespace), class("own", fixture.Namespace)},
		observed.LiveResources(fixture.Cluster(`{}`)))
}

func TestAnUnknownAPIIsGuessed(t *testing.T) {
	observed := snapshot.Snapshot{APIs: map[children.API]bool{children.APIRoute: false}}
	require.False(t, observed.HasAPI(children.APIRoute, true))
	require.True(t, observed.HasAPI(children.APIDriver, true))
}
