package pipeline

import (
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func requireSameSpecs(t *testing.T, want, got rook.Children) {
	t.Helper()
	require.Len(t, got, len(want))
	for i := range want {
		hash, err := SpecHash(got[i])
		require.NoError(t, err)
		require.Equal(t, want[i].GetAnnotations()[AnnotationAppliedSpec], hash, rook.Describe(want[i]))
	}
}

func TestNodesThatComeAndGoChangeNoChild(t *testing.T) {
	five := []string{"a zone=z1", "b zone=z2", "c zone=z3", "d zone=z4", "e zone=z5"}
	for _, spec := range []string{`{nfs: {enable: true}}`, `{flexibleScaling: true}`, `{managedResources: {cephCluster: {monCount: 5}}}`} {
		live := applied(t, rendered(t, spec, five...))
		for _, nodes := range [][]string{append(five, "f zone=z6"), five[:4], five[:2], five[:1], nil} {
			out := run(spec, fixture.Nodes(nodes...), live...)
			requireSameSpecs(t, live, out.Children)
			if len(nodes) < 3 {
				require.Equal(t, finding.Warning, only(t, out, finding.NotEnoughDomains).Severity)
			}
		}
	}
}

func TestAManualEditOfOnePoolDoesNotSpread(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	edited := blockPool(live)
	edited.Spec.FailureDomain, edited.Spec.Replicated.Size, edited.Spec.DeviceClass = "osd", 2, "hdd"
	live.Cluster().Spec.Storage.StorageClassDeviceSets[0].Encrypted = true
	requireSameSpecs(t, live, run(`{}`, fixture.ThreeZones(), live...).Children)
}

func TestPoolsKeepTheirDeviceClass(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	out := run(`{storageDeviceSets: [{name: bulk, deviceClass: hdd}, {}]}`, fixture.ThreeZones(), live...)
	require.Equal(t, "ssd", blockPool(out.Children).Spec.DeviceClass)
}

func TestEditsThatWouldRebuildDisksAreRefused(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	for spec, field := range map[string]string{
		`{encryption: {clusterWide: true}}`:                                   "spec.storageDeviceSets[0].encrypted",
		`{storageDeviceSets: [{deviceClass: hdd}]}`:                           "spec.storageDeviceSets[0].deviceClass",
		`{storageDeviceSets: [{dataPVCTemplate: {metadata: {name: other}}}]}`: "spec.storageDeviceSets[0]",
		`{monDataDirHostPath: /srv/rook}`:                                     "spec.monDataDirHostPath",
	} {
		out := run(spec, fixture.ThreeZones(), live...)
		require.Nil(t, out.Children, spec)
		require.Equal(t, field, only(t, out, finding.ImmutableFieldEdit).Field)
	}
}

func TestWhatIsNoLongerAskedForIsLeftInPlace(t *testing.T) {
	live := applied(t, rendered(t, `{nfs: {enable: true}, storageDeviceSets: [{count: 2}]}`))
	out := run(`{storageDeviceSets: [{count: 2}]}`, fixture.ThreeZones(), live...)
	require.Contains(t, only(t, out, finding.LeftInPlace).Message, "CephNFS storage-cephnfs")
	out = run(`{nfs: {enable: true}}`, fixture.ThreeZones(), live...)
	require.Contains(t, only(t, out, finding.LeftInPlace).Message, "data-0, data-1 and data-2")
}

func TestChildrenThatRoostDidNotMakeHoldEveryWrite(t *testing.T) {
	in := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: name, Namespace: fixture.Namespace}
	}
	for _, foreign := range []rook.Object{
		&cephv1.CephCluster{ObjectMeta: in("rook-ceph")},
		&cephv1.CephBlockPool{ObjectMeta: in("storage-cephblockpool")},
	} {
		out := run(`{}`, fixture.ThreeZones(), foreign)
		require.NotNil(t, out.Held)
		require.Contains(t, only(t, out, finding.ChildNotManaged).Message, rook.Describe(foreign))
	}
	require.Nil(t, run(`{}`, fixture.ThreeZones(), &cephv1.CephBlockPool{ObjectMeta: in("my-own-pool")}).Held)
}

func TestWhichStorageClusterHasTheNamespace(t *testing.T) {
	named := func(name string, created int64) *unstructured.Unstructured {
		cluster := fixture.Cluster(`{}`)
		cluster.SetName(name)
		if created > 0 {
			cluster.SetCreationTimestamp(metav1.NewTime(time.Unix(created, 0)))
		}
		return cluster
	}
	active := func(live rook.Children, clusters ...*unstructured.Unstructured) (names []string) {
		for _, cluster := range clusters {
			if !Run(Snapshot{Clusters: clusters, Nodes: fixture.ThreeZones(), Rook: live}, cluster, Options{}).Waiting {
				names = append(names, cluster.GetName())
			}
		}
		return names
	}
	require.Equal(t, []string{"old"}, active(nil, named("new", 20), named("old", 10), named("draft", 0)))
	require.Equal(t, []string{"a"}, active(nil, named("b", 10), named("a", 10)))
	require.Equal(t, []string{fixture.Name}, active(applied(t, rendered(t, `{}`)), named("a", 10), named(fixture.Name, 10)))
}
