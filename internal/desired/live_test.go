package desired

import (
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func requireSameSpecs(t *testing.T, want, got rook.Resources) {
	t.Helper()
	require.Len(t, got, len(want))
	for i := range want {
		hash := children.SpecHash(got[i])
		require.Equal(t, want[i].GetAnnotations()[children.AnnotationAppliedSpec], hash, rook.Describe(want[i]))
	}
}

func TestNodesThatComeAndGoChangeNoResource(t *testing.T) {
	five := []string{"a zone=z1", "b zone=z2", "c zone=z3", "d zone=z4", "e zone=z5"}
	for _, spec := range []string{
		`{nfs: {enable: true}}`, `{flexibleScaling: true}`, `{managedResources: {cephCluster: {monCount: 5}}}`,
	} {
		live := applied(t, rendered(t, spec, five...))
		for _, nodes := range [][]string{append(five, "f zone=z6"), five[:4], five[:2], five[:1], nil} {
			state := run(spec, fixture.Nodes(nodes...), live...)
			requireSameSpecs(t, live, state.Resources)
			if len(nodes) < 3 {
				require.Equal(t, finding.Warning, only(t, state, finding.NotEnoughDomains).Severity)
			}
		}
	}
}

func TestAManualEditIsNotTakenForADecision(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	edited := blockPool(live)
	edited.Spec.FailureDomain = "osd"
	edited.Spec.Replicated.Size = 2
	edited.Spec.DeviceClass = "hdd"
	live.Cluster().Spec.Storage.StorageClassDeviceSets[0].Encrypted = true
	live.Cluster().Spec.Mon.Count = 1
	want := applied(t, rendered(t, `{}`))
	requireSameSpecs(t, want, run(`{}`, fixture.ThreeZones()[:2], live...).Resources)

	edited.Annotations = nil // as "kubectl replace" leaves it
	requireSameSpecs(t, want, run(`{}`, fixture.ThreeZones(), live...).Resources)
}

func TestPoolsKeepTheirDeviceClass(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	state := run(`{storageDeviceSets: [{name: bulk, deviceClass: hdd}, {}]}`, fixture.ThreeZones(), live...)
	require.Equal(t, "ssd", blockPool(state.Resources).Spec.DeviceClass)
}

func TestEditsThatRookCannotCarryOutAreRefused(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	for spec, field := range map[string]string{
		`{storageDeviceSets: [{dataPVCTemplate: {metadata: {name: other}}}]}`: "spec.storageDeviceSets[0]",
		`{storageDeviceSets: [{portable: false}]}`:                            "spec.storageDeviceSets[0].portable",
		`{monDataDirHostPath: /srv/rook}`:                                     "spec.monDataDirHostPath",
	} {
		state := run(spec, fixture.ThreeZones(), live...)
		require.Nil(t, state.Resources, spec)
		require.Equal(t, field, only(t, state, finding.ImmutableFieldEdit).Field)
	}
}

func TestEditsThatDoLessOrMoreThanTheySeem(t *testing.T) {
	live := applied(t, rendered(t, `{}`))
	for spec, reason := range map[string]finding.Reason{
		`{storageDeviceSets: [{dataPVCTemplate: {spec: {storageClassName: other}}}]}`: finding.NewDisksOnly,
		`{storageDeviceSets: [{name: other, deviceClass: nvme}]}`:                     finding.TooFewOSDs,
	} {
		require.Equal(t, finding.Warning, only(t, run(spec, fixture.ThreeZones(), live...), reason).Severity)
	}
	oneMon := applied(t, rendered(t, `{}`, "a"))
	only(t, run(`{hostNetwork: true}`, fixture.Nodes("a"), oneMon...), finding.ImmutableFieldEdit)
}

func TestAUsersMonRuleIsNotMistakenForTheDefault(t *testing.T) {
	const five = `managedResources: {cephCluster: {monCount: 5}}`
	nodes := []string{"a zone=z1", "b zone=z2", "c zone=z3", "d zone=z1", "e zone=z2"}
	live := applied(t, rendered(t, `{placement: {mon: {antiAffinity: {mode: Required}}}, `+five+`}`, nodes...))
	requireSameSpecs(t, applied(t, rendered(t, `{`+five+`}`, nodes...)),
		run(`{`+five+`}`, fixture.Nodes(nodes...), live...).Resources)
}

func TestResourcesThatRoostDidNotCreateBlockEveryWrite(t *testing.T) {
	in := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: name, Namespace: fixture.Namespace}
	}
	for _, foreign := range []rook.Object{
		&cephv1.CephCluster{ObjectMeta: in("rook-ceph")},
		&cephv1.CephBlockPool{ObjectMeta: in("storage-cephblockpool")},
	} {
		state := run(`{}`, fixture.ThreeZones(), foreign)
		require.NotNil(t, state.Blocked)
		require.Contains(t, only(t, state, finding.ChildNotManaged).Message, rook.Describe(foreign))
	}
	require.Nil(t, run(`{}`, fixture.ThreeZones(), &cephv1.CephBlockPool{ObjectMeta: in("my-own-pool")}).Blocked)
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
	active := func(live rook.Resources, clusters ...*unstructured.Unstructured) (names []string) {
		for _, cluster := range clusters {
			if !Compute(snapshot.Snapshot{
				Clusters: clusters, Nodes: nodeindex.List{Items: fixture.ThreeZones()}, Rook: live,
			}, cluster, Options{}).Inactive {
				names = append(names, cluster.GetName())
			}
		}
		return names
	}
	require.Equal(t, []string{"old"}, active(nil, named("new", 20), named("old", 10), named("draft", 0)))
	require.Equal(t, []string{"a"}, active(nil, named("b", 10), named("a", 10)))
	require.Equal(t, []string{fixture.Name},
		active(applied(t, rendered(t, `{}`)), named("a", 10), named(fixture.Name, 10)))
}
