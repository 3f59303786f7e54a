package protection

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/tests/fixture"
)

func serving() Input {
	var in Input
	in.Clusters = append(in.Clusters, fixture.Cluster(`{}`))
	in.CephClusters = []*cephv1.CephCluster{{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: fixture.Namespace, Labels: map[string]string{children.LabelManagedBy: children.ManagedBy},
		},
		Status: cephv1.ClusterStatus{ObservedGeneration: 1},
	}}
	accepted := record.Record{CephImage: "ceph:v20", HoldsData: true, SetsWithDisks: []string{"data"}}
	in.Records = []corev1.ConfigMap{*accepted.ConfigMap(fixture.Namespace)}
	in.Volumes = []corev1.PersistentVolume{{Spec: corev1.PersistentVolumeSpec{
		ClaimRef: &corev1.ObjectReference{Namespace: fixture.Namespace, Name: "data-0-data-0abcde"},
	}}}
	return in
}

func TestANamespaceIsProtectedForAsLongAsItHasData(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Input)
		want   []Policy
	}{
		"serving":                {func(*Input) {}, Policies},
		"without a record":       {func(in *Input) { in.Records = nil }, Policies},
		"with a damaged record":  {func(in *Input) { in.Records[0].Data, in.CephClusters = nil, nil }, Policies},
		"its CephCluster gone":   {func(in *Input) { in.CephClusters = nil }, Policies},
		"without StorageCluster": {func(in *Input) { in.Clusters = nil }, []Policy{Namespaces, Ceph}},
		"stopped":                {func(in *Input) { in.Clusters, in.CephClusters = nil, nil }, []Policy{Namespaces}},
		"its disks deleted":      {func(in *Input) { in.Clusters, in.CephClusters, in.Volumes = nil, nil, nil }, nil},
		"never started": {func(in *Input) {
			in.Records, in.CephClusters[0].Status.ObservedGeneration = nil,
				0
		}, nil},
		"back on plain Rook": {func(in *Input) { in.CephClusters[0].Labels = nil }, nil},
		"being wiped": {func(in *Input) {
			in.CephClusters[0].DeletionTimestamp = new(metav1.Now())
			in.CephClusters[0].Spec.CleanupPolicy.Confirmation = cephv1.DeleteDataDirOnHostsConfirmation
		}, nil},
	} {
		in := serving()
		c.change(&in)
		var got []Policy
		for policy, namespaces := range Decide(in) {
			if namespaces.Has(fixture.Namespace) {
				got = append(got, policy)
			}
		}
		require.ElementsMatch(t, c.want, got, name)
	}
}

func TestABindingGivesItsNamespacesBack(t *testing.T) {
	require.Equal(t, sets.New("a", "b"), Bound(Ceph.Binding(sets.New("a", "b"))))
}
