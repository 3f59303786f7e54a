package controllers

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
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/memory"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
	"github.com/roost-operator/roost/internal/spec"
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
	direct       client.Reader
	events       events.EventRecorder
	options      pipeline.Options
	controllerID string
	// namespaces are those that it watches, or none for all. home is its own.
	namespaces []string
	home       string
	nodes      *nodeCache
	apis       *apiWatch
	secrets    *secretWatch
	workloads  *workloadWatch
	reviewed   lastReview
	// watchKind starts a watch, unless there is one.
	watchKind func(rook.Object) error
	// orphaning has the UIDs of the StorageClusters that were deleted with --cascade=orphan. The garbage collector soon removes the sign of it.
	orphaning sync.Map
}

func (r *reconciler) manages(cluster *unstructured.Unstructured) bool {
	return gate.ControllerOf(cluster) == r.controllerID && r.watches(cluster.GetNamespace())
}

func (r *reconciler) watched(clusters []*unstructured.Unstructured) []*unstructured.Unstructured {
	return slices.DeleteFunc(clusters, func(c *unstructured.Unstructured) bool { return !r.watches(c.GetNamespace()) })
}

func (r *reconciler) watches(namespace string) bool {
	return len(r.namespaces) == 0 || slices.Contains(r.namespaces, namespace)
}

// Reconcile gathers, and then sees to the namespace and to the StorageCluster. A request without a name is for the namespace alone.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	defer memory.Busy()()
	snapshot, err := r.gather(ctx, request.Namespace)
	if err != nil {
		return ctrl.Result{}, err
	}
	connection, isExternal := snapshot.Connections[request.Namespace]
	r.secrets.follow(request.Namespace, isExternal && connection.ForbiddenTo == "" && slices.ContainsFunc(snapshot.Clusters, r.manages))
	if request.Name == "" {
		return ctrl.Result{}, r.revoke(ctx, platform.Revoked(snapshot, request.Namespace))
	}
	i := slices.IndexFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool { return c.GetName() == request.Name })
	if i < 0 || !r.manages(snapshot.Clusters[i]) {
		return ctrl.Result{}, nil
	}
	return r.reconcile(ctx, snapshot, snapshot.Clusters[i])
}

// reconcile decides, writes the children, and writes the status.
func (r *reconciler) reconcile(ctx context.Context, snapshot pipeline.Snapshot, cluster *unstructured.Unstructured) (ctrl.Result, error) {
	now := time.Now()
	decided := r.reviewed.take(snapshot, cluster)
	if decided == nil {
		decided = r.decide(snapshot, cluster)
	}
	asked := decided.asked
	decision, err := r.inTurn(ctx, decided, now, r.cached, r.direct)
	if err != nil {
		return ctrl.Result{}, err
	}

	in := status.Input{Outcome: asked, Granted: decision.Granted.Topology.Layout, Holds: decision.Holds, Platform: snapshot.Platform, Now: now}
	writer := &applier{client: r.cached, direct: r.direct, events: r.events, cluster: cluster, justStored: decided.justStored, live: slices.Clone(asked.Live)}
	// OpenShift refuses pods until their constraints are there.
	unfitted, tearingDown := writer.fit(ctx, platform.For(snapshot, asked, decision.Granted.Children.Cluster())), false
	if cluster.GetDeletionTimestamp() == nil {
		in.WriteError = writer.applyAll(ctx, asked, decision)
	} else {
		tearingDown, in.WriteError = r.tearDown(ctx, writer, snapshot, &in)
	}
	if in.WriteError == nil && decision.EndsTurn {
		in.WriteError = writer.endTurn(ctx)
	}
	if apierrors.IsConflict(in.WriteError) || errors.Is(in.WriteError, errStale) {
		return ctrl.Result{RequeueAfter: cacheCatchUp}, nil
	}

	// The pods are judged as the next pass will find them, or that one would write the status again.
	in.Outcome.Live = writer.live
	assessment := assess.With(snapshot, in.Outcome, decision)
	in.Fit, in.Volumes, in.Findings = assessment.Fit, assessment.Volumes, slices.Concat(assessment.Findings, unfitted)
	switch err := r.writeStatus(ctx, cluster, in); {
	case errors.Is(err, errStale):
		return ctrl.Result{RequeueAfter: cacheCatchUp}, nil
	case err == nil && apierrors.IsInvalid(in.WriteError):
		return ctrl.Result{}, reconcile.TerminalError(in.WriteError)
	case err != nil || in.WriteError != nil:
		return ctrl.Result{}, errors.Join(in.WriteError, err)
	case len(snapshot.MissingKinds) > 0 || tearingDown || len(unfitted) > 0 || slices.ContainsFunc(asked.Findings, unwatched):
		return ctrl.Result{RequeueAfter: pollInterval}, nil
	case snapshot.Workloads != nil && snapshot.Workloads.Settling:
		return ctrl.Result{RequeueAfter: csi.SettleTime / 4}, nil
	case decision.Queued():
		// Whatever else it waits for has an event.
		return ctrl.Result{RequeueAfter: max(spec.NextWindow(&asked.Cluster.Spec, now).Sub(now), 0)}, nil
	default:
		return ctrl.Result{}, nil
	}
}

// unwatched reports whether a finding's cause can go away without an event in this namespace.
func unwatched(f finding.Finding) bool {
	return f.Reason == finding.DataDirShared || f.Reason == finding.KeysInTheWay || f.Reason == finding.SecretsForbidden ||
		f.Reason == finding.SecretMissing && f.Severity == finding.Warning
}

// decide is all that follows from a snapshot alone.
func (r *reconciler) decide(snapshot pipeline.Snapshot, cluster *unstructured.Unstructured) *review {
	asked := pipeline.Run(snapshot, cluster, r.options)
	return &review{asked: asked, decision: gate.Decide(snapshot, asked)}
}
