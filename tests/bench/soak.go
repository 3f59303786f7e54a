package main

import (
	"context"
	"errors"
	"slices"

	"github.com/roost-operator/roost/tests/fixture"
)

// soak compares the last quarter of its samples with the first. The first edits fill caches and pools, and so come
// before any sample.
func (b *bench) soak(ctx context.Context) error {
	const samples, editsBetween = 20, 500
	return b.onStorage(ctx, setup{nodes: 3}, func(r *rig) error {
		var memory, goroutines, series []float64
		for range samples {
			err := r.editTimes(ctx, editsBetween)
			scraped, unscraped := r.scrape(ctx)
			used, unknown := r.usage()
			if err = errors.Join(err, unscraped, unknown); err != nil {
				return err
			}
			memory = append(memory, used.rss)
			goroutines = append(goroutines, scraped["go_goroutines"])
			series = append(series, float64(len(scraped)))
		}
		flat := func(what string, all []float64, slack float64, target string) {
			first := median(all[:samples/4])
			last := median(all[samples-samples/4:])
			b.compare("10,000 edits: "+what, target, last <= first+slack && first > 0,
				"%.4g at first, %.4g at last, %.4g at most", first, last, slices.Max(all))
		}
		flat("RSS in MiB", memory, 2, "grows by 2 at most")
		flat("goroutines", goroutines, 2, "grow by 2 at most")
		flat("series", series, 2, "grow by 2 at most")
		return b.profile(ctx, r, "heap-soak", "heap?gc=1")()
	})
}

// editTimes makes each edit as soon as the one before has reached the CephCluster, and then waits until the operator
// is idle.
func (r *rig) editTimes(ctx context.Context, times int) error {
	roost, err := r.newEditor(ctx, fixture.Namespace)
	if err != nil {
		return err
	}
	defer roost.changes.Stop()
	for range times {
		if _, err := roost.edit(ctx); err != nil {
			return err
		}
	}
	unfinished := r.finishRollout(ctx, fixture.Namespace)
	_, err = r.settle(ctx)
	return errors.Join(unfinished, err)
}
