package admission

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scene"
)

// BenchmarkApply is all that is computed of an edit: desired.Compute, the gate and the assessment.
func BenchmarkApply(b *testing.B) {
	const spec = `{nfs: {enable: true}, mirroring: {enabled: true}, enableCephTools: true, placement: {mgr: ` +
		`{tolerations: [{key: edit-%d}]}}}`
	for _, size := range []int{3, 5000} {
		var nodes []string
		for i := range size {
			nodes = append(nodes, fmt.Sprintf("n%04d zone=z%d", i, i%3))
		}
		s := scene.New(fmt.Sprintf(spec, 0), nodes...).Running("n0000", "n0001", "n0002")
		s.Write(gate.Decide(s.Snapshot, s.Desired()).Accepted.Resources.Cluster())
		s.Nodes = nodeindex.New(s.Nodes.Items)
		b.Run(fmt.Sprint(size, " nodes"), func(b *testing.B) {
			b.ReportAllocs()
			for edit := 1; b.Loop(); edit++ {
				state := desired.Compute(s.Snapshot, fixture.Cluster(fmt.Sprintf(spec, edit)), desired.Options{})
				require.Empty(b, Apply(s.Snapshot, s.Clusters[0], state, gate.Decide(s.Snapshot, state)).Errors)
			}
		})
	}
}
