package desired

import (
	"fmt"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestTheFailureDomainSurvivesLostStatusAndChangesOnlyOnRequest(t *testing.T) {
	live := applied(t, rendered(t, `{}`, "a rack=r0", "b rack=r1", "c rack=r2"))
	zoned := fixture.Nodes("a rack=r0 zone=z1", "b rack=r1 zone=z2", "c rack=r2 zone=z3")
	for _, resources := range []rook.Resources{live, {blockPool(live)}} {
		state := run(`{}`, zoned, resources...)
		requireSameSpecs(t, live, state.Resources)
		require.Contains(t, only(t, state, finding.WiderDomainPossible).Message, "now allow zone")
	}

	ask := func(osdZones ...string) State {
		observed := snapshot.Snapshot{Nodes: nodeindex.List{Items: zoned}, Rook: live, Offline: true}
		for i, zone := range osdZones {
			observed.Daemons = append(observed.Daemons, appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{
				Namespace: fixture.Namespace,
				Labels: map[string]string{
					rook.LabelDeviceSet: fmt.Sprint("data-", i), "topology-location-zone": zone,
				},
			}})
		}
		return Compute(observed, fixture.Cluster(`{failureDomain: zone}`), Options{})
	}
	state := ask("z1", "z2", "z3")
	require.Equal(t, "zone", blockPool(state.Resources).Spec.FailureDomain)
	only(t, state, finding.DataWillMove)

	state = ask("", "", "") // prepared before the nodes had zones
	require.Equal(t, finding.Error, only(t, state, finding.NotEnoughDomains).Severity)
}

func TestLabelsThatMeanLessThanTheySeem(t *testing.T) {
	const legacy = " failure-domain.beta.kubernetes.io/zone="
	state := rendered(t, `{}`, "a"+legacy+"z1", "b"+legacy+"z2", "c"+legacy+"z3")
	require.Equal(t, ocsv1.FailureDomainRack, state.Topology.FailureDomain)
	require.Contains(t, only(t, state, finding.LegacyZoneLabel).Message, "Rook does not read")

	state = rendered(t, `{}`, "a zone=z1 rack=r", "b zone=z2 rack=r", "c zone=z3 rack=z1")
	require.Regexp(t, "rack=r has two values of .*zone and z1 is used on two topology levels",
		only(t, state, finding.ConflictingLabels).Message)

	state = rendered(t, `{}`, "a zone=z1", "b zone=z1", "c zone=z2")
	require.Contains(t, only(t, state, finding.RacksShareZone).Message, "rack0 and rack2 share the zone z1")
}

func TestAntiAffinityLayersOverTheOperatorsDefault(t *testing.T) {
	byHost := Options{
		AntiAffinity: ocsv1.AntiAffinity{Mode: ocsv1.AntiAffinityRequired, TopologyKey: "kubernetes.io/hostname"},
	}
	const zone = `topologyKey: topology.kubernetes.io/zone`
	for placement, want := range map[string]struct{ mon, mgr, mds string }{
		``: {"required:hostname", "required:hostname", "required:hostname"},
		`all: {antiAffinity: {` + zone + `}}`: {
			"required:zone required:hostname", "required:zone required:hostname", "required:zone",
		},
		`all: {antiAffinity: {` + zone +
			`}}, mds: {antiAffinity: {mode: Preferred}}, mgr: {antiAffinity: {mode: Spread}}`: {
			"required:zone required:hostname", "required:hostname hard:zone", "preferred:zone",
		},
		`mds: {}`: {"required:hostname", "required:hostname", ""},
	} {
		state := Compute(snapshot.Snapshot{Nodes: nodeindex.List{Items: fixture.ThreeZones()}, Offline: true},
			fixture.Cluster(`{placement: {`+placement+`}}`), byHost)
		got := []string{
			apart(podOf(t, state, daemon.Mon)), apart(podOf(t, state, daemon.Mgr)), apart(podOf(t, state, daemon.MDS)),
		}
		require.Equal(t, []string{want.mon, want.mgr, want.mds}, got, placement)
		if placement == "" {
			require.Contains(t, only(t, state, finding.SpreadLost).Message, "the operator's default")
		}
	}
}

const stretch = `arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z3}, storageDeviceSets: [{replica: 4, ` +
	`portable: false}]`

var stretchNodes = []string{"a1 zone=z1", "a2 zone=z1", "b1 zone=z2", "b2 zone=z2", "t zone=z3", "u zone=z3 -storage"}

func TestStretch(t *testing.T) {
	nodes := fixture.Nodes(stretchNodes...)
	state := rendered(t,
		`{`+stretch+`, placement: {all: {tolerations: [{key: infra, operator: Exists}]}, mon: {tolerations: [{key: `+
			`mon, operator: Exists}]}}}`, stretchNodes...)
	require.Empty(t, state.Findings)
	mon := state.Resources.Cluster().Spec.Mon
	require.Equal(t, 5, mon.Count)
	require.Equal(t, []cephv1.MonZoneSpec{{Name: "z1"}, {Name: "z2"}, {Name: "z3", Arbiter: true}},
		mon.StretchCluster.Zones)
	require.Equal(t, cephv1.ReplicatedSpec{Size: 4, ReplicasPerFailureDomain: 2},
		blockPool(state.Resources).Spec.Replicated)

	prepare := podOf(t, state, daemon.OSDPrepare)
	arbiter := podOf(t, state, daemon.MonArbiter)
	require.Equal(t, []string{"a1", "a2", "b1", "b2"}, allowed(t, prepare, nodes))
	require.Equal(t, new(int32(2)), prepare.TopologySpreadConstraints[0].MinDomains)
	require.Equal(t, "required:hostname", apart(podOf(t, state, daemon.Mon)))
	require.Equal(t, []string{"t", "u"}, allowed(t, arbiter, nodes))
	for key, times := range map[string]int{
		"infra": 1, "node-role.kubernetes.io/control-plane": 1, "node-role.kubernetes.io/master": 1, "mon": 0,
	} {
		require.Len(t, tolerating(arbiter, key), times, key)
	}

	only(t, rendered(t, `{arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z3}, storageDeviceSets: `+
		`[{replica: 5}]}`, stretchNodes...), finding.UnevenZones)

	bare := rendered(t, `{`+stretch+
		`, labelSelector: {matchExpressions: [{key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}]}, `+
		`placement: {all: {}, arbiter: {}}}`, stretchNodes...)
	require.Equal(t, []string{"t", "u"}, allowed(t, podOf(t, bare, daemon.MonArbiter), nodes),
		"an arbiter without any rule")

	live := applied(t, rendered(t, `{`+stretch+`}`, stretchNodes...))
	for _, changed := range [][]string{stretchNodes[2:], append([]string{"v zone=z0"}, stretchNodes...)} {
		requireSameSpecs(t, live, run(`{`+stretch+`}`, fixture.Nodes(changed...), live...).Resources)
	}
	only(t, run(`{storageDeviceSets: [{replica: 4, portable: false}]}`, nodes, live...), finding.ImmutableFieldEdit)
}

func TestStretchClustersThatCannotWork(t *testing.T) {
	for name, c := range map[string]struct {
		spec  string
		nodes []string
		says  string
	}{
		"no arbiterLocation": {`{arbiter: {enable: true}}`, stretchNodes, "needs arbiterLocation"},
		"an arbiter alone on a volume": {
			`{monDataDirHostPath: /var/lib/rook, arbiter: {enable: true, arbiterMonPVCTemplate: {}}, nodeTopologies: ` +
				`{arbiterLocation: z3}}`, stretchNodes, "again and again",
		},
		"nobody is there": {`{` + stretch + `}`, stretchNodes[:4], "No node is in the zone z3"},
		"three data zones": {
			`{` + stretch + `}`, append([]string{"v zone=z0"}, stretchNodes...), "exactly 2 zones",
		},
		"one node in a zone": {`{` + stretch + `}`, stretchNodes[1:], "z1 has 1"},
		"mons with two terms": {
			`{` + stretch + `, placement: {mon: {` + required(hasDisk, hasBig) + `}}}`, stretchNodes,
			"only to the first",
		},
		"another failure domain": {`{` + stretch + `, failureDomain: host}`, stretchNodes, "the failure domain zone"},
	} {
		state := run(c.spec, fixture.Nodes(c.nodes...))
		require.Nil(t, state.Resources, name)
		require.Contains(t, fmt.Sprint(state.Findings), c.says, name)
	}
}

func TestClustersThatShareNodesKeepTheirFilesApart(t *testing.T) {
	in := func(namespace, spec string) *unstructured.Unstructured {
		cluster := fixture.Cluster(spec)
		cluster.SetNamespace(namespace)
		return cluster
	}
	nodes := fixture.Nodes("a zone=z1 pool=x", "b zone=z2 pool=x", "c zone=z3 pool=x", "d zone=z1 pool=w",
		"e zone=z2 pool=w", "f zone=z3 pool=w")
	dirs := func(running []*cephv1.CephCluster, clusters ...*unstructured.Unstructured) string {
		var list []string
		for _, cluster := range clusters {
			state := Compute(snapshot.Snapshot{
				Nodes:         nodeindex.List{Items: nodes},
				Offline:       true,
				AllNamespaces: snapshot.AllNamespaces{Clusters: clusters, CephClusters: running},
			}, cluster, Options{})
			if state.Resources == nil {
				list = append(list, string(state.Findings[0].Reason))
			} else {
				list = append(list, state.Resources.Cluster().Spec.DataDirHostPath)
			}
		}
		return strings.Join(list, " ")
	}
	const own, onPool = `{monDataDirHostPath: /srv/rook}`,
		`{monDataDirHostPath: /srv/rook, placement: {all: {nodeSelector: {pool: %s}}}}`
	require.Equal(t, "/var/lib/rook /var/lib/rook-test", dirs(nil, in(fixture.Namespace, `{}`), in("test", `{}`)))
	require.Equal(t, "/srv/rook DataDirShared",
		dirs(nil, in("one", own), in("two", `{monDataDirHostPath: /srv/rook/}`)))
	require.Equal(t, "/srv/rook /srv/rook",
		dirs(nil, in("one", fmt.Sprintf(onPool, "x")), in("two", fmt.Sprintf(onPool, "w"))))
	plainRook := &cephv1.CephCluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: "rook-ceph"},
		Spec:       cephv1.ClusterSpec{DataDirHostPath: "/var/lib/rook"},
	}
	require.Equal(t, "/var/lib/rook-openshift-storage",
		dirs([]*cephv1.CephCluster{plainRook}, in(fixture.Namespace, `{}`)))
	require.Equal(t, "DataDirShared",
		dirs([]*cephv1.CephCluster{plainRook}, in(fixture.Namespace, `{monDataDirHostPath: /var/lib/rook}`)))

	live := applied(t, rendered(t, own))
	require.Equal(t, "/srv/rook", run(`{}`, nodes, live...).Resources.Cluster().Spec.DataDirHostPath,
		"a running cluster keeps its directory")
}

func TestAShortageOfNodesNamesTheRuleThatChoosesThem(t *testing.T) {
	state := run(`{placement: {osd: {nodeSelector: {typo: x}}}}`, fixture.ThreeZones())
	require.Equal(t, "spec.placement.osd.nodeSelector", only(t, state, finding.NotEnoughDomains).Field)

	state = rendered(t, `{placement: {mds: {antiAffinity: {topologyKey: typo}}}}`)
	require.Contains(t, only(t, state, finding.NoEffect).Message, "No storage node has the label typo")
}
