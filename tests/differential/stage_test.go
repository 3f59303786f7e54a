package differential

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// build creates a world and its PVCs, and waits until the scheduler has seen them all.
func (r *checker) build(ctx context.Context, w *world, claims []*corev1.PersistentVolumeClaim) error {
	// The last of each kind is one that a pod can ask the scheduler about.
	last := storagev1.StorageClass{
		ObjectMeta: metav1.ObjectMeta{Name: w.prefix + "-last"}, Provisioner: volumehelper.NotSupportedProvisioner,
		VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}
	volume := newVolume(last.Name, last.Name, "1Gi", "Filesystem", hostKey, "any")
	volume.Spec.NodeAffinity.Required.NodeSelectorTerms[0].MatchExpressions[0].Operator = corev1.NodeSelectorOpNotIn
	probePod := bare(w.prefix)
	claims = append(claims, mount(probePod, last.Name, corev1.PersistentVolumeClaimSpec{
		StorageClassName: &last.Name,
		AccessModes:      volume.Spec.AccessModes,
		Resources:        corev1.VolumeResourceRequirements{Requests: volume.Spec.Capacity},
	}))

	var problems []error
	create := func(object client.Object) { problems = append(problems, r.Client.Create(ctx, object)) }
	for _, node := range w.snapshot.Nodes.Items {
		create(node.DeepCopy())
	}
	for i := range w.snapshot.Pods {
		create(&w.snapshot.Pods[i])
	}
	for _, class := range append(slices.Clone(w.snapshot.StorageClasses), last) {
		create(class.DeepCopy())
	}
	for _, pv := range append(slices.Clone(w.snapshot.Volumes), volume) {
		stored := pv.DeepCopy()
		create(stored)
		stored.Status.Phase = corev1.VolumeAvailable
		problems = append(problems, r.Client.Status().Update(ctx, stored))
	}
	for _, claim := range claims {
		create(claim)
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	return r.awaitNodesOffered(ctx, w, probePod, len(w.snapshot.Nodes.Items))
}

// bare is a pod that fits every node.
func bare(name string) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PodSpec{
		Containers:  []corev1.Container{{Name: "nothing", Image: "none"}},
		Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
	}}
}

// awaitNodesOffered waits until the scheduler offers a pod this many nodes, all of them this world's.
func (r *checker) awaitNodesOffered(ctx context.Context, w *world, probePod *corev1.Pod, nodes int) error {
	return wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, cluster.Patience,
		true, func(ctx context.Context) (bool, error) {
			offered, err := r.probe(ctx, w, probePod)
			return err == nil && len(offered[0]) == nodes &&
				!slices.ContainsFunc(offered[0], func(name string) bool { return w.node(name) == nil }), err
		})
}

func (w *world) node(name string) *corev1.Node {
	if i := slices.IndexFunc(w.snapshot.Nodes.Items, func(node corev1.Node) bool { return node.Name == name }); i >= 0 {
		return &w.snapshot.Nodes.Items[i]
	}
	return nil
}

// mount gives a pod a new claim, and returns that.
func mount(pod *corev1.Pod, name string, spec corev1.PersistentVolumeClaimSpec) *corev1.PersistentVolumeClaim {
	pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{
		Name: fmt.Sprint("v", len(pod.Spec.Volumes)),
		VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: name},
		},
	})
	return &corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: fixture.Namespace, Name: name}, Spec: spec,
	}
}

// bindClaims stands in for the volume controller and for a provisioner of zonal disks. It only carries out what the
// scheduler has chosen.
func (r *checker) bindClaims(ctx context.Context, w *world) error {
	var claims corev1.PersistentVolumeClaimList
	var volumes corev1.PersistentVolumeList
	if err := errors.Join(r.seen.List(ctx, &claims), r.seen.List(ctx, &volumes)); err != nil {
		return err
	}
	bound := false
	for _, claim := range claims.Items {
		if claim.Spec.VolumeName != "" || !strings.HasPrefix(claim.Name, w.prefix+"-") {
			continue
		}
		if node := w.node(claim.Annotations[volumehelper.AnnSelectedNode]); node != nil {
			volume := newVolume(claim.Name, *claim.Spec.StorageClassName, "1Ti", string(*claim.Spec.VolumeMode),
				hostKey, "any")
			reach := &volume.Spec.NodeAffinity.Required.NodeSelectorTerms[0].MatchExpressions[0]
			reach.Operator = corev1.NodeSelectorOpNotIn
			if node.Labels[zoneKey] != "" {
				*reach = corev1.NodeSelectorRequirement{
					Key: zoneKey, Operator: corev1.NodeSelectorOpIn, Values: []string{node.Labels[zoneKey]},
				}
			}
			volume.Spec.ClaimRef = &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
			if err := r.Client.Create(ctx, &volume); client.IgnoreAlreadyExists(err) != nil {
				return err
			}
			volumes.Items = append(volumes.Items, volume)
		}
		i := slices.IndexFunc(volumes.Items, func(pv corev1.PersistentVolume) bool {
			return volumehelper.IsVolumeBoundToClaim(&pv, &claim)
		})
		if i >= 0 {
			claim.Spec.VolumeName, bound = volumes.Items[i].Name, true
			metav1.SetMetaDataAnnotation(&claim.ObjectMeta, volumehelper.AnnBindCompleted, "yes")
			if err := r.Client.Update(ctx, &claim); err != nil && !apierrors.IsConflict(err) {
				return err
			}
		}
	}
	if bound {
		// The scheduler looks at a binding only after a second, so there is no hurry.
		time.Sleep(200 * time.Millisecond)
	}
	return nil
}

func (r *checker) clear(ctx context.Context) error {
	now := client.GracePeriodSeconds(0)
	return errors.Join(
		r.Client.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(fixture.Namespace), now),
		r.Client.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(metav1.NamespaceDefault), now),
		r.Client.DeleteAllOf(ctx, &corev1.PersistentVolumeClaim{}, client.InNamespace(fixture.Namespace)),
		r.Client.DeleteAllOf(ctx, &corev1.PersistentVolume{}), r.Client.DeleteAllOf(ctx, &storagev1.StorageClass{}),
		r.Client.DeleteAllOf(ctx, &corev1.Node{}))
}
