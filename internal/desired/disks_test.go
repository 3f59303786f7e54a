package desired

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

const waits = `volumeBindingMode: WaitForFirstConsumer, `

// withClass runs a spec whose StorageClass "block" has these fields, or does not exist if there are none.
func withClass(t *testing.T, spec, class string, nodes []corev1.Node, live ...rook.Object) State {
	t.Helper()
	observed := snapshot.Snapshot{Nodes: nodeindex.List{Items: nodes}, Rook: live}
	if class != "" {
		observed.StorageClasses = make([]storagev1.StorageClass, 1)
		require.NoError(
			t, yaml.UnmarshalStrict(
				[]byte(`{metadata: {name: block, annotations: {storageclass.kubernetes.io/is-default-class: `+
					`"true"}}, `+class+`}`), &observed.StorageClasses[0],
			),
		)
	}
	return Compute(observed, fixture.Cluster(spec), Options{})
}

func topologies(terms ...string) string {
	list := ""
	for _, term := range terms {
		list += "{matchLabelExpressions: [" + term + "]}, "
	}
	return "allowedTopologies: [" + list + "]"
}

func inZones(zones string) string {
	return `{key: topology.kubernetes.io/zone, values: [` + zones + `]}`
}

func TestAllowedTopologiesConfineTheDaemonsOnThoseDisks(t *testing.T) {
	nodes := fixture.Nodes("a zone=z1 hall=1", "b zone=z2 hall=2", "c zone=z3 hall=2", "d zone=z4 hall=2",
		"e zone=z1 hall=2")
	for name, c := range map[string]struct{ spec, class, mon, prepare string }{
		"one term":    {`{}`, topologies(inZones("z1, z2, z3")), "abce", "abce"},
		"a term each": {`{}`, topologies(inZones("z1"), inZones("z2"), inZones("z3")), "abce", "abce"},
		"terms that differ": {
			`{}`, topologies(inZones("z1")+`, {key: hall, values: ["1"]}`, inZones("z2, z3")), "abc", "abc",
		},
		"mons on the host": {
			`{monDataDirHostPath: /var/lib/rook}`, topologies(inZones("z1, z2, z3")), "abcde", "abce",
		},
		"the default class": {
			`{storageDeviceSets: [{dataPVCTemplate: {spec: {storageClassName: null}}}]}`,
			topologies(inZones("z1, z2, z3")), "abce", "abce",
		},
	} {
		state := withClass(t, c.spec, waits+c.class, nodes)
		require.NotNil(t, state.Resources, "%s: %v", name, state.Findings)
		require.False(t, state.Findings.Has(finding.Warning), "%s: %v", name, state.Findings)
		for kind, want := range map[daemon.Kind]string{
			daemon.Mon: c.mon, daemon.OSDPrepare: c.prepare, daemon.Mgr: "abcde",
		} {
			require.Equal(t, want, strings.Join(allowed(t, podOf(t, state, kind), nodes), ""), "%s: %s", name, kind)
		}
	}

	live := applied(t, withClass(t, `{}`, waits+topologies(inZones("z1, z2, z3")), nodes))
	requireSameSpecs(t, live, withClass(t, `{}`, waits+topologies(inZones("z1")), nodes, live...).Resources)
	wider := withClass(t, `{}`, waits+topologies(inZones("z4")), nodes, live...)
	require.Len(t, allowed(t, podOf(t, wider, daemon.OSDPrepare), nodes), 5)
	unlimited := applied(t, withClass(t, `{}`, waits, nodes))
	requireSameSpecs(t, unlimited, withClass(t, `{}`, waits+topologies(inZones("z1")), nodes, unlimited...).Resources)

	gone := withClass(t, `{}`, "", nodes, live...)
	requireSameSpecs(t, live, gone.Resources)
	only(t, gone, finding.StorageClassMissing)

	state := withClass(t,
		`{monPVCTemplate: {spec: {storageClassName: block}}, storageDeviceSets: [{dataPVCTemplate: {spec: `+
			`{storageClassName: ""}}}]}`,
		waits+topologies(inZones("z1")), nodes)
	require.Equal(t, "spec.monPVCTemplate.spec.storageClassName", only(t, state, finding.NotEnoughDomains).Field)
}

func TestAzureDisksStayOnTheirKindOfNode(t *testing.T) {
	const inTree, csi = waits + `provisioner: kubernetes.io/azure-disk, `, waits + `provisioner: disk.csi.azure.com, `
	unzoned := fixture.AzureNodes("a zone=0", "b zone=1", "c zone=2", "d zone=3", "e zone=4")
	zoned := fixture.AzureNodes("x zone=westeurope-1", "y zone=westeurope-2", "z zone=westeurope-3")
	both := slices.Concat(unzoned, zoned)
	for name, c := range map[string]struct {
		class  string
		nodes  []corev1.Node
		want   string
		domain ocsv1.FailureDomain
	}{
		"zoned false":             {inTree + `parameters: {zoned: "false"}`, both, "abcde", "rack"},
		"an unmanaged kind":       {inTree + `parameters: {Kind: Dedicated}`, both, "abcde", "rack"},
		"zoned true":              {inTree + `parameters: {zoned: "True"}`, both, "xyz", "zone"},
		"the default":             {csi, both, "xyz", "zone"},
		"the default, few zoned":  {csi, slices.Concat(unzoned, zoned[:1]), "abcde", "rack"},
		"the default, unzoned":    {csi, unzoned, "abcde", "rack"},
		"what the driver ignores": {csi + `parameters: {zoned: "false"}`, zoned, "xyz", "zone"},
		"zone-redundant":          {csi + `parameters: {skuName: Premium_ZRS}`, both, "xyz", "zone"},
	} {
		state := withClass(t, `{}`, c.class, c.nodes)
		require.NotNil(t, state.Resources, "%s: %v", name, state.Findings)
		require.Equal(t, c.domain, state.Topology.FailureDomain, name)
		for _, kind := range []daemon.Kind{daemon.Mon, daemon.OSDPrepare} {
			require.Equal(t, c.want, strings.Join(allowed(t, podOf(t, state, kind), both), ""), "%s: %s", name, kind)
		}
		require.Len(t, podOf(t, state,
			daemon.OSD).Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms, 1)

		live := applied(t, state)
		grown := slices.Concat(both, fixture.AzureNodes("f zone=7", "w zone=westeurope-4"))
		requireSameSpecs(t, live, withClass(t, `{}`, c.class, grown, live...).Resources)
	}

	wasZoned := applied(t, withClass(t, `{}`, csi, both))
	swapped := withClass(t, `{}`, csi+`parameters: {zoned: "false"}`, both, wasZoned...)
	requireSameSpecs(t, wasZoned, swapped.Resources)
	require.Equal(t, finding.Warning, only(t, swapped, finding.StorageClassConflict).Severity)

	few := withClass(t, `{}`, csi, slices.Concat(unzoned[:1], zoned[:2]))
	require.Equal(t, ocsv1.FailureDomainRack, few.Topology.FailureDomain)
	only(t, few, finding.FaultDomainsAreNotZones)

	state := withClass(t, `{}`, inTree+`parameters: {zoned: "false"}, `+topologies(inZones(`"0"`)), both)
	require.Equal(t, finding.Error, only(t, state, finding.StorageClassConflict).Severity)
}

func TestFaultDomainsDoNotPassForZones(t *testing.T) {
	for _, nodes := range [][]corev1.Node{
		fixture.AzureNodes("a zone=0", "b zone=westeurope-1", "c zone=westeurope-2"),
		fixture.AzureNodes("a zone=0", "b zone=1", "c zone=2"),
	} {
		state := run(`{}`, nodes)
		require.Equal(t, finding.Warning, only(t, state, finding.FaultDomainsAreNotZones).Severity)
		require.Equal(t, ocsv1.FailureDomainRack, state.Topology.FailureDomain)
		require.Equal(t, map[string]string{"a": "rack0", "b": "rack1", "c": "rack2"}, state.Topology.NewRacks)
		require.Equal(t, []string{"a"}, allowed(t, podOf(t, state, daemon.OSD), state.Topology.Nodes.Items),
			"a portable OSD stays in its rack")
	}
	require.Equal(t, ocsv1.FailureDomainZone,
		rendered(t, `{}`, "a zone=0", "b zone=1", "c zone=2").Topology.FailureDomain, "off Azure, a number is a zone")
}

func TestImmediateBindingOfAZonalClassIsAWarning(t *testing.T) {
	for class, want := range map[string]finding.Severity{
		`provisioner: ebs.csi.aws.com, volumeBindingMode: Immediate`:          finding.Warning,
		`provisioner: example.com/disk, ` + topologies(inZones("z1, z2, z3")): finding.Warning,
		`provisioner: example.com/disk`:                                       finding.Info,
	} {
		f := only(t, withClass(t, `{}`, class, fixture.ThreeZones()), finding.ImmediateBinding)
		require.Equal(t, want, f.Severity)
		require.Regexp(t, "StorageClass block .*WaitForFirstConsumer", f.Message)
	}
	require.Empty(t, withClass(t, `{}`, waits+`provisioner: ebs.csi.aws.com`, fixture.ThreeZones()).Findings)
	require.Empty(t, withClass(t, `{}`, `provisioner: disk.csi.azure.com, parameters: {skuname: Premium_ZRS}`,
		fixture.ThreeZones()).Findings)
}
