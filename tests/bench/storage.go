package main

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scene"
	"github.com/roost-operator/roost/tests/standin"
)

// storageIn names the StorageCluster of a namespace.
func storageIn(namespace string) *unstructured.Unstructured {
	storage := observe.NewStorageCluster()
	storage.SetNamespace(namespace)
	storage.SetName(fixture.Name)
	return storage
}

// runningScene has the first nodes, and on them a stand-in for each pod that Rook would make.
func runningScene(nodes, osdsInZone int) *scene.Scene {
	s := scene.New(everyFeature(osdsInZone))
	names := make([]string, nodes)
	for i := range nodes {
		s.Nodes = nodeindex.List{Items: append(s.Nodes.Items, *newNode(i))}
		names[i] = nodeName(i)
	}
	return s.Running(names...)
}

// onStorage is onRig with a StorageCluster that is ready, and an operator that was started after all else.
func (b *bench) onStorage(ctx context.Context, s setup, measure func(*rig) error) error {
	return b.onRig(ctx, s, func(r *rig) error {
		err := errors.Join(r.addNamespace(ctx, fixture.Namespace),
			r.Client.Create(ctx, fixture.Cluster(everyFeature(1))))
		if err == nil {
			_, err = r.settle(ctx)
		}
		if err == nil {
			err = errors.Join(r.startDaemons(ctx, runningScene(3, 1)), r.finishRollout(ctx, fixture.Namespace),
				r.restart(ctx))
		}
		if err != nil {
			return err
		}
		return measure(r)
	})
}

// startDaemons stands in for Rook, the scheduler and the kubelets.
func (r *rig) startDaemons(ctx context.Context, s *scene.Scene) (err error) {
	for _, volume := range s.Volumes {
		volume.Spec.HostPath = &corev1.HostPathVolumeSource{Path: "/dev/" + volume.Name}
		err = errors.Join(err, r.Client.Create(ctx, &volume))
	}
	for _, pod := range s.Pods {
		for i := range pod.Spec.Containers {
			pod.Spec.Containers[i].Name = fmt.Sprint("container-", i)
			pod.Spec.Containers[i].Image = "none"
		}
		pod.Labels = labels.Merge(pod.Labels, labels.Set{standin.LabelWorkload: digest(pod.Name)[:16]})
		deployment := &appsv1.Deployment{ObjectMeta: *pod.ObjectMeta.DeepCopy(), Spec: appsv1.DeploymentSpec{
			Selector: &metav1.LabelSelector{MatchLabels: pod.Labels},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: *pod.Spec.DeepCopy(),
			},
		}}
		err = errors.Join(err, r.Client.Create(ctx, &pod), r.Client.Create(ctx, deployment))
		pod.Status.Phase = corev1.PodRunning
		deployment.Status = appsv1.DeploymentStatus{
			ObservedGeneration: 1, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, AvailableReplicas: 1,
		}
		err = errors.Join(err, r.Client.Status().Update(ctx, &pod), r.Client.Status().Update(ctx, deployment))
	}
	return err
}

// finishRollout reports in Rook's place that all is done, until the StorageCluster is ready.
func (r *rig) finishRollout(ctx context.Context, namespace string) error {
	return cluster.Eventually(ctx, func() error {
		resources, err := r.ManagedResources(ctx, namespace)
		for _, object := range resources {
			if rook.IsRookKind(object) {
				err = errors.Join(err, standin.Report(ctx, r.Client, object, true))
			}
		}
		storage := storageIn(namespace)
		if err := errors.Join(err, standin.ReportCSI(ctx, r.Client, namespace),
			r.Client.Get(ctx, client.ObjectKeyFromObject(storage), storage)); err != nil {
			return err
		}
		if ready := meta.FindStatusCondition(spec.Status(storage).Conditions, ocsv1.ConditionReady); ready == nil ||
			ready.Status != metav1.ConditionTrue || ready.ObservedGeneration != storage.GetGeneration() {
			return fmt.Errorf("the cluster in %s is not ready: %v", namespace, ready)
		}
		return nil
	})
}
