package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/tests/fixture"
)

// size is a number of storage nodes, with the MiB that the operator may take there.
type size struct {
	nodes int
	peak  float64
}

func (s size) String() string { return fmt.Sprint(s.nodes, " nodes") }

// nodes does the same work in the smallest cluster and in the largest. The peak covers all of it, from the start of the process.
func (b *bench) nodes(ctx context.Context) error {
	for _, s := range []size{{3, 65}, {5000, 100}} {
		err := b.onStorage(ctx, s.nodes, func(r *rig) error {
			for _, measure := range []func(context.Context, *rig, size) error{b.idlePass, b.storedSize, b.edits, b.heartbeats, b.scrapes} {
				if err := measure(ctx, r, s); err != nil {
					return err
				}
			}
			used, err := r.usage()
			b.judge(fmt.Sprint("Peak RSS, ", s), fmt.Sprint(s.peak, " MiB"), used.peak <= s.peak, "%.1f MiB", used.peak)
			return errors.Join(err, b.profile(ctx, r, fmt.Sprint("heap-", s.nodes), "heap?gc=1")())
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) idlePass(ctx context.Context, r *rig, s size) error {
	before, err := r.passes(ctx)
	_, restless := r.settle(ctx)
	err = errors.Join(err, restless, r.mergePatch(ctx, storageIn(fixture.Namespace), `{"metadata": {"annotations": {"example.com/touched": "yes"}}}`))
	requests, restless := r.settle(ctx)
	after, unknown := r.passes(ctx)
	writes := len(writesAmong(requests))
	b.judge(fmt.Sprint("A pass that changes nothing, ", s), "0 writes", writes == 0 && after > before, "%d writes, %d reads", writes, len(requests)-writes)
	return errors.Join(err, restless, unknown)
}

func (b *bench) storedSize(ctx context.Context, r *rig, s size) error {
	storage := storageIn(fixture.Namespace)
	err := r.Client.Get(ctx, client.ObjectKeyFromObject(storage), storage)
	stored, unwritten := storage.MarshalJSON()
	if work := fmt.Sprint("Stored StorageCluster, ", s); b.storedAtThree == 0 {
		b.storedAtThree = len(stored)
		b.note(work, "%d bytes", len(stored))
	} else {
		b.judge(work, "within 1 KB", max(len(stored)-b.storedAtThree, b.storedAtThree-len(stored)) <= 1000, "%d bytes", len(stored))
	}
	return errors.Join(err, unwritten)
}

// edits takes the floor and the operator by turns, so that both meet the same machine. Each edit finds the one before it finished.
func (b *bench) edits(ctx context.Context, r *rig, s size) error {
	const rounds = 50
	floor, noFloor := r.newFloor(ctx)
	roost, err := r.newEditor(ctx, fixture.Namespace)
	_, restless := r.settle(ctx)
	before, unknown := r.usage()
	if err = errors.Join(noFloor, err, restless, unknown); err != nil {
		return err
	}
	defer floor.changes.Stop()
	defer roost.changes.Stop()
	profiled := b.profile(ctx, r, fmt.Sprint("edits-", s.nodes), "profile?seconds=20")
	var floors, edits []time.Duration
	var mostWrites []string
	for range rounds {
		least, noFloor := floor.edit(ctx)
		time.Sleep(100 * time.Millisecond) // the API server is not done when it has answered
		took, err := roost.edit(ctx)
		unfinished := r.finishRollout(ctx, fixture.Namespace)
		requests, restless := r.settle(ctx)
		if err = errors.Join(noFloor, err, unfinished, restless); err != nil {
			return err
		}
		if floors, edits = append(floors, least), append(edits, took); len(writesAmong(requests)) > len(mostWrites) {
			mostWrites = writesAmong(requests)
		}
	}
	after, err := r.usage()
	b.judge(fmt.Sprint("One mgr toleration edit until Ready, ", s), "3 writes", len(mostWrites) <= 3, "%d writes at most, %.0f ms of CPU", len(mostWrites), ms(after.cpu-before.cpu)/rounds)
	times := ratio(median(edits), median(floors))
	b.judge(fmt.Sprint("Edit to updated CephCluster, ", s), "2 x floor", times <= 2, "%.1f ms, floor %.1f ms: %.2f x", ms(median(edits)), ms(median(floors)), times)
	b.note("  of that, the patch with the webhook", "%.1f ms, without %.1f ms", ms(median(roost.patches)), ms(median(floor.patches)))
	if len(mostWrites) > 3 {
		b.note("Those writes", "%s", strings.Join(mostWrites, "; "))
	}
	return errors.Join(err, profiled())
}

func (b *bench) heartbeats(ctx context.Context, r *rig, s size) error {
	node := func(i int) *corev1.Node {
		return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: nodeName(i % s.nodes)}}
	}
	before, err := r.passes(ctx)
	for i := range 1000 {
		beat := fmt.Appendf(nil, `{"status": {"conditions": [{"type": "Ready", "lastHeartbeatTime": %q}]}}`, time.Now().Add(time.Duration(i+1)*time.Second).Format(time.RFC3339))
		if err = errors.Join(err, r.Client.Status().Patch(ctx, node(i), client.RawPatch(types.StrategicMergePatchType, beat))); i%10 == 0 {
			err = errors.Join(err, r.mergePatch(ctx, node(i), `{"metadata": {"labels": {"example.com/team": "team-%d"}}}`, i))
		}
	}
	_, restless := r.settle(ctx)
	after, unknown := r.passes(ctx)
	b.judge(fmt.Sprint("1,000 heartbeats and 100 other labels, ", s), "0 passes", after == before, "%d passes", after-before)
	return errors.Join(err, restless, unknown)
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
	return b.onStorage(ctx, 3, func(r *rig) error {
		none, err := r.typicalPeak(ctx)
		err = errors.Join(err, inParallel(20_000, func(i int) error { return r.Client.Create(ctx, otherPod(i)) }))
		if err != nil {
			return err
		}
		witness, unknown := r.usage()
		crowded, err := r.typicalPeak(ctx)
		b.judge("Peak RSS beside 20,000 other pods", "within 5 MiB", max(crowded, witness.peak)-none <= 5,
			"%.1f MiB, %.1f while they come, %.1f with none", crowded, witness.peak, none)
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
