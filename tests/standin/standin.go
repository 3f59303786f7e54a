// Package standin is a stand-in for Rook's operator. It runs no Ceph. It makes the workloads that
// pkg/rook predicts, so that the real scheduler has pods to place, and reports Ready once they run.
// It therefore shows what Kubernetes does with the prediction, and nothing about whether the prediction is right.
package standin

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
)

const interval = 300 * time.Millisecond

// Run plays Rook in one namespace until the context ends. A failed pass is reported and tried again.
func Run(ctx context.Context, c client.Client, namespace string, report func(error)) {
	r := &rookStandIn{client: client.NewNamespacedClient(c, namespace), namespace: namespace}
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := r.pass(ctx); err != nil && ctx.Err() == nil {
			report(err)
		}
	}, interval)
}

type rookStandIn struct {
	client    client.Client
	namespace string
}

func (r *rookStandIn) pass(ctx context.Context) error {
	snapshot, err := observe.Namespace(ctx, r.client, r.namespace, pipeline.Snapshot{})
	children := rook.Children(snapshot.Rook)
	if err != nil || children.Cluster() == nil {
		return errors.Join(err, r.letGo(ctx, children))
	}
	if slices.ContainsFunc(children, func(child rook.Object) bool { return child.GetDeletionTimestamp() != nil }) {
		return r.letGo(ctx, children)
	}
	for _, child := range children {
		if err := Adopt(ctx, r.client, child); err != nil {
			return err
		}
	}
	// Rook calls the CephCluster ready whatever becomes of the services. Those wait longer here than with Rook, so that tests find the final pods.
	core, all, err := r.makeWorkloads(ctx, children)
	for _, child := range slices.Backward(children) {
		err = errors.Join(err, Report(ctx, r.client, child, all || core && child == children.ClusterDocument()))
	}
	return err
}

// letGo removes the finalizers of what is being deleted. As with Rook, the CephCluster's waits for the other resources, and
// a pool takes its data with it unless the CephCluster is gone or going with its confirmation. An event tells what was lost.
func (r *rookStandIn) letGo(ctx context.Context, children rook.Children) error {
	cluster := children.Cluster()
	wiping := cluster != nil && cluster.DeletionTimestamp != nil && cluster.Spec.CleanupPolicy.HasDataDirCleanPolicy()
	var err error
	for _, child := range children {
		_, isPool := rook.Typed(child).(*cephv1.CephBlockPool)
		isCluster := child == children.ClusterDocument()
		if child.GetDeletionTimestamp() == nil || !controllerutil.ContainsFinalizer(child, finalizerOf(child)) || isCluster && len(children) > 1 {
			continue
		}
		if isPool && cluster != nil && !wiping || isCluster && wiping {
			err = errors.Join(err, client.IgnoreAlreadyExists(r.client.Create(ctx, &corev1.Event{
				ObjectMeta: metav1.ObjectMeta{Name: child.GetName()}, Reason: ReasonDestroyed,
				InvolvedObject: corev1.ObjectReference{Namespace: r.namespace, Kind: rook.Kind(child), Name: child.GetName()},
			})))
		}
		err = errors.Join(err, Adopt(ctx, r.client, child))
	}
	return err
}

// ReasonDestroyed is that of the event which stands in for the loss of a pool, or the wiping of the disks.
const ReasonDestroyed = "StandInDestroyedData"

func finalizerOf(child rook.Object) string {
	return strings.ToLower(rook.Kind(child)) + ".ceph.rook.io"
}

// Adopt adds Rook's finalizer as Rook does, with an update that rewrites the spec on the way. A CephRBDMirror gets none.
func Adopt(ctx context.Context, c client.Client, child rook.Object) error {
	change := controllerutil.AddFinalizer
	if child.GetDeletionTimestamp() != nil {
		change = controllerutil.RemoveFinalizer
	}
	if _, isMirror := rook.Typed(child).(*cephv1.CephRBDMirror); isMirror || !change(child, finalizerOf(child)) {
		return nil
	}
	return update(child, func(object client.Object) error { return c.Update(ctx, object) })
}

// update writes a resource with every field, and takes the new version from the answer.
func update(child rook.Object, write func(client.Object) error) error {
	fields, err := rook.ToUnstructured(child)
	if err != nil {
		return err
	}
	object := &unstructured.Unstructured{Object: fields}
	object.SetGroupVersionKind(observe.KindOf(child))
	err = write(object)
	child.SetResourceVersion(object.GetResourceVersion())
	child.SetGeneration(object.GetGeneration())
	return err
}

// Report writes the status of a resource that Rook has finished, or is still at work on.
func Report(ctx context.Context, c client.Client, child rook.Object, ready bool) error {
	before := rook.Copy(child)
	phase, observed := cephv1.ConditionProgressing, int64(0)
	if ready {
		phase, observed = cephv1.ConditionReady, child.GetGeneration()
	}
	switch child := rook.Typed(child).(type) {
	case *cephv1.CephCluster:
		child.Status.Phase, child.Status.Message = phase, "A stand-in plays Rook's part"
		if ready {
			child.Status.ObservedGeneration, child.Status.CephStatus = observed, &cephv1.CephStatus{Health: "HEALTH_OK"}
		}
		// An external cluster has phases of its own, and no generation.
		if child.Spec.External.Enable {
			child.Status.Phase, child.Status.ObservedGeneration = map[bool]cephv1.ConditionType{true: cephv1.ConditionConnected, false: cephv1.ConditionConnecting}[ready], 0
		}
	case *cephv1.CephBlockPool:
		child.Status = &cephv1.CephBlockPoolStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephFilesystem:
		child.Status = &cephv1.CephFilesystemStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephNFS:
		child.Status = &cephv1.NFSStatus{Status: cephv1.Status{Phase: string(phase), ObservedGeneration: observed}}
	case *cephv1.CephFilesystemSubVolumeGroup:
		child.Status = &cephv1.CephFilesystemSubVolumeGroupStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephBlockPoolRadosNamespace:
		child.Status = &cephv1.CephBlockPoolRadosNamespaceStatus{Phase: phase}
	case *cephv1.CephObjectStore:
		child.Status = &cephv1.ObjectStoreStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephObjectStoreUser:
		// Until its gateway serves, Rook calls a user failed.
		if child.Status = (&cephv1.ObjectStoreUserStatus{Phase: string(phase), ObservedGeneration: observed}); !ready {
			child.Status.Phase = "ReconcileFailed"
		}
	case *cephv1.CephRBDMirror:
		child.Status = &cephv1.RBDMirrorStatus{Status: cephv1.Status{Phase: string(phase), ObservedGeneration: observed}}
	}
	if cluster := (rook.Children{child}).Cluster(); cluster != nil && ready && !cluster.Spec.External.Enable {
		child = ReportKeys(child)
	}
	was, _ := rook.ToUnstructured(before)
	if now, _ := rook.ToUnstructured(child); equality.Semantic.DeepEqual(was["status"], now["status"]) {
		return nil
	}
	return update(child, func(object client.Object) error { return c.Status().Update(ctx, object) })
}
