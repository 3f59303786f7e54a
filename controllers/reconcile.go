package controllers

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/status"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

const (
	pollInterval = 5 * time.Second
	cacheCatchUp = 200 * time.Millisecond
)

type reconciler struct {
	cached client.Client
	// direct reads past the cache, which may lag behind Roost's own writes.
	direct    client.Reader
	events    events.EventRecorder
	options   pipeline.Options
	watchRook func() error
}

// Reconcile gathers, decides, writes the children, and writes the status.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	snapshot, err := r.observe(ctx, request.Namespace)
	if err != nil {
		return ctrl.Result{}, err
	}
	i := slices.IndexFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool { return c.GetName() == request.Name })
	if i < 0 {
		return ctrl.Result{}, nil
	}
	cluster := snapshot.Clusters[i]
	decided := pipeline.Run(snapshot, cluster, r.options)
	in := status.Input{Outcome: decided, Now: time.Now()}

	writer := applier{r.cached, r.direct, r.events, cluster}
	switch out := &in.Outcome; {
	case cluster.GetDeletionTimestamp() != nil:
		if in.AtStake = pipeline.AtStake(cluster, out.Live); len(in.AtStake) == 0 {
			in.WriteError = writer.release(ctx)
		}
	case out.Children != nil && out.Held == nil:
		out.Live, in.WriteError = writer.applyAll(ctx, *out)
	}
	if apierrors.IsConflict(in.WriteError) {
		return ctrl.Result{RequeueAfter: cacheCatchUp}, nil
	}

	// The fit holds no write back, so Rook need not wait for it.
	if err := observe.AddCached(ctx, r.cached, &snapshot); err != nil {
		return ctrl.Result{}, err
	}
	assessment := assess.Of(snapshot, decided)
	in.Fit, in.Running = assessment.Fit, assessment.Running.Findings

	switch err := r.writeStatus(ctx, cluster, in); {
	case err == nil && apierrors.IsInvalid(in.WriteError):
		return ctrl.Result{}, reconcile.TerminalError(in.WriteError)
	case err != nil || in.WriteError != nil:
		return ctrl.Result{}, errors.Join(in.WriteError, err)
	case len(snapshot.MissingKinds) > 0 || slices.ContainsFunc(in.Outcome.Findings, unwatched):
		return ctrl.Result{RequeueAfter: pollInterval}, nil
	default:
		return ctrl.Result{}, nil
	}
}

// unwatched reports whether a finding's cause can go away without an event in this namespace.
func unwatched(f finding.Finding) bool { return f.Reason == finding.DataDirShared }

func (r *reconciler) observe(ctx context.Context, namespace string) (pipeline.Snapshot, error) {
	snapshot, err := observe.Cluster(ctx, r.cached, namespace)
	// Making a second CephCluster because the cache has not seen the first could not be undone.
	if err == nil && len(snapshot.Clusters) > 0 && rook.Children(snapshot.Rook).Cluster() == nil {
		snapshot, err = observe.Namespace(ctx, r.direct, namespace, snapshot)
	}
	if err == nil && len(snapshot.MissingKinds) == 0 {
		err = r.watchRook()
	}
	return snapshot, err
}
