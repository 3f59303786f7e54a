package controllers

import (
	"hash/maphash"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/pipeline"
)

// lastReview lets the pass that follows an edit take up what the webhook has just decided about it.
// Deciding is pure, so that is right whenever the two have the same input.
type lastReview struct{ atomic.Pointer[review] }

type review struct {
	input    reviewInput
	asked    pipeline.Outcome
	decision gate.Decision
	// answered is when the webhook let the edit through, or zero for a decision of the pass's own.
	answered time.Time
}

// reviewInput stands for a snapshot and one of its StorageClusters, and is quick to compare.
type reviewInput struct {
	// cluster has no resourceVersion, which it gets only after the webhook.
	cluster map[string]any
	// versions is a sum over the other objects, which a cache lists in no order. rest is all else.
	versions uint64
	nodes    *nodeindex.Index
	rest     pipeline.Snapshot
}

var versionSeed = maphash.MakeSeed()

func inputOf(s pipeline.Snapshot, cluster *unstructured.Unstructured) reviewInput {
	unversioned := cluster.DeepCopy()
	unversioned.SetResourceVersion("")
	others := func(all []*unstructured.Unstructured) []*unstructured.Unstructured {
		return slices.DeleteFunc(slices.Clone(all), func(c *unstructured.Unstructured) bool { return c.GetUID() == cluster.GetUID() })
	}
	in := reviewInput{cluster: unversioned.Object, nodes: s.Index}
	in.versions = versionsOf(others(s.Clusters)) + versionsOf(others(s.Neighbours.Clusters)) + versionsOf(s.Neighbours.CephClusters) +
		versionsOf(s.Rook) + versionsOf(s.Others) + versionsAt(s.Classes) + versionsAt(s.Daemons) + versionsAt(s.Pods) + versionsAt(s.Volumes)
	s.Clusters, s.Neighbours, s.Rook, s.Others, s.Classes, s.Daemons, s.Pods, s.Volumes, s.Nodes, s.Index = nil, pipeline.Neighbours{}, nil, nil, nil, nil, nil, nil, nil, nil
	in.rest = s
	return in
}

func versionsOf[T metav1.Object](objects []T) (sum uint64) {
	for _, o := range objects {
		sum += maphash.Comparable(versionSeed, [2]string{string(o.GetUID()), o.GetResourceVersion()})
	}
	return sum
}

func versionsAt[T any, P interface {
	*T
	metav1.Object
}](objects []T) (sum uint64) {
	for i := range objects {
		sum += versionsOf([]P{&objects[i]})
	}
	return sum
}

// take gives a review out once, since a decision is for one goroutine. It returns nil unless the last one was of this input.
func (l *lastReview) take(s pipeline.Snapshot, cluster *unstructured.Unstructured) *review {
	last := l.Load()
	if last == nil || last.asked.Raw.GetUID() != cluster.GetUID() || !l.CompareAndSwap(last, nil) {
		return nil
	}
	if now := inputOf(s, cluster); now.nodes != last.input.nodes || !reflect.DeepEqual(now, last.input) {
		return nil
	}
	return last
}

// justStored reports whether the StorageCluster is known to have been the newest a moment ago, as a read past the cache would show.
// The API server stores an edit only after the webhook has answered.
func (r *review) justStored() bool { return time.Since(r.answered) < 20*time.Millisecond }
