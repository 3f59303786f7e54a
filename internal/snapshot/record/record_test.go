package record

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
)

func TestFormat1OpensWholeAndIsStoredAsFormat2(t *testing.T) {
	stored := FromFormat1(`{"spec":"H4sIAAAAAAAAA6tWSkvMzCktSnXJz03MzFOyUsrILy5RqgUAF5AkFxgAAAA=",
		"cephImage":"ceph:v20","antiAffinity":{"mode":"Off"},"children":{"CephNFS n":"ab"},"remove":["CephNFS n"],
		"approval":"p1"}`)
	want := Stored{Record: Record{
		Spec: map[string]any{"failureDomain": "host"}, CephImage: "ceph:v20",
		AntiAffinity: ocsv1.AntiAffinity{Mode: "Off"}, Hashes: map[string]string{"CephNFS n": "ab"},
		Remove: []string{"CephNFS n"}, Approval: "p1",
	}}
	require.Equal(t, want, stored)
	require.Equal(t, want, FromConfigMap(stored.ConfigMap("ceph")))
}

func TestADamagedRecordIsNotTakenForAnEmptyOne(t *testing.T) {
	for _, annotation := range []string{``, `{`, `{}`, `{"cephImage": "ceph:v20", "spec": "AAAA"}`} {
		require.NotEmpty(t, FromFormat1(annotation).Problem, annotation)
	}
	require.NotEmpty(t, FromConfigMap(&corev1.ConfigMap{}).Problem)
	require.True(t, MayHoldData(&corev1.ConfigMap{}))
	require.False(t, MayHoldData(Record{}.ConfigMap("ceph")))
}

func TestARecordedResourceComesBackAsItWas(t *testing.T) {
	pool := &cephv1.CephBlockPool{ObjectMeta: metav1.ObjectMeta{Name: "pool"}}
	pool.Spec.Quotas.MaxBytes = new(uint64(1<<53 + 1))
	r := Record{CephImage: "ceph:v20", Resources: []Resource{Record{}.ResourceOf(pool, children.SpecHash(pool))}}
	back, err := FromConfigMap(r.ConfigMap("ceph")).Resources[0].Object("ceph")
	require.NoError(t, err)
	require.Equal(t, children.MustContent(pool), children.MustContent(back))

	_, err = Resource{Kind: "Secret", Name: "key", Spec: []byte(`{}`)}.Object("ceph")
	require.ErrorContains(t, err, "not a resource that Roost manages")
}

func TestDisksAreGoneOnlyWhenNoneOfTheirVolumesIsLeft(t *testing.T) {
	r := Record{SetsWithDisks: []string{"data"}}
	gone := func(namespace, claim string, phase corev1.PersistentVolumePhase) bool {
		var volume corev1.PersistentVolume
		volume.Spec.ClaimRef, volume.Status.Phase = &corev1.ObjectReference{Namespace: namespace, Name: claim}, phase
		return r.DisksGone([]corev1.PersistentVolume{volume}, "ceph")
	}
	require.False(t, gone("ceph", "data-0-data-0abcde", corev1.VolumeBound))
	require.True(t, gone("other", "data-0-data-0abcde", corev1.VolumeBound))
	require.True(t, gone("ceph", "database", corev1.VolumeBound))
	require.True(t, gone("ceph", "data-0-data-0abcde", corev1.VolumeReleased))
	require.False(t, Record{}.DisksGone(nil, "ceph"), "it never had any")
}
