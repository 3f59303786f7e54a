// Package storagecluster is the controller of StorageClusters: its watches, and the order of a reconcile.
package storagecluster

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/roost-operator/roost/controllers/apply"
	"github.com/roost-operator/roost/controllers/cache"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/platform"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/metrics"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// cacheCatchUp is how long a reconcile that found the cache stale waits before it tries again.
const cacheCatchUp = 200 * time.Millisecond

type reconciler struct {
	cache   *cache.Cache
	events  events.EventRecorder
	options desired.Options
	metrics *metrics.ClusterCollector
	secrets *secretWatch
	// namespace is the operator's own.
	namespace string
	// watchKind starts a watch, unless it has been started.
	watchKind func(kind rook.Object, concerned handler.EventHandler) error
	// orphaning has the UIDs of the StorageClusters that were deleted with --cascade=orphan.
	// The garbage collector soon removes the finalizer that shows it.
	orphaning sync.Map
}

// SetupWithManager adds the controller and its metrics to a manager. The namespace is the operator's own.
func SetupWithManager(
	ctx context.Context, manager ctrl.Manager, c *cache.Cache, options desired.Options, namespace string,
) error {
	r := &reconciler{
		cache:   c,
		events:  manager.GetEventRecorder(children.ManagedBy),
		options: options,
		metrics: metrics.NewClusterCollector(),
		secrets: &secretWatch{
			client:   c.Uncached,
			lifetime: ctx,
			changed:  make(chan event.GenericEvent),
			stop:     map[string]context.CancelFunc{},
		},
		namespace: namespace,
	}
	return errors.Join(r.watch(manager), ctrlmetrics.Registry.Register(r.metrics))
}

// Reconcile brings one StorageCluster to its accepted state. A request without a name is for the namespace alone.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	observed, err := r.cache.ForReconcile(ctx, request.Namespace)
	if err == nil {
		err = r.watchInstalled(observed)
	}
	if err != nil {
		return ctrl.Result{}, r.unreadable(request.NamespacedName, err)
	}
	connection, isExternal := observed.Connections[request.Namespace]
	readsSecret := isExternal && connection.ForbiddenTo == "" && slices.ContainsFunc(observed.Clusters, r.cache.Manages)
	r.secrets.follow(request.Namespace, readsSecret)
	if request.Name == "" {
		return ctrl.Result{}, apply.Revoke(ctx, r.cache.Client, platform.Revoked(observed, request.Namespace))
	}
	for _, cluster := range observed.Clusters {
		if cluster.GetName() == request.Name && r.cache.Manages(cluster) {
			return r.reconcile(ctx, observed, cluster)
		}
	}
	r.metrics.Delete(request.NamespacedName)
	return ctrl.Result{}, nil
}

// unreadable replaces a cluster's metrics with the error until a reconcile succeeds, and returns the error.
func (r *reconciler) unreadable(cluster client.ObjectKey, err error) error {
	if cluster.Name != "" {
		r.metrics.Set(cluster, metrics.Cluster{Err: err})
	}
	return err
}

// reconcile decides, writes the managed resources, and reports.
func (r *reconciler) reconcile(
	ctx context.Context, observed snapshot.Snapshot, cluster *unstructured.Unstructured,
) (ctrl.Result, error) {
	now := time.Now()
	state := desired.Compute(observed, cluster, r.options)
	decision, err := r.decideRollout(ctx, state, gate.Decide(observed, state), now)
	if err != nil {
		return ctrl.Result{}, r.unreadable(client.ObjectKeyFromObject(cluster), err)
	}

	in := status.Input{
		Desired:  state,
		Accepted: decision.Accepted.Topology.Layout,
		Holds:    decision.Holds,
		Platform: observed.Platform,
		Now:      now,
	}
	writer := &apply.Applier{
		Client:    r.cache.Client,
		APIReader: r.cache.Uncached,
		Events:    r.events,
		Cluster:   cluster,
		Live:      slices.Clone(state.Live),
	}
	// OpenShift refuses pods until their SecurityContextConstraints exist.
	notApplied := writer.ApplyPlatform(ctx, platform.For(observed, state, decision.Accepted.Resources.Cluster()))
	tearingDown := false
	if cluster.GetDeletionTimestamp() == nil {
		in.WriteError = writer.Apply(ctx, state, decision)
	} else {
		tearingDown, in.WriteError = r.tearDown(ctx, writer, observed, &in)
	}
	if in.WriteError == nil && decision.ReleasesLock {
		in.WriteError = writer.ReleaseRolloutLock(ctx)
	}
	if apierrors.IsConflict(in.WriteError) || errors.Is(in.WriteError, apply.ErrStale) {
		return ctrl.Result{RequeueAfter: cacheCatchUp}, nil
	}

	// The pods are assessed as the next reconcile will find them. Otherwise that one would write the status again.
	in.Desired.Live = writer.Live
	assessment := assess.With(observed, in.Desired, decision)
	in.Fit, in.Volumes = assessment.Fit, assessment.Volumes
	in.Findings = slices.Concat(assessment.Findings, notApplied)
	written, err := writer.WriteStatus(ctx, in)
	r.metrics.Set(client.ObjectKeyFromObject(cluster), metricsOf(in.Desired, assessment, written))

	switch {
	case errors.Is(err, apply.ErrStale):
		return ctrl.Result{RequeueAfter: cacheCatchUp}, nil
	case err == nil && apierrors.IsInvalid(in.WriteError):
		return ctrl.Result{}, reconcile.TerminalError(in.WriteError)
	case err != nil || in.WriteError != nil:
		return ctrl.Result{}, errors.Join(in.WriteError, err)
	case tearingDown || len(notApplied) > 0:
		return ctrl.Result{RequeueAfter: cache.PollInterval}, nil
	default:
		return ctrl.Result{RequeueAfter: requeueAfter(observed, state, decision, now)}, nil
	}
}

// requeueAfter returns when to reconcile again for a change that causes no event, or 0 if none is expected.
func requeueAfter(
	observed snapshot.Snapshot, state desired.State, decision gate.Decision, now time.Time,
) time.Duration {
	switch {
	case len(observed.MissingKinds) > 0 || slices.ContainsFunc(state.Findings, needsPolling):
		return cache.PollInterval
	case observed.Workloads != nil && observed.Workloads.TimeDependent:
		return snapshot.MinReadyTime / 4
	case decision.Queued():
		return max(spec.NextWindow(&state.Cluster.Spec, now).Sub(now), 0)
	default:
		return 0
	}
}

// needsPolling reports whether a finding's cause can go away without an event in this namespace.
func needsPolling(f finding.Finding) bool {
	return f.Reason == finding.DataDirShared || f.Reason == finding.KeysInTheWay ||
		f.Reason == finding.SecretsForbidden ||
		f.Reason == finding.SecretMissing && f.Severity == finding.Warning
}
