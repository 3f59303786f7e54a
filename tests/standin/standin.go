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

	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

const interval = 300 * time.Millisecond

// Run plays Rook in one namespace until the context ends. A failed reconcile is reported and tried again.
func Run(ctx context.Context, c client.Client, namespace string, report func(error)) {
	r := &rookStandIn{client: client.NewNamespacedClient(c, namespace), namespace: namespace}
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := r.reconcile(ctx); err != nil && ctx.Err() == nil {
			report(err)
		}
	}, interval)
}

type rookStandIn struct {
	client    client.Client
	namespace string
}

func (r *rookStandIn) reconcile(ctx context.Context) error {
	observed, err := observe.Namespace(ctx, r.client, r.namespace, snapshot.Snapshot{})
	resources := rook.Resources(observed.Rook)
	if err != nil || resources.Cluster() == nil {
		return errors.Join(err, r.removeFinalizers(ctx, resources))
	}
	if slices.ContainsFunc(resources, func(object rook.Object) bool { return object.GetDeletionTimestamp() != nil }) {
		return r.removeFinalizers(ctx, resources)
	}
	for _, object := range resources {
		if err := Adopt(ctx, r.client, object); err != nil {
			return err
		}
	}
	// Rook calls the CephCluster ready whatever becomes of the services. Those wait longer here than with Rook, so that
	// tests find the final pods.
	core, all, err := r.makeWorkloads(ctx, resources)
	for _, object := range slices.Backward(resources) {
		err = errors.Join(err, Report(ctx, r.client, object, all || core && object == resources.ClusterDocument()))
	}
	return err
}

// removeFinalizers removes the finalizers of what is being deleted. As with Rook, the CephCluster's waits for the other
// resources, and a pool takes its data with it unless the CephCluster is gone or going with its confirmation. An event
// tells what was lost.
func (r *rookStandIn) removeFinalizers(ctx context.Context, resources rook.Resources) error {
	cluster := resources.Cluster()
	wiping := cluster != nil && cluster.DeletionTimestamp != nil && cluster.Spec.CleanupPolicy.HasDataDirCleanPolicy()
	var err error
	for _, object := range resources {
		_, isPool := rook.Typed(object).(*cephv1.CephBlockPool)
		isCluster := object == resources.ClusterDocument()
		if object.GetDeletionTimestamp() == nil || !controllerutil.ContainsFinalizer(object, finalizerOf(object)) ||
			isCluster && len(resources) > 1 {
			continue
		}
		if isPool && cluster != nil && !wiping || isCluster && wiping {
			err = errors.Join(err, client.IgnoreAlreadyExists(r.client.Create(ctx, &corev1.Event{
				ObjectMeta: metav1.ObjectMeta{Name: object.GetName()}, Reason: ReasonDestroyed,
				InvolvedObject: corev1.ObjectReference{
					Namespace: r.namespace, Kind: rook.Kind(object), Name: object.GetName(),
				},
			})))
		}
		err = errors.Join(err, Adopt(ctx, r.client, object))
	}
	return err
}

// ReasonDestroyed is that of the event which stands in for the loss of a pool, or the wiping of the disks.
const ReasonDestroyed = "StandInDestroyedData"

func finalizerOf(object rook.Object) string {
	return strings.ToLower(rook.Kind(object)) + ".ceph.rook.io"
}

// Adopt adds Rook's finalizer as Rook does, with an update that rewrites the spec on the way. A CephRBDMirror gets
// none.
func Adopt(ctx context.Context, c client.Client, managed rook.Object) error {
	change := controllerutil.AddFinalizer
	if managed.GetDeletionTimestamp() != nil {
		change = controllerutil.RemoveFinalizer
	}
	if _, isMirror := rook.Typed(managed).(*cephv1.CephRBDMirror); isMirror || !change(managed, finalizerOf(managed)) {
		return nil
	}
	return update(managed, func(object client.Object) error { return c.Update(ctx, object) })
}

// update writes a resource with every field, and takes the new version from the answer.
func update(managed rook.Object, write func(client.Object) error) error {
	fields, err := rook.ToUnstructured(managed)
	if err != nil {
		return err
	}
	object := &unstructured.Unstructured{Object: fields}
	object.SetGroupVersionKind(observe.KindOf(managed))
	err = write(object)
	managed.SetResourceVersion(object.GetResourceVersion())
	managed.SetGeneration(object.GetGeneration())
	return err
}

// Report writes the status of a resource that Rook has finished, or is still at work on.
func Report(ctx context.Context, c client.Client, managed rook.Object, ready bool) error {
	before := rook.Copy(managed)
	phase, observed := cephv1.ConditionProgressing, int64(0)
	if ready {
		phase = cephv1.ConditionReady
		observed = managed.GetGeneration()
	}
	switch typed := rook.Typed(managed).(type) {
	case *cephv1.CephCluster:
		typed.Status.Phase, typed.Status.Message = phase, "A stand-in plays Rook's part"
		if ready {
			typed.Status.ObservedGeneration = observed
			typed.Status.CephStatus = &cephv1.CephStatus{Health: "HEALTH_OK"}
		}
		// An external cluster has phases of its own, and no generation.
		if typed.Spec.External.Enable {
			typed.Status.Phase = map[bool]cephv1.ConditionType{
				true: cephv1.ConditionConnected, false: cephv1.ConditionConnecting,
			}[ready]
			typed.Status.ObservedGeneration = 0
		}
	case *cephv1.CephBlockPool:
		typed.Status = &cephv1.CephBlockPoolStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephFilesystem:
		typed.Status = &cephv1.CephFilesystemStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephNFS:
		typed.Status = &cephv1.NFSStatus{Status: cephv1.Status{Phase: string(phase), ObservedGeneration: observed}}
	case *cephv1.CephFilesystemSubVolumeGroup:
		typed.Status = &cephv1.CephFilesystemSubVolumeGroupStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephBlockPoolRadosNamespace:
		typed.Status = &cephv1.CephBlockPoolRadosNamespaceStatus{Phase: phase}
	case *cephv1.CephObjectStore:
		typed.Status = &cephv1.ObjectStoreStatus{Phase: phase, ObservedGeneration: observed}
	case *cephv1.CephObjectStoreUser:
		// Until its gateway serves, Rook calls a user failed.
		typed.Status = (&cephv1.ObjectStoreUserStatus{Phase: string(phase), ObservedGeneration: observed})
		if !ready {
			typed.Status.Phase = "ReconcileFailed"
		}
	case *cephv1.CephRBDMirror:
		typed.Status = &cephv1.RBDMirrorStatus{
			Status: cephv1.Status{Phase: string(phase), ObservedGeneration: observed},
		}
	}
	if cluster := (rook.Resources{managed}).Cluster(); cluster != nil && ready && !cluster.Spec.External.Enable {
		managed = ReportKeys(managed)
	}
	was, _ := rook.ToUnstructured(before)
	if now, _ := rook.ToUnstructured(managed); equality.Semantic.DeepEqual(was["status"], now["status"]) {
		return nil
	}
	return update(managed, func(object client.Object) error { return c.Status().Update(ctx, object) })
}
