package storagecluster

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/controllers/apply"
	"github.com/roost-operator/roost/controllers/cache"
	"github.com/roost-operator/roost/internal/change/teardown"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/snapshot/record"
)

// A teardown lists some forty kinds, and cannot watch most of them. While it is blocked, it looks ever less often.
const longestTeardownWait = 2 * time.Minute

// blockedTeardown is the last step of a teardown that waits.
type blockedTeardown struct {
	step teardown.Step
	// cause is all that the cache shows of what the step was decided from.
	cause string
	wait  time.Duration
	until time.Time
}

// blockedFor returns the teardown of a StorageCluster that waits. Its wait is zero if there is none.
func (r *reconciler) blockedFor(cluster client.ObjectKey) blockedTeardown {
	stored, _ := r.blocked.Load(cluster)
	blocked, _ := stored.(blockedTeardown)
	return blocked
}

// tearDown takes the next step of a teardown, adds it to the status input, and returns when to look again. If someone
// has removed Roost's finalizer, it does nothing. With fromCache, it only repeats the step that waits.
func (r *reconciler) tearDown(
	ctx context.Context, a *apply.Applier, observed snapshot.Snapshot, accepted *record.Record, in *status.Input,
	fromCache bool,
) (again time.Duration, err error) {
	if !controllerutil.ContainsFinalizer(a.Cluster, ocsv1.Finalizer) {
		return 0, nil
	}
	from := teardown.FromSnapshot(observed, in.Desired)
	from.Record = accepted
	key, cause := client.ObjectKeyFromObject(a.Cluster), causeOf(from)
	blocked := r.blockedFor(key)
	if blocked.cause != cause {
		r.blocked.Delete(key)
		if blocked = (blockedTeardown{cause: cause}); fromCache {
			return 0, apply.ErrStale
		}
	}
	if !fromCache {
		if blocked.step, err = r.nextStep(ctx, a, from, observed.Volumes); err != nil {
			return 0, err
		}
		blocked.wait = min(max(2*blocked.wait, cache.PollInterval), longestTeardownWait)
		blocked.until = in.Now.Add(blocked.wait)
	}
	step := blocked.step
	in.Teardown = step.Progress
	if step.Hold != nil {
		in.Holds = append(in.Holds, *step.Hold)
		if len(step.Writes) == 0 {
			r.blocked.Store(key, blocked)
			return max(blocked.until.Sub(in.Now), time.Millisecond), nil
		}
	}
	r.blocked.Delete(key)
	if err := a.TearDown(ctx, step); err != nil || !step.Done {
		return cache.PollInterval, err
	}
	if err := a.RemoveFinalizer(ctx, step.Progress); err != nil {
		return 0, err
	}
	if orphaned, err := a.WasOrphaned(ctx); err != nil || !orphaned {
		return 0, err
	}
	return 0, a.DeleteMarker(ctx)
}

func causeOf(in teardown.Input) string {
	cluster := in.Desired.Cluster
	parts := []any{cluster.UID, cluster.Annotations, in.Orphaning, in.HasSuccessor, in.Inventory.Users}
	for _, f := range in.Desired.Findings {
		parts = append(parts, f.Reason)
	}
	for _, object := range in.Inventory.Rook {
		parts = append(parts, object.UID, object.Labels, object.Annotations, object.DeletionTimestamp != nil)
	}
	return fmt.Sprintln(parts...)
}

// nextStep decides from the API server's own state.
func (r *reconciler) nextStep(
	ctx context.Context, a *apply.Applier, in teardown.Input, volumes []corev1.PersistentVolume,
) (teardown.Step, error) {
	namespace := a.Cluster.GetNamespace()
	orphaned, err := a.WasOrphaned(ctx)
	in.Orphaning = in.Orphaning || orphaned
	if err == nil {
		in.Inventory, err = observe.Inventory(ctx, r.cache.Uncached, namespace, volumes)
	}
	if err == nil && in.NeedsPoolUsage() {
		in.Inventory.Usage, err = observe.Usage(ctx, r.cache.Uncached, namespace)
	}
	if err != nil {
		return teardown.Step{}, err
	}
	return teardown.Next(in), nil
}
