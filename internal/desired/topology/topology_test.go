package topology

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

func input(t *testing.T, specYAML string, nodes ...string) Input {
	t.Helper()
	cluster, problems := spec.Decode(fixture.Cluster(specYAML))
	require.Empty(t, problems)
	return Input{
		Spec:     &cluster.Spec,
		Nodes:    nodeindex.List{Items: fixture.Nodes(nodes...)},
		MonNodes: nodeindex.List{Items: fixture.Nodes(nodes...)},
	}
}

func layout(domain ocsv1.FailureDomain, replicas, mons, mgrs int, share bool) Layout {
	return Layout{FailureDomain: domain, Replicas: replicas, Mons: mons, Mgrs: mgrs, MonsShareDomains: share}
}

func summary(found finding.List) []string {
	var list []string
	for _, f := range found.Sorted() {
		list = append(list, string(f.Severity)+" "+string(f.Reason))
	}
	return list
}

func TestNewCluster(t *testing.T) {
	const zone, rack, host, osd = ocsv1.FailureDomainZone, ocsv1.FailureDomainRack, ocsv1.FailureDomainHost,
		ocsv1.FailureDomainOSD
	zones := []string{"a zone=z1", "b zone=z2", "c zone=z3"}
	for name, c := range map[string]struct {
		spec     string
		nodes    []string
		layout   Layout
		findings []string
	}{
		"three zones": {`{}`, zones, layout(zone, 3, 3, 2, false), nil},
		"flexible scaling": {
			`{flexibleScaling: true, storageDeviceSets: [{portable: false}]}`, zones, layout(host, 3, 3, 2, false), nil,
		},
		"on request": {
			`{failureDomain: host}`, zones, layout(host, 3, 3, 2, false), []string{"warning CopiesMayShareHost"},
		},
		"no zones": {
			`{}`, []string{"a", "b", "c"}, layout(rack, 3, 3, 2, false), []string{"info RacksAssigned"},
		},
		"racks of their own": {`{}`, []string{"a rack=x", "b rack=y", "c rack=z"}, layout(rack, 3, 3, 2, false), nil},
		"a node in no zone": {
			`{}`, append(zones, "d"), layout(zone, 3, 3, 2, false), []string{"warning NodeWithoutDomain"},
		},
		"two nodes": {
			`{storageDeviceSets: [{replica: 2, portable: false}]}`, zones[:2], layout(host, 2, 1, 2, false),
			[]string{"warning SmallCluster"},
		},
		"one node": {`{}`, zones[:1], layout(osd, 3, 1, 1, false), []string{"warning SmallCluster"}},
		"hosts, on one node": {
			`{failureDomain: host, storageDeviceSets: [{portable: false}]}`, zones[:1], layout(host, 2, 1, 1, false),
			[]string{"error NotEnoughDomains"},
		},
		"one disk": {
			`{storageDeviceSets: [{replica: 1}]}`, zones[:1], layout(osd, 1, 1, 1, false),
			[]string{"warning SmallCluster"},
		},
		"too few disks": {
			`{storageDeviceSets: [{replica: 2}]}`, zones, layout(zone, 3, 3, 2, false), []string{"warning TooFewOSDs"},
		},
		"too few zones": {
			`{failureDomain: zone}`, []string{"a zone=z1", "b zone=z1", "c zone=z2"}, layout(zone, 3, 3, 2, false),
			[]string{"error NotEnoughDomains"},
		},
		"no nodes": {`{}`, nil, layout(zone, 3, 1, 1, false), []string{"error NotEnoughDomains"}},
		"five mons on lopsided zones": {
			`{managedResources: {cephCluster: {monCount: 5}}}`, append(zones, "d zone=z1", "e zone=z1"),
			layout(zone, 3, 5, 2, true), []string{"warning NotEnoughDomains"},
		},
		"five mons": {
			`{managedResources: {cephCluster: {monCount: 5}}}`, append(zones, "d zone=z1", "e zone=z2"),
			layout(zone, 3, 5, 2, true), nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			topology, found := Decide(input(t, c.spec, c.nodes...))
			require.Equal(t, c.layout, topology.Layout)
			require.Equal(t, c.findings, summary(found))
		})
	}
}

func TestTheFirstLabelledNodeDoesNotFixASmallLayout(t *testing.T) {
	in := input(t, `{}`, "a zone=z1")
	in.AllNodes = nodeindex.List{Items: fixture.Nodes("a", "b", "c", "d")}
	_, found := Decide(in)
	require.Equal(t, []string{"error NotEnoughDomains"}, summary(found))

	in.Spec.FailureDomain = ocsv1.FailureDomainHost
	_, found = Decide(in)
	require.True(t, found.Has(finding.Error))

	in.Spec.FailureDomain = ocsv1.FailureDomainOSD
	_, found = Decide(in)
	require.False(t, found.Has(finding.Error))
}

func TestUnknownNodesAreNoError(t *testing.T) {
	in := input(t, `{}`)
	in.NodesUnknown = true
	topology, found := Decide(in)
	require.Equal(t, layout(ocsv1.FailureDomainZone, 3, 3, 2, false), topology.Layout)
	require.Equal(t, []string{"info NodesUnknown"}, summary(found))
}

func TestASmallClusterGetsMoreReplicasOnlyOnRequest(t *testing.T) {
	in := input(t, `{}`, "a", "b", "c")
	in.Live = layout(ocsv1.FailureDomainHost, 2, 1, 2, false)
	topology, _ := Decide(in)
	require.Equal(t, layout(ocsv1.FailureDomainHost, 2, 3, 2, false), topology.Layout)

	in.Spec.FailureDomain = ocsv1.FailureDomainHost
	topology, _ = Decide(in)
	require.Equal(t, 3, topology.Replicas)
}

func TestRacks(t *testing.T) {
	for name, c := range map[string]struct {
		nodes []string
		want  map[string]string
	}{
		"balanced": {
			[]string{"a", "b", "c", "d", "e"},
			map[string]string{"a": "rack0", "b": "rack1", "c": "rack2", "d": "rack0", "e": "rack1"},
		},
		"each inside one zone": {
			[]string{"a zone=z1", "b zone=z1", "c zone=z2", "d zone=z2", "e zone=z2", "f zone=z2"},
			map[string]string{"c": "rack0", "a": "rack1", "d": "rack2", "b": "rack1", "e": "rack0", "f": "rack2"},
		},
		"never relabelled": {
			[]string{"a rack=rack1", "b rack=rack1", "c", "d", "e"},
			map[string]string{"c": "rack0", "d": "rack2", "e": "rack0"},
		},
		"only the whole key counts": {
			[]string{"a example.com/rack=1", "b bracket=1", "c"},
			map[string]string{"a": "rack0", "b": "rack1", "c": "rack2"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			in := input(t, `{}`, c.nodes...)
			topology, _ := Decide(in)
			require.Equal(t, c.want, topology.NewRacks)
			require.Equal(t, fixture.Nodes(c.nodes...), in.Nodes.Items, "the input belongs to the cache")

			slices.Reverse(in.Nodes.Items)
			reversed, _ := Decide(in)
			require.Equal(t, topology, reversed)
		})
	}
}
