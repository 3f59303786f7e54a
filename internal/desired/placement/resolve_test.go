package placement_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/fixture"
)

func resolve(t *testing.T, written string) (placement.Resolution, finding.List) {
	t.Helper()
	cluster, found := spec.Decode(fixture.Cluster(written))
	require.False(t, append(found, placement.Check(&cluster.Spec)...).Has(finding.Error))
	layout := topology.Layout{FailureDomain: ocsv1.FailureDomainZone, Replicas: 3, Mons: 3, Mgrs: 2}
	return placement.Resolve(placement.Input{Spec: &cluster.Spec, Topology: topology.Topology{Layout: layout}})
}

// requiredKeys returns the label keys of the only node selector term.
func requiredKeys(t *testing.T, rules placement.Rules) (keys []string) {
	t.Helper()
	require.Len(t, rules.Required, 1)
	for _, e := range rules.Required[0].Value.Expressions {
		keys = append(keys, e.Value.Key)
	}
	return keys
}

func TestNodeAffinityReplacesForAMonAndNarrowsForAnOSD(t *testing.T) {
	const rule = `{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
		{nodeSelectorTerms: [{matchExpressions: [{key: own, operator: Exists}]}]}}}`
	resolved, _ := resolve(t, `{placement: {mon: `+rule+`, osd: `+rule+`}}`)
	require.Equal(t, []string{"own"}, requiredKeys(t, resolved.Mon))
	require.Equal(t, []string{spec.StorageLabel, "own"}, requiredKeys(t, resolved.Sets[0].OSD))
	require.Equal(t, []string{spec.StorageLabel, "own"}, requiredKeys(t, resolved.Sets[0].Prepare))
}

func TestANodeSelectorReplacesTheWholeMap(t *testing.T) {
	resolved, _ := resolve(t, `{placement: {all: {nodeSelector: {a: x}}, mgr: {nodeSelector: {b: x}}}}`)
	require.Equal(t, []string{spec.StorageLabel, "a"}, requiredKeys(t, resolved.MDS))
	require.Equal(t, []string{spec.StorageLabel, "b"}, requiredKeys(t, resolved.Mgr))
	require.Empty(t, resolved.CSIPlugin.Required)
}

func TestARepeatedTolerationIsDroppedAndReported(t *testing.T) {
	const rule = `{tolerations: [{key: a, operator: Exists}]}`
	resolved, found := resolve(t, `{placement: {all: `+rule+`, mon: `+rule+`}}`)
	require.Len(t, resolved.Mon.Tolerations, 2)
	require.Len(t, found, 1)
	want := finding.Duplicate{
		Rule: finding.Tolerations, Of: "spec.placement.all.tolerations[0]", Resolution: finding.Dropped,
	}
	require.Equal(t, want, found[0].Duplicate)
}

func TestAMisspeltKeyIsReportedWithTheNearest(t *testing.T) {
	found := placement.Check(&ocsv1.StorageClusterSpec{Placement: map[ocsv1.PlacementKey]ocsv1.Placement{"msd": {}}})
	require.Len(t, found, 1)
	require.Contains(t, found[0].Message, "Did you mean spec.placement.mds?")
}
