package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/roost-operator/roost/tests/fixture"
)

// cost is that of one StorageCluster, from its creation to Ready.
type cost struct {
	cpu      time.Duration
	requests float64
}

func (b *bench) fleet(ctx context.Context) error {
	few, err := b.converge(ctx, 10)
	if err != nil {
		return err
	}
	many, err := b.converge(ctx, 100)
	if err != nil {
		return err
	}
	cpu := ratio(many.cpu, few.cpu)
	requests := many.requests / few.requests
	b.compare("CPU for each of 100 clusters", "1.5 x that of 10", cpu <= 1.5, "%.0f ms, %.0f ms of 10: %.2f x",
		ms(many.cpu), ms(few.cpu), cpu)
	b.compare("Requests for each of 100 clusters", "1.5 x that of 10", requests <= 1.5, "%.0f, %.0f of 10: %.2f x",
		many.requests, few.requests, requests)
	return nil
}

// converge creates the clusters at once, each in a namespace of its own, and fails unless all turn Ready.
func (b *bench) converge(ctx context.Context, clusters int) (each cost, err error) {
	namespace := func(i int) string { return fmt.Sprint("storage-", i) }
	err = b.onRig(ctx, setup{nodes: 30}, func(r *rig) error {
		err := inParallel(clusters, func(i int) error { return r.addNamespace(ctx, namespace(i)) })
		_, settleErr := r.settle(ctx)
		before, unknown := r.usage()
		start := time.Now()
		profiled := b.profile(ctx, r, fmt.Sprint("fleet-", clusters), fmt.Sprint("profile?seconds=", clusters/2))
		err = errors.Join(err, settleErr, unknown, inParallel(clusters, func(i int) error {
			storage := fixture.Cluster(everyFeature(1))
			storage.SetNamespace(namespace(i))
			return r.Client.Create(ctx, storage)
		}))
		for i := 0; i < clusters && err == nil; i++ {
			err = r.finishRollout(ctx, namespace(i))
		}
		took := time.Since(start)
		requests, settleErr := r.settle(ctx)
		after, unknown := r.usage()
		reconciles, uncounted := r.reconciles(ctx)
		if err = errors.Join(err, settleErr, unknown, uncounted, profiled()); err == nil {
			each = cost{(after.cpu - before.cpu) / time.Duration(clusters), float64(len(requests)) / float64(clusters)}
			b.note(fmt.Sprint(clusters, " clusters created at once"), "all Ready in %.0f s and %d reconciles, %.0f MiB",
				took.Seconds(), reconciles, after.peak)
		}
		return err
	})
	return each, err
}
