package controllers

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scene"
)

func TestAReviewServesOnlyThePassThatHasItsInput(t *testing.T) {
	running := func() pipeline.Snapshot {
		s := scene.New(`{enableCephTools: true}`, "a zone=a", "b zone=b", "c zone=c").Running("a", "b", "c")
		s.Clusters[0].SetUID("own")
		s.Clusters[0].SetResourceVersion("1")
		return s.Snapshot
	}
	index := nodeindex.New(running().Nodes)
	takes := func(change func(*pipeline.Snapshot)) bool {
		reviewed, passed := running(), running()
		reviewed.Index, passed.Index = index, index
		var last lastReview
		last.Store(&review{input: inputOf(reviewed, reviewed.Clusters[0]), asked: pipeline.Outcome{Raw: reviewed.Clusters[0]}})
		change(&passed)
		taken := last.take(passed, passed.Clusters[0]) != nil
		require.Nil(t, last.take(passed, passed.Clusters[0]), "it serves once")
		return taken
	}
	require.True(t, takes(func(s *pipeline.Snapshot) {
		s.Clusters[0].SetResourceVersion("2")
		slices.Reverse(s.Pods)
	}))
	other := fixture.Cluster(`{}`)
	for name, change := range map[string]func(*pipeline.Snapshot){
		"an annotation":    func(s *pipeline.Snapshot) { s.Clusters[0].SetAnnotations(map[string]string{"a": "b"}) },
		"a second cluster": func(s *pipeline.Snapshot) { s.Clusters = append(s.Clusters, other) },
		"a neighbour":      func(s *pipeline.Snapshot) { s.Neighbours.Clusters = append(s.Neighbours.Clusters, other) },
		"a node":           func(s *pipeline.Snapshot) { s.Index = nodeindex.New(s.Nodes) },
		"a child":          func(s *pipeline.Snapshot) { s.Rook[0].SetResourceVersion("2") },
		"the toolbox":      func(s *pipeline.Snapshot) { s.Others[0].SetResourceVersion("2") },
		"a class":          func(s *pipeline.Snapshot) { s.Classes[0].ResourceVersion = "2" },
		"a pod":            func(s *pipeline.Snapshot) { s.Pods = s.Pods[1:] },
		"a volume":         func(s *pipeline.Snapshot) { s.Volumes[0].ResourceVersion = "2" },
		"a Deployment":     func(s *pipeline.Snapshot) { s.Daemons = append(s.Daemons, appsv1.Deployment{}) },
		"an API":           func(s *pipeline.Snapshot) { s.APIs = map[pipeline.API]bool{pipeline.APIRoute: true} },
	} {
		require.False(t, takes(change), name)
	}
}
