package controllers

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// applier makes every write of one pass but that of status.
type applier struct {
	client  client.Client
	direct  client.Reader
	events  events.EventRecorder
	cluster *unstructured.Unstructured
	// live is the namespace's Rook resources, as the writes have left them.
	live       rook.Children
	confirmed  bool
	justStored func() bool
}

// applyAll stops at the first failure, unless that is of a child on which Ceph does not depend.
func (a *applier) applyAll(ctx context.Context, asked pipeline.Outcome, d gate.Decision) error {
	if d.Granted.Children != nil || asked.HasOwnCeph() {
		if err := a.changeFinalizer(ctx, controllerutil.AddFinalizer); err != nil {
			return err
		}
	}
	// Even while paused: it changes nothing that runs, and all the data hangs on it.
	if err := a.cutLoose(ctx); err != nil {
		return err
	}
	for _, node := range slices.Sorted(maps.Keys(d.Granted.Topology.NewRacks)) {
		if err := a.labelRack(ctx, d.Granted.Topology, node); err != nil {
			return err
		}
	}
	if err := a.applyChildren(ctx, d); err != nil {
		return err
	}
	for _, child := range d.Remove {
		if err := a.remove(ctx, child); err != nil {
			return fmt.Errorf("deleting %s: %w", rook.Describe(child), err)
		}
	}
	return nil
}

func (a *applier) applyChildren(ctx context.Context, d gate.Decision) (failures error) {
	for i, desired := range d.Granted.Children {
		// The CephCluster has the gate's record, and so gets its annotations in any case.
		if live := a.live.Find(desired); i > 0 && live != nil && pipeline.Managed(live) && d.Granted.LeavesAlone(desired) {
			continue
		}
		if err := a.apply(ctx, desired); err != nil {
			if failures = errors.Join(failures, fmt.Errorf("applying %s: %w", rook.Describe(desired), err)); rook.IsRooks(desired) {
				return failures
			}
		}
		if i > 0 {
			continue
		}
		a.announceStart(ctx, d)
		if connection := d.Granted.Connection; connection != nil {
			if err := a.handOver(ctx, connection.Handed); err != nil {
				return err
			}
		}
	}
	return failures
}

// apply writes a child only if it differs in a way that means something to Rook, since any write
// to a CephCluster makes Rook abandon its work and start over.
func (a *applier) apply(ctx context.Context, desired rook.Object) error {
	marks, live := marksOf(desired), a.live.Find(desired)
	if settled(desired, marks, live) {
		return nil
	}
	want, err := render.Manifest(desired)
	if err != nil {
		return err
	}
	want.SetAnnotations(marks)
	if err := a.confirm(ctx, desired); err != nil {
		return err
	}
	var after rook.Object
	// A write names the version that it follows, so it fails unless the cache has the newest. The cache has the whole of Rook's kinds.
	if err = errStale; live != nil && rook.IsRooks(live) {
		after, err = a.write(ctx, want, desired, live)
	}
	if errors.Is(err, errStale) || apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		live, after, err = a.writeAfresh(ctx, want, desired)
	}
	if err != nil {
		return err
	}
	a.announce(ctx, want.GroupVersionKind(), live, after)
	if i := slices.Index(a.live, a.live.Find(desired)); i >= 0 {
		a.live[i] = after
	} else {
		a.live = append(a.live, after)
	}
	return nil
}

func (a *applier) remove(ctx context.Context, child rook.Object) error {
	if child.GetDeletionTimestamp() != nil {
		return nil
	}
	if err := a.confirm(ctx, child); err != nil {
		return err
	}
	if err := a.client.Delete(ctx, rook.Typed(child), client.Preconditions{UID: new(child.GetUID())}); err != nil {
		return client.IgnoreNotFound(err)
	}
	a.tell(ctx, rook.Typed(child), "Deleted", "Deleted "+rook.Describe(child)+", which the spec no longer asks for.")
	return nil
}

// marksOf is a child's annotations, with the hash by which a later pass tells a manual edit from a change of the spec.
func marksOf(desired rook.Object) labels.Set {
	marks := labels.Set{pipeline.AnnotationAppliedSpec: pipeline.SpecHash(desired)}
	if !rook.IsRooks(desired) {
		marks[pipeline.AnnotationMadeAs] = desired.GetName()
	}
	return labels.Merge(desired.GetAnnotations(), marks)
}

// settled reports whether there is nothing to write. A child that is being deleted is left to Rook.
func settled(desired rook.Object, marks labels.Set, live rook.Object) bool {
	if live == nil {
		return false
	}
	has := func(have, want labels.Set) bool { return labels.SelectorFromSet(want).Matches(have) }
	return live.GetDeletionTimestamp() != nil ||
		has(live.GetLabels(), desired.GetLabels()) && has(live.GetAnnotations(), marks) && !pipeline.Edited(live)
}
