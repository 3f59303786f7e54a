package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin"
)

// Each test applies one of config/samples, sees the pods where the sample says, and sees them move when the field
// changes.

func TestNodeSelector(t *testing.T) {
	s := newSuite(t, "m1 zone=z1 node-type=m5", "m2 zone=z2 node-type=m5", "m3 zone=z3 node-type=m5",
		"i1 zone=z1 node-type=i3", "i2 zone=z2 node-type=i3", "i3 zone=z3 node-type=i3")
	m5, i3 := []string{"m1", "m2", "m3"}, []string{"i1", "i2", "i3"}
	pods := s.applySample("node-selector")
	require.Equal(t, i3, nodesOf(pods, daemon.OSD))
	require.Equal(t, m5, nodesOf(pods, daemon.Mon))
	require.Subset(t, m5, nodesOf(pods, daemon.MDS))

	pods = s.edit(`{placement: {all: {nodeSelector: {node-type: i3}}, osd: {nodeSelector: {node-type: m5}}}}`)
	require.Equal(t, m5, nodesOf(pods, daemon.OSD))
	require.Equal(t, i3, nodesOf(pods, daemon.Mon))
	require.Subset(t, i3, nodesOf(pods, daemon.MDS))
}

func TestNodeAffinity(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3", "busy -storage pool=infra",
		"calm -storage pool=infra quiet=1", "spare -storage quiet=1")
	require.Equal(t, []string{"calm", "spare"}, nodesOf(s.applySample("node-affinity"), daemon.Mgr))
	require.Subset(t, []string{"a", "b", "c"}, nodesOf(s.edit(`{placement: null}`), daemon.Mgr))
}

func TestOneOperatorKeepsOneClusterApartByZoneAndAnotherByHost(t *testing.T) {
	production := newSuite(t, "a1 zone=z1 lab=1", "a2 zone=z1 lab=1", "a3 zone=z1 lab=1", "b zone=z2", "c zone=z3")
	test := newSuite(t)
	before := production.applySample("anti-affinity")
	for kind, want := range map[daemon.Kind]int{daemon.Mon: 3, daemon.Mgr: 2, daemon.MDS: 2} {
		require.Len(t, production.spread(before, kind, corev1.LabelTopologyZone), want, kind)
	}

	pods := test.apply(`{placement: {all: {antiAffinity: {mode: Required, topologyKey: kubernetes.io/hostname}},
	  mon: {nodeSelector: {lab: "1"}}, mds: {nodeSelector: {lab: "1"}}}}`)
	require.Equal(t, []string{"a1", "a2", "a3"}, nodesOf(pods, daemon.Mon))
	require.Len(t, test.spread(pods, daemon.MDS, corev1.LabelHostname), 2)

	resources := production.resources()
	pods = test.edit(`{placement: {mds: {nodeSelector: null, antiAffinity: {topologyKey: ` +
		`topology.kubernetes.io/zone}}}}`)
	require.Len(t, test.spread(pods, daemon.MDS, corev1.LabelTopologyZone), 2)
	require.Equal(t, resources, production.resources())
	uids := func(pods []corev1.Pod) (list []types.UID) {
		for _, pod := range pods {
			list = append(list, pod.UID)
		}
		return list
	}
	require.Equal(t, uids(before), uids(production.pods()))
	require.NotEqual(t, resources.Cluster().Spec.DataDirHostPath, test.resources().Cluster().Spec.DataDirHostPath)
}

func TestHostsOfWhichOneIsTaintedAndThenZones(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3", "d zone=z1 repair=yes:NoSchedule", "e zone=z1 -storage")
	require.Equal(t, []string{"a", "a", "b", "b", "c", "c"}, nodesOf(s.applySample("hosts"), daemon.OSD))

	const mons = `mon: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
	  [{matchExpressions:
	  [{key: kubernetes.io/hostname, operator: Exists}]}]}, preferredDuringSchedulingIgnoredDuringExecution:
	  [{weight: 100,
	  preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [z1]}]}}]}}`
	require.Equal(t, 2, s.spread(s.edit(`{placement: {`+mons+`}}`), daemon.Mon, corev1.LabelTopologyZone)["z1"])
	s.kubectl("patch", "storagecluster", s.name, "--type=merge", "-p", `{"spec": {"failureDomain": "zone"}}`)
	s.roost("", "approve", s.awaitHeld("DataWillMove").Plan)
	require.Len(t, s.spread(s.settled(), daemon.Mon, corev1.LabelTopologyZone), 3)
}

func TestRacks(t *testing.T) {
	s := newSuite(t, "a", "b", "c", "d", "e", "f")
	pods := s.applySample("minimal")
	one := map[string]int{"rack0": 1, "rack1": 1, "rack2": 1}
	require.Equal(t, one, s.spread(pods, daemon.OSD, rook.LabelRack))
	require.Equal(t, one, s.spread(pods, daemon.Mon, rook.LabelRack))
}

func TestOneNodeAndThenThree(t *testing.T) {
	s := newSuite(t, "a")
	pods := s.applySample("single-node")
	require.Equal(t, []string{"a", "a", "a"}, nodesOf(pods, daemon.OSD))
	require.Equal(t, []string{"a"}, nodesOf(pods, daemon.Mon))
	require.Equal(t, []string{"a", "a"}, nodesOf(pods, daemon.MDS))

	require.NoError(t, stage.AddNodes(t.Context(), fixture.Nodes("b", "c")))
	s.eventually("three mons", func() bool { return len(s.spread(s.pods(), daemon.Mon, corev1.LabelHostname)) == 3 })
}

func TestTwoNodes(t *testing.T) {
	s := newSuite(t, "a", "b")
	pods := s.applySample("two-nodes")
	require.Equal(t, []string{"a", "b"}, nodesOf(pods, daemon.OSD))
	require.Len(t, ofKind(pods, daemon.Mon), 1)
}

func TestStretchWithAnArbiterOnTheControlPlane(t *testing.T) {
	s := newSuite(t, "a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2",
		"m zone=witness -storage node-role.kubernetes.io/control-plane=:NoSchedule")
	pods := s.applySample("stretch")
	require.Equal(t, []string{"a1", "a2", "b1", "b2", "m"}, nodesOf(pods, daemon.Mon))
	require.Equal(t, []string{"a1", "a2", "b1", "b2"}, nodesOf(pods, daemon.OSD))
}

func TestStretchWithAStorageNodeInTheArbitersZone(t *testing.T) {
	s := newSuite(t, "a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2", "t zone=z3", "u zone=z3 -storage")
	const arbiterOn = `placement: {arbiter: {nodeSelector: {kubernetes.io/hostname: `
	pods := s.apply(`{arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z3}, storageDeviceSets: [{replica: ` +
		`4, portable: false}], ` + arbiterOn + `t}}}}`)
	require.Equal(t, map[string]int{"z1": 2, "z2": 2}, s.spread(pods, daemon.OSD, corev1.LabelTopologyZone))
	require.Equal(t, []string{"a1", "a2", "b1", "b2", "t"}, nodesOf(pods, daemon.Mon))
	require.Equal(t, []string{"a1", "a2", "b1", "b2", "u"}, nodesOf(s.edit(`{`+arbiterOn+`u}}}}`), daemon.Mon))
}

func TestAllowedTopologies(t *testing.T) {
	s := newSuite(t, "a zone=zone-a", "b zone=zone-b", "c zone=zone-c", "d zone=zone-d")
	pods := s.applySample("allowed-topologies")
	require.Equal(t, []string{"a", "b", "c"}, nodesOf(pods, daemon.OSD))
	require.Equal(t, []string{"a", "b", "c"}, nodesOf(pods, daemon.Mon))

	// There are no volumes here to hold the mons back.
	s.addClass(`{metadata: {name: others}, provisioner: example.com/disk, volumeBindingMode: WaitForFirstConsumer,
	  allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-b, zone-c,
	  zone-d]}]}]}`)
	s.kubectl("patch", "storagecluster", s.name, "--type=merge", "-p",
		`spec: {monPVCTemplate: {spec: {storageClassName: others}}}`)
	s.roost("", "approve", s.awaitHeld("MonsReplaced").Plan)
	require.Equal(t, []string{"b", "c", "d"}, nodesOf(s.settled(), daemon.Mon))
}

func TestUnzonedAzureDisks(t *testing.T) {
	s := suiteIn(t, "azure",
		fixture.AzureNodes("a zone=0", "b zone=1", "c zone=2", "x zone=westeurope-1", "y zone=westeurope-2",
			"z zone=westeurope-3"))
	pods := s.applySample("azure-unzoned")
	require.Equal(t, []string{"a", "b", "c"}, nodesOf(pods, daemon.OSD))
	require.Equal(t, []string{"a", "b", "c"}, nodesOf(pods, daemon.Mon))
}

func TestCloudZones(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3", "d zone=z1")
	require.Equal(t, map[string]int{"z1": 1, "z2": 1, "z3": 1},
		s.spread(s.applySample("cloud-zones"), daemon.OSD, corev1.LabelTopologyZone))
	require.Contains(t, s.kubectl("get", "storageclasses"), "storage-ceph-rbd (default)")
}

func TestBareMetal(t *testing.T) {
	s := newSuite(t, "a", "b", "c")
	pods := s.applySample("bare-metal")
	require.Equal(t, []string{"a", "a", "b", "b", "c", "c"}, nodesOf(pods, daemon.OSD))
	require.Len(t, s.spread(pods, daemon.RGW, corev1.LabelHostname), 2)
	require.Equal(t, "1",
		s.kubectl("get", "deployment", rook.App(daemon.Toolbox), "-o", "jsonpath={.status.availableReplicas}"))
}

func TestInfrastructureNodes(t *testing.T) {
	const infra = " -storage node-role.kubernetes.io/infra= node-role.kubernetes.io/infra=:NoSchedule"
	s := newSuite(t, "a zone=z1"+infra, "b zone=z2"+infra, "c zone=z3"+infra, "g -storage nvidia.com/gpu=:NoSchedule",
		"w -storage")
	for _, pod := range s.applySample("infra-nodes") {
		require.Contains(t, []string{"a", "b", "c"}, pod.Spec.NodeName, pod.Name)
	}
	s.awaitPlugins("a", "b", "c", "g", "w")
}

func TestAnExternalCephIsConnectedAndDisconnected(t *testing.T) {
	s := newSuite(t, "a -storage", "b -storage")
	secret := fixture.ExternalSecret(fixture.ExternalDetails)
	secret.Namespace = s.namespace
	require.NoError(t, stage.AllowSecrets(t.Context(), s.namespace))
	s.create(secret)
	require.Empty(t, s.applySample("external"))
	s.awaitPlugins("a", "b")

	s.kubectl("annotate", "storagecluster", s.name, ocsv1.AnnotationCleanupPolicy+"=delete",
		ocsv1.AnnotationConfirmDeletion+"=true")
	s.deleteInForeground()
	s.awaitGone()
	s.eventually("all that Roost made to go", func() bool {
		return s.kubectl("get",
			"cephclusters,cephobjectstores,storageclasses,volumesnapshotclasses,drivers,secrets,configmaps", "-o",
			"name", "-l", children.LabelStorageCluster) == ""
	})
	require.Empty(t, s.events(standin.ReasonDestroyed))
}
