package apply

import (
	"context"
	"fmt"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	metav1apply "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/client-go/tools/events"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/internal/change/operation"
	"github.com/roost-operator/roost/internal/snapshot/cephstate"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// OperationApplier makes the writes of a namespace's StorageOperations.
type OperationApplier struct {
	// Client bypasses the cache.
	Client client.Client
	Events events.EventRecorder
}

// Apply stops at the first failure. A step is in the status before it is taken, and that write fails if the operation
// has been edited since the decision. The input's operations get their new status.
func (a OperationApplier) Apply(ctx context.Context, in operation.Input, d operation.Decision) error {
	ceph := rook.Resources(in.Observed.Rook).Cluster()
	if d.Lock != "" {
		if err := a.setLock(ctx, ceph, d.Lock); err != nil {
			return err
		}
	}
	for _, op := range inWritingOrder(in.Operations) {
		if err := a.update(ctx, op, d); err != nil {
			return err
		}
	}
	for _, write := range d.Writes {
		if err := a.execute(ctx, write); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("changing %s %s: %w", write.Object.Kind, write.Object.Name, err)
		}
	}
	if err := a.replaceJob(ctx, in.Job, d); err != nil {
		return fmt.Errorf("writing the Job %s: %w", operation.JobName, err)
	}
	if d.Lock == "" {
		return a.setLock(ctx, ceph, "")
	}
	return nil
}

// inWritingOrder puts the active operation first, so that its end is stored before another one's start.
func inWritingOrder(operations []opsv1.StorageOperation) []*opsv1.StorageOperation {
	var active, others []*opsv1.StorageOperation
	for i := range operations {
		if op := &operations[i]; op.Status.Phase.Active() {
			active = append(active, op)
		} else {
			others = append(others, op)
		}
	}
	return append(active, others...)
}

// setLock fails if the CephCluster has changed, as it does when a rollout takes its own lock.
func (a OperationApplier) setLock(ctx context.Context, ceph *cephv1.CephCluster, holder string) error {
	if ceph == nil || operation.LockHolder(ceph) == holder {
		return nil
	}
	locked := ceph.DeepCopy()
	metav1.SetMetaDataAnnotation(&locked.ObjectMeta, opsv1.AnnotationLock, holder)
	if holder == "" {
		delete(locked.Annotations, opsv1.AnnotationLock)
	}
	return a.Client.Patch(ctx, locked, client.MergeFromWithOptions(ceph, client.MergeFromWithOptimisticLock{}))
}

// update writes an operation's status. It has the finalizer for as long as it is active.
func (a OperationApplier) update(ctx context.Context, op *opsv1.StorageOperation, d operation.Decision) error {
	was := op.Status
	next, decided := d.Statuses[op.Name]
	if !decided {
		next = was
	}
	if next.Phase.Active() {
		if err := a.setFinalizer(ctx, op, controllerutil.AddFinalizer); err != nil {
			return err
		}
	}
	if !equality.Semantic.DeepEqual(was, next) {
		op.Status = next
		if err := a.Client.Status().Update(ctx, op); err != nil {
			return fmt.Errorf("writing the status of %s: %w", op.Name, err)
		}
		a.recordEvent(ctx, op, was)
	}
	if next.Phase.Active() {
		return nil
	}
	return client.IgnoreNotFound(a.setFinalizer(ctx, op, controllerutil.RemoveFinalizer))
}

func (a OperationApplier) setFinalizer(
	ctx context.Context, op *opsv1.StorageOperation, change func(client.Object, string) bool,
) error {
	before := op.DeepCopy()
	if !change(op, opsv1.Finalizer) {
		return nil
	}
	return a.Client.Patch(ctx, op, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}

// recordEvent records each new reason, and not each new figure.
func (a OperationApplier) recordEvent(
	ctx context.Context, op *opsv1.StorageOperation, was opsv1.StorageOperationStatus,
) {
	earlier, _ := operation.Summary(was)
	reason, message := operation.Summary(op.Status)
	if reason == earlier {
		return
	}
	kind := corev1.EventTypeNormal
	if op.Status.Phase == opsv1.PhaseRefused || op.Status.Phase == opsv1.PhaseFailed ||
		reason == opsv1.ReasonJobFailed || reason == opsv1.ReasonOnlyCopy || reason == opsv1.ReasonNoRoom {
		kind = corev1.EventTypeWarning
	}
	ctrl.LoggerFrom(ctx).Info(message, "operation", op.Name, "phase", op.Status.Phase)
	a.Events.Eventf(op, nil, kind, string(reason), "Operate", "%s", text.Truncate(message, maxEventNote))
}

func (a OperationApplier) execute(ctx context.Context, write operation.Write) error {
	object := write.Object.DeepCopy()
	switch write.Verb {
	case operation.Patch:
		return a.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, write.Patch))
	case operation.Delete:
		return a.Client.Delete(ctx, object, client.Preconditions{UID: &object.UID})
	case operation.Evict:
		err := a.Client.SubResource("eviction").Create(ctx, &corev1.Pod{ObjectMeta: object.ObjectMeta},
			&policyv1.Eviction{
				DeleteOptions: &metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &object.UID}},
			})
		if apierrors.IsTooManyRequests(err) {
			return nil // the PodDisruptionBudget refuses for now, and the next decision asks again
		}
		return err
	default:
		touched := corev1apply.ConfigMap(object.Name, object.Namespace)
		for _, owner := range object.OwnerReferences {
			touched.WithOwnerReferences(metav1apply.OwnerReference().WithAPIVersion(owner.APIVersion).
				WithKind(owner.Kind).WithName(owner.Name).WithUID(owner.UID).WithController(true))
		}
		if err := a.Client.Apply(ctx, touched, client.ForceOwnership); err != nil {
			return err
		}
		return a.Client.Delete(ctx, object)
	}
}

// replaceJob is never given a Job that still runs.
func (a OperationApplier) replaceJob(ctx context.Context, last *batchv1.Job, d operation.Decision) error {
	if last != nil && (d.Job != nil || d.DeletesJob) {
		err := a.Client.Delete(ctx, last, client.Preconditions{UID: &last.UID},
			client.PropagationPolicy(metav1.DeletePropagationBackground))
		if client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if d.Job != nil {
		return a.Client.Create(ctx, d.Job)
	}
	for i := 0; i < len(cephstate.Queries) && d.DeletesJob; i++ {
		output := &corev1.ConfigMap{}
		output.Namespace, output.Name = last.Namespace, cephstate.Queries[i].ConfigMap()
		if err := a.Client.Delete(ctx, output); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
