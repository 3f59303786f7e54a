package admission

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/storageclass"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scene"
)

// review answers the edit of a running cluster from one spec to another.
func review(from, to string) Answer {
	s := scene.New(`{}`, "a zone=z1", "b zone=z2", "c zone=z3").Running("a", "b", "c")
	s.PutRecord(fixture.Namespace, *gate.Decide(s.Snapshot, s.Desired()).Record)
	state := s.Edit(to).Desired()
	return Apply(s.Snapshot, fixture.Cluster(from), state)
}

func TestOnlyAnEditWithAnErrorInTheSpecIsDenied(t *testing.T) {
	const misspelt = `{placement: {mon: {toleration: []}}}`
	require.Empty(t, review(`{}`, `{placement: {mon: {tolerations: [{key: a}]}}}`).Errors)

	denied := review(`{}`, misspelt)
	require.Len(t, denied.Errors, 1)
	require.Contains(t, denied.Errors[0], "error UnknownField at spec.placement.mon.toleration:")

	unchanged := review(misspelt, misspelt)
	require.Empty(t, unchanged.Errors, "its annotations must stay editable")
	require.Contains(t, unchanged.Warnings, denied.Errors[0])

	held := review(`{}`, `{placement: {mon: {nodeSelector: {disk: none}}}}`)
	require.Empty(t, held.Errors, "it could never be approved")
	require.Contains(t, strings.Join(held.Warnings, "\n"), "error WouldStrand")
}

func TestANewClusterMayBeAppliedBeforeItsNodesExist(t *testing.T) {
	s := scene.New(`{failureDomain: zone}`, "a zone=z1", "b zone=z1", "c zone=z2")
	answer := Apply(s.Snapshot, nil, s.Desired())
	require.Empty(t, answer.Errors)
	require.Contains(t, strings.Join(answer.Warnings, "\n"), "error NotEnoughDomains")
}

func TestADeletionWarnsOfVolumesInUse(t *testing.T) {
	s := scene.New(`{}`)
	require.Equal(t, Answer{}, Delete(s.Snapshot, s.Clusters[0]))

	s.Volumes = []corev1.PersistentVolume{{Spec: corev1.PersistentVolumeSpec{
		ClaimRef: &corev1.ObjectReference{Namespace: "shop", Name: "db"},
		PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{
			Driver:           rook.RBD.Name(fixture.Namespace),
			VolumeAttributes: map[string]string{storageclass.ClusterID: fixture.Namespace},
		}},
	}}}
	answer := Delete(s.Snapshot, s.Clusters[0])
	require.Empty(t, answer.Errors)
	require.Len(t, answer.Warnings, 1)
	require.Contains(t, answer.Warnings[0], "PVC shop/db")

	s.Clusters[0].SetAnnotations(map[string]string{ocsv1.AnnotationKeepCeph: "true"})
	require.Equal(t, Answer{}, Delete(s.Snapshot, s.Clusters[0]))
}

func TestWarningsFitTheAPIServersLimit(t *testing.T) {
	var found finding.List
	for range 100 {
		found.Add(finding.Warning, finding.NoEffect, "spec.a", "%s", strings.Repeat("two\nlines ", 20))
	}
	warnings := lines(found)
	require.LessOrEqual(t, len(strings.Join(warnings, "")), warningBudget)
	require.NotContains(t, strings.Join(warnings, ""), "\n")
	shown := len(warnings) - 1
	require.Contains(t, warnings[shown], fmt.Sprintf("and %d more", len(found)-shown))
}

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
		s.PutRecord(fixture.Namespace, *gate.Decide(s.Snapshot, s.Desired()).Record)
		s.Nodes = nodeindex.New(s.Nodes.Items)
		b.Run(fmt.Sprint(size, " nodes"), func(b *testing.B) {
			b.ReportAllocs()
			for edit := 1; b.Loop(); edit++ {
				state := desired.Compute(s.Snapshot, fixture.Cluster(fmt.Sprintf(spec, edit)), desired.Options{})
				require.Empty(b, Apply(s.Snapshot, s.Clusters[0], state).Errors)
			}
		})
	}
}
