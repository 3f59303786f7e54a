package controllers

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/rook"
)

// fromCache starts a snapshot of a namespace, or of all if it is empty.
func (r *reconciler) fromCache(ctx context.Context, namespace string) (pipeline.Snapshot, error) {
	nodes, err := r.nodes.current(ctx, r.cached)
	if err != nil {
		return pipeline.Snapshot{}, err
	}
	return observe.OnNodes(ctx, r.cached, namespace, nodes)
}

// complete adds to a snapshot all else that the cache has.
func (r *reconciler) complete(ctx context.Context, namespace string, snapshot *pipeline.Snapshot, edits ...*unstructured.Unstructured) error {
	known, err := r.apis.current(ctx)
	if err != nil {
		return err
	}
	snapshot.APIs, snapshot.CRDs = known.apis, known.crds
	if err := observe.AddCached(ctx, r.cached, snapshot); err != nil {
		return err
	}
	_, err = observe.AddSurroundings(ctx, r.cached, namespace, snapshot, edits...)
	for _, cluster := range slices.Concat(snapshot.Clusters, edits) {
		// Without an error, only a refusal leaves the Secret unknown.
		if _, known := snapshot.Connections[cluster.GetNamespace()]; err == nil && !known && enables(cluster, "externalStorage", "enable") {
			snapshot.Connections[cluster.GetNamespace()] = external.Details{Missing: true, ForbiddenTo: r.home + ":" + account}
		}
	}
	_, unread := observe.AddWorkloads(ctx, r.workloads.reader, namespace, snapshot)
	return errors.Join(err, unread)
}

// gather makes the snapshot of a pass, which reads past the cache where a mistake would last.
func (r *reconciler) gather(ctx context.Context, namespace string) (pipeline.Snapshot, error) {
	snapshot, err := r.fromCache(ctx, namespace)
	// Making a second CephCluster because the cache has not seen the first could not be undone. Nor could a teardown.
	deleting := func(c *unstructured.Unstructured) bool { return c.GetDeletionTimestamp() != nil }
	if err == nil && slices.ContainsFunc(snapshot.Clusters, r.manages) && (rook.Children(snapshot.Rook).Cluster() == nil || slices.ContainsFunc(snapshot.Clusters, deleting)) {
		snapshot, err = observe.Namespace(ctx, r.direct, namespace, snapshot)
	}
	if len(snapshot.ForbiddenKinds) > 0 {
		err = fmt.Errorf("the operator may not list %s; apply the role of its own version", text.List(snapshot.ForbiddenKinds))
	}
	if err == nil {
		err = r.complete(ctx, namespace, &snapshot)
	}
	// A toolbox that someone else has made may lack the label by which the cache selects.
	if err == nil && slices.ContainsFunc(snapshot.Clusters, func(c *unstructured.Unstructured) bool { return enables(c, "enableCephTools") }) {
		err = observe.AddToolbox(ctx, r.direct, namespace, &snapshot)
	}
	if err == nil {
		err = r.watchInstalled(snapshot)
	}
	return snapshot, err
}

func enables(cluster *unstructured.Unstructured, field ...string) bool {
	enabled, _, _ := unstructured.NestedBool(cluster.Object, append([]string{"spec"}, field...)...)
	return enabled
}
