package operator

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

// busySpec has what Rook's rewriting is most likely to change: empty values, and quantities in odd forms.
const busySpec = `{nfs: {enable: true}, resources: {osd: {}, mds: {}, nfs: {}, mon: {requests: {cpu: "0.5",
  memory: 1024Mi}}},
  placement: {all: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: room,
  labelSelector: {}}]}}, mgr: {podAntiAffinity: {}}}}`

func TestResourcesAreCreatedByServerSideApplyAndAreWhatTheCLIRenders(t *testing.T) {
	s := newSuite(t)
	storage := s.create(busySpec)
	require.Equal(t, ocsv1.FailureDomainZone, storage.Status.FailureDomain)

	var stdout, stderr bytes.Buffer
	status := cli.Run(t.Context(),
		[]string{"roost", "render", "--kubeconfig", shared.Kubeconfig, "-n", s.namespace, "-o", "json"}, nil, &stdout,
		&stderr)
	require.Zero(t, status, stderr.String())
	var rendered unstructured.UnstructuredList
	require.NoError(t, rendered.UnmarshalJSON(stdout.Bytes()))

	var live []unstructured.Unstructured
	var names []string
	resources, err := shared.ManagedResources(t.Context(), s.namespace)
	require.NoError(t, err)
	var drivers csiv1.DriverList
	require.NoError(t, s.client.List(t.Context(), &drivers))
	for i := range drivers.Items {
		resources = append(resources, &drivers.Items[i])
	}
	for _, object := range resources {
		manifest, err := children.Manifest(object)
		require.NoError(t, err)
		live = append(live, *manifest)
		names = append(names, rook.Describe(object))
		require.Equal(t, "roost Apply",
			object.GetManagedFields()[0].Manager+" "+string(object.GetManagedFields()[0].Operation))
	}
	require.ElementsMatch(t, rendered.Items, live)
	require.ElementsMatch(t, []string{
		"CephCluster storage-cephcluster", "CephFilesystem storage-cephfilesystem", "CephNFS storage-cephnfs",
		"CephBlockPool storage-cephblockpool", "CephBlockPool builtin-mgr",
		"CephBlockPool storage-cephnfs-builtin-pool", "CephFilesystemSubVolumeGroup csi",
		"CephObjectStore storage-cephobjectstore",
		"CephObjectStoreUser storage-cephobjectstoreuser", "CephObjectStoreUser prometheus-user",
		"StorageClass storage-ceph-rbd", "StorageClass storage-cephfs", "StorageClass storage-ceph-nfs",
		"StorageClass storage-ceph-rgw",
		"Driver " + rook.RBD.Name(s.namespace), "Driver " + rook.CephFS.Name(s.namespace),
		"Driver " + rook.NFS.Name(s.namespace),
	}, names)
}

// withoutStatus drops the writes of the status. Their number depends on the order in which events reach the cache.
func withoutStatus(writes []string) []string {
	return slices.DeleteFunc(slices.Clone(writes), func(write string) bool {
		return write == "patch storageclusters/status storage"
	})
}

func TestASecondReconcileWritesNothingEvenAfterRookRewritesTheSpecs(t *testing.T) {
	s := newSuite(t)
	s.create(busySpec)
	s.settle()
	first := s.writes()
	require.Len(t, withoutStatus(first), 16, "the finalizer, two ConfigMaps, ten of Rook's resources, and three "+
		"Drivers")
	classes, err := shared.Writes("")
	require.NoError(t, err)

	s.playRook()
	require.EqualValues(t, 2, s.cephCluster().Generation, "Rook's rewrite changed the stored spec")
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	s.settle()
	settled := s.writes()
	require.Equal(t, []string{"patch configmaps roost-accepted-state"}, withoutStatus(settled[len(first):]),
		"only that Ceph now holds data")
	s.settle()
	require.Equal(t, settled, s.writes())
	again, err := shared.Writes("")
	require.NoError(t, err)
	require.NotContains(t, strings.Join(again[len(classes):], "\n"), "storageclasses")
}

func TestAnEditWritesOnlyTheResourceThatItChanges(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	s.settle()
	before := len(s.writes())

	storage := s.edit(`{placement: {mgr: {tolerations: [{key: infra, operator: Exists}]}}}`)
	require.Equal(t, ocsv1.PhaseProgressing, storage.Status.Phase, "Rook's Ready is about the old spec")
	s.settle()
	require.Equal(t, []string{"patch configmaps roost-accepted-state", "patch cephclusters storage-cephcluster"},
		withoutStatus(s.writes()[before:]))

	s.edit(`{placement: null}`)
	require.NotContains(t, s.cephCluster().Spec.Placement, cephv1.KeyMgr)
}

// Rook's rewrite gives it a share in each empty object, which an apply then cannot take the last field from.
func TestSettingsComeAndGoAfterRooksRewrite(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	specs := func() map[string]string {
		hashes := map[string]string{}
		for _, object := range s.resources() {
			hashes[rook.Describe(object)] = children.SpecHash(object)
		}
		return hashes
	}
	plain := specs()
	for _, c := range []struct{ on, off string }{
		{`{mirroring: {enabled: true}}`, `{mirroring: null}`},
		{`{logCollector: {enabled: true}}`, `{logCollector: null}`},
		{`{managedResources: {cephBlockPools: {poolSpec: {parameters: {nodelete: "1"}}}}}`, `{managedResources: null}`},
		{`{network: {connections: {compression: {enabled: true}}}}`, `{network: null}`},
	} {
		s.editAndApprove(c.on)
		require.NotEqual(t, plain, specs(), c.on)
		s.playRook()
		s.editAndApprove(c.off)
		require.Equal(t, plain, specs(), c.off)
		s.playRook()
		s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
	}
}

func TestAManualEditIsRevertedWithAnEvent(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	s.playRook()
	for _, c := range []struct{ managed, patch, field string }{
		{"storage-cephcluster", `{spec: {mon: {count: 1}}}`, "spec.mon.count"},
		{
			"storage-cephcluster", `{spec: {placement: {mgr: {tolerations: [{operator: Exists}]}}}}`,
			"spec.placement.mgr",
		},
		{
			"storage-cephcluster", `{spec: {removeOSDsIfOutAndSafeToRemove: true, cephVersion: {image: other}}}`,
			"spec.removeOSDsIfOutAndSafeToRemove",
		},
		{"storage-cephblockpool", `{spec: {failureDomain: osd, replicated: {size: 2}}}`, "spec.failureDomain"},
		{
			"storage-cephfilesystem", `{metadata: {labels: null}, spec: {preserveFilesystemOnDelete: null}}`,
			"spec.preserveFilesystemOnDelete",
		},
	} {
		find := func() rook.Object {
			resources := s.resources()
			return resources[slices.IndexFunc(resources, func(o rook.Object) bool { return o.GetName() == c.managed })]
		}
		want, err := children.Manifest(find())
		require.NoError(t, err)
		s.patch(find(), c.patch)
		require.Equal(t, corev1.EventTypeWarning, s.awaitEvent("ManualEditReverted", c.field).Type)
		got, err := children.Manifest(find())
		require.NoError(t, err)
		require.Equal(t, want, got)
		require.NotEmpty(t, find().GetFinalizers(), "Rook's finalizer is not Roost's to remove")
	}
}

func TestTheSameChangeOverAndOverIsOneEvent(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	for _, key := range []string{"a", "b", "c"} {
		s.edit(`{placement: {mgr: {tolerations: [{key: ` + key + `, operator: Exists}]}}}`)
	}
	s.edit(`{placement: {mon: {tolerations: [{key: a, operator: Exists}]}}}`)
	require.Nil(t, s.awaitEvent("Updated", "spec.placement.mon").Series)
	s.eventually(func() error {
		if s.awaitEvent("Updated", "spec.placement.mgr.tolerations").Series == nil {
			return errors.New("the second change of the mgr's tolerations is not counted in the event of the first")
		}
		return nil
	})
}

func TestADeletedResourceComesBack(t *testing.T) {
	s := newSuite(t)
	s.create(`{}`)
	filesystem := rook.Of[*cephv1.CephFilesystem](s.resources())[0]
	require.NoError(t, s.client.Delete(t.Context(), filesystem))
	s.eventually(func() error { return s.client.Get(t.Context(), client.ObjectKeyFromObject(filesystem), filesystem) })
}

func TestAnErrorInTheSpecLeavesTheLastGoodResources(t *testing.T) {
	s := newSuite(t)
	s.create(`{nfs: {enable: true}}`)
	before := s.versions()

	storage := s.edit(`{resourceProfile: lean, placement: {mon: {toleration: [{key: infra}]}}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/UnknownField")
	require.Equal(t, ocsv1.PhaseError, storage.Status.Phase)
	s.awaitEvent("UnknownField", `Did you mean "tolerations"?`)
	require.Equal(t, before, s.versions())

	s.edit(`{placement: null}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "False/AsExpected")
	require.NotEqual(t, before, s.versions())
}

func TestACephThatRoostDidNotMakeIsLeftAlone(t *testing.T) {
	s := newSuite(t)
	require.NoError(t, s.client.Create(t.Context(), &cephv1.CephCluster{
		ObjectMeta: metav1.ObjectMeta{Name: "storage-cephcluster"},
		Spec:       cephv1.ClusterSpec{DataDirHostPath: "/var/lib/rook"},
	}))
	before := s.versions()
	s.create(`{}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/ChildNotManaged")
	require.Equal(t, before, s.versions())
}

func TestNodesGetRacksAndOnlyChangesThatMatterCauseAReconcile(t *testing.T) {
	s := newSuite(t)
	nodes := fixture.Nodes("r1 -storage pool=racks", "r2 -storage pool=racks", "r3 -storage")
	require.NoError(t, shared.AddNodes(t.Context(), nodes))
	t.Cleanup(func() { s.removeNodes(nodes) })
	s.create(`{labelSelector: {matchLabels: {pool: racks}}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/NotEnoughDomains")
	require.Empty(t, s.resources())

	s.patch(&nodes[2], `{metadata: {labels: {pool: racks}}}`)
	s.await(fixture.Name, ocsv1.ConditionStalled, "False/AsExpected")
	var racks []string
	for i := range nodes {
		require.NoError(t, s.client.Get(t.Context(), client.ObjectKeyFromObject(&nodes[i]), &nodes[i]))
		racks = append(racks, nodes[i].Labels[rook.LabelRack])
	}
	require.Equal(t, "rack0 rack1 rack2", strings.Join(racks, " "))

	s.settle()
	before := s.reconciles()
	s.patch(&nodes[0], `{metadata: {labels: {unrelated: "1"}, annotations: {heartbeat: "1"}}}`)
	nodes[0].Status.Conditions = []corev1.NodeCondition{{
		Type: corev1.NodeReady, Status: corev1.ConditionTrue, LastHeartbeatTime: metav1.Now(),
	}}
	require.NoError(t, s.client.Status().Update(t.Context(), &nodes[0]))
	require.NoError(t, s.client.Create(t.Context(), &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "not-cephs"},
		Spec:       corev1.PodSpec{NodeName: "r1", Containers: []corev1.Container{{Name: "c", Image: "none"}}},
	}))
	// Changes of nodes arrive in order, so the reconcile for this one comes after any for the last.
	s.patch(&nodes[0], `{metadata: {labels: {topology.kubernetes.io/region: north}}}`)
	s.eventually(func() error {
		if s.reconciles() == before {
			return errors.New("no pass yet")
		}
		return nil
	})
	require.InDelta(t, before+1, s.reconciles(), 0)
}
