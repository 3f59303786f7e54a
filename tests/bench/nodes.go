package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// size is a number of storage nodes, with the MiB that the operator may take there.
type size struct {
	nodes int
	peak  float64
}

func (s size) String() string { return fmt.Sprint(s.nodes, " nodes") }

// nodes does the same work in the smallest cluster and in the largest.
func (b *bench) nodes(ctx context.Context) error {
	releasedOperator := cluster.Path(".cache", "released", "bin", "roost-operator")
	for _, s := range []size{{3, 80}, {5000, 120}} {
		var released editCost
		err := b.onStorage(ctx, setup{s.nodes, releasedOperator}, func(r *rig) (err error) {
			released, err = r.measureEdits(ctx)
			return err
		})
		if err != nil {
			return fmt.Errorf("the released operator: %w", err)
		}
		err = b.onStorage(ctx, setup{nodes: s.nodes}, func(r *rig) error { return b.measureSize(ctx, r, s, released) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) measureSize(ctx context.Context, r *rig, s size, released editCost) error {
	edits := func(ctx context.Context, r *rig, s size) error { return b.edits(ctx, r, s, released) }
	for _, measure := range []func(context.Context, *rig, size) error{
		b.idleReconcile, b.storedSize, b.heartbeats, b.scrapes, edits, b.peak,
	} {
		if err := measure(ctx, r, s); err != nil {
			return err
		}
	}
	return nil
}

// peak reports the highest RSS since the operator started.
func (b *bench) peak(ctx context.Context, r *rig, s size) error {
	used, err := r.usage()
	b.compare(fmt.Sprint("Peak RSS, ", s), fmt.Sprint(s.peak, " MiB"), used.peak <= s.peak, "%.1f MiB", used.peak)
	return errors.Join(err, b.profile(ctx, r, fmt.Sprint("heap-", s.nodes), "heap?gc=1")())
}

func (b *bench) idleReconcile(ctx context.Context, r *rig, s size) error {
	before, err := r.reconciles(ctx)
	_, settleErr := r.settle(ctx)
	err = errors.Join(err, settleErr,
		r.mergePatch(ctx, storageIn(fixture.Namespace),
			`{"metadata": {"annotations": {"example.com/touched": "yes"}}}`))
	requests, settleErr := r.settle(ctx)
	after, unknown := r.reconciles(ctx)
	writes := len(writesAmong(requests))
	b.compare(fmt.Sprint("A reconcile that changes nothing, ", s), "0 writes", writes == 0 && after > before,
		"%d writes, %d reads", writes, len(requests)-writes)
	return errors.Join(err, settleErr, unknown)
}

func (b *bench) storedSize(ctx context.Context, r *rig, s size) error {
	storage := storageIn(fixture.Namespace)
	err := r.Client.Get(ctx, client.ObjectKeyFromObject(storage), storage)
	stored, unwritten := storage.MarshalJSON()
	if work := fmt.Sprint("Stored StorageCluster, ", s); b.storedAtThree == 0 {
		b.storedAtThree = len(stored)
		b.note(work, "%d bytes", len(stored))
	} else {
		b.compare(work, "within 1 KB", max(len(stored)-b.storedAtThree, b.storedAtThree-len(stored)) <= 1000,
			"%d bytes",
			len(stored))
	}
	return errors.Join(err, unwritten)
}

func (b *bench) heartbeats(ctx context.Context, r *rig, s size) error {
	node := func(i int) *corev1.Node {
		return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: nodeName(i % s.nodes)}}
	}
	before, err := r.reconciles(ctx)
	for i := range 1000 {
		beat := fmt.Appendf(nil, `{"status": {"conditions": [{"type": "Ready", "lastHeartbeatTime": %q}]}}`,
			time.Now().Add(time.Duration(i+1)*time.Second).Format(time.RFC3339))
		err = errors.Join(err,
			r.Client.Status().Patch(ctx, node(i), client.RawPatch(types.StrategicMergePatchType, beat)))
		if i%10 == 0 {
			err = errors.Join(err,
				r.mergePatch(ctx, node(i), `{"metadata": {"labels": {"example.com/team": "team-%d"}}}`, i))
		}
	}
	_, settleErr := r.settle(ctx)
	after, unknown := r.reconciles(ctx)
	b.compare(fmt.Sprint("1,000 heartbeats and 100 other labels, ", s), "0 reconciles", after == before,
		"%d reconciles",
		after-before)
	return errors.Join(err, settleErr, unknown)
}

func (b *bench) scrapes(ctx context.Context, r *rig, s size) error {
	var took []time.Duration
	for range 20 {
		start := time.Now()
		if _, err := r.scrape(ctx); err != nil {
			return err
		}
		took = append(took, time.Since(start))
	}
	b.note(fmt.Sprint("A scrape, ", s), "%.0f ms", ms(median(took)))
	return nil
}

// otherPods compares operators that have just started and made some edits, three with the pods and three without.
func (b *bench) otherPods(ctx context.Context) error {
	return b.onStorage(ctx, setup{nodes: 3}, func(r *rig) error {
		none, err := r.typicalPeak(ctx)
		err = errors.Join(err, inParallel(20_000, func(i int) error { return r.Client.Create(ctx, otherPod(i)) }))
		if err != nil {
			return err
		}
		meanwhile, unknown := r.usage()
		crowded, err := r.typicalPeak(ctx)
		b.compare("Peak RSS beside 20,000 other pods", "within 5 MiB", max(crowded, meanwhile.peak)-none <= 5,
			"%.1f MiB, %.1f while they come, %.1f with none", crowded, meanwhile.peak, none)
		return errors.Join(err, unknown)
	})
}

func (r *rig) typicalPeak(ctx context.Context) (float64, error) {
	var peaks []float64
	for range 3 {
		if err := errors.Join(r.restart(ctx), r.editTimes(ctx, 20)); err != nil {
			return 0, err
		}
		used, err := r.usage()
		if err != nil {
			return 0, err
		}
		peaks = append(peaks, used.peak)
	}
	return median(peaks), nil
}
