package nodeindex_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestOnlyAnIndexedListMemoizes(t *testing.T) {
	computed := func(nodes nodeindex.List) (times int) {
		for _, argument := range []string{"a", "a", "b"} {
			nodeindex.Memoize(nodes, nodeindex.NewQuery("q", argument), func() int { times++; return times })
		}
		return times
	}
	nodes := fixture.ThreeZones()
	require.Equal(t, 2, computed(nodeindex.New(nodes)))
	require.Equal(t, 2, computed(nodeindex.New(nodes)), "another index of the same nodes shares nothing")
	require.Equal(t, 3, computed(nodeindex.List{Items: nodes}))
}

func TestADerivedListHasItsOwnAnswers(t *testing.T) {
	const zone = corev1.LabelTopologyZone
	all := nodeindex.New(fixture.ThreeZones())
	require.Equal(t, []string{"z1", "z2", "z3"}, nodeindex.Labelled(all, zone))
	some := nodeindex.Where(all, nodeindex.NewQuery("not b"), func(node *corev1.Node) bool { return node.Name != "b" })
	require.Equal(t, []string{"z1", "z3"}, nodeindex.Labelled(some, zone))
	require.Equal(t, []string{"z2", "z3"}, nodeindex.Labelled(all.WithLabel(zone, map[string]string{"a": "z2"}), zone))
	require.Equal(t, "z1", all.Items[0].Labels[zone])
}
