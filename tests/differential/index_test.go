package differential

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

// An answer that was remembered for one spec must not be given for another that asks something else.
func TestAnIndexChangesNoAnswer(t *testing.T) {
	rendered := 0
	for seed := range 40 {
		w := generate(seed)
		untouched := (&corev1.NodeList{Items: w.snapshot.Nodes.Items}).DeepCopy().Items
		index := nodeindex.New(w.snapshot.Nodes.Items)
		for range 6 {
			cluster := fixture.Cluster(w.storageCluster(w.chance(10)))
			indexed := w.snapshot.WithClusters(cluster)
			plain := indexed
			indexed.Nodes = index
			plain.Nodes = nodeindex.List{Items: slices.Clone(untouched)}
			want := desired.Compute(plain, cluster, desired.Options{})
			got := desired.Compute(indexed, cluster, desired.Options{})
			require.Equal(t, want.Resources, got.Resources, "seed %d", seed)
			require.Equal(t, assess.Of(plain, want).Findings, assess.Of(indexed, got).Findings, "seed %d", seed)
			if want.Resources != nil {
				rendered++
			}
		}
		require.Equal(t, untouched, index.Items, "seed %d", seed)
	}
	require.Greater(t, rendered, 100)
}
