package differential

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/tests/fixture"
)

// An answer that was remembered for one spec must not be given for another that asks something else.
func TestAnIndexChangesNoAnswer(t *testing.T) {
	rendered := 0
	for seed := range 40 {
		w := generate(seed)
		untouched := (&corev1.NodeList{Items: w.snapshot.Nodes}).DeepCopy().Items
		index := nodeindex.New(w.snapshot.Nodes)
		for range 6 {
			cluster := fixture.Cluster(w.storageCluster(w.chance(10)))
			indexed := w.snapshot.WithClusters(cluster)
			plain := indexed
			indexed.Index, plain.Nodes = index, slices.Clone(untouched)
			want, got := pipeline.Run(plain, cluster, pipeline.Options{}), pipeline.Run(indexed, cluster, pipeline.Options{})
			require.Equal(t, want.Children, got.Children, "seed %d", seed)
			require.Equal(t, assess.Of(plain, want).Findings, assess.Of(indexed, got).Findings, "seed %d", seed)
			if want.Children != nil {
				rendered++
			}
		}
		require.Equal(t, untouched, index.Nodes, "seed %d", seed)
	}
	require.Greater(t, rendered, 100)
}
