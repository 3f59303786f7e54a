package observe

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

const pageSize = 2000

// AddCached adds the pods and the volumes of the operator's cache, which has no pods but Ceph's. Nothing may write to them.
func AddCached(ctx context.Context, cache client.Reader, snapshot *pipeline.Snapshot) error {
	var pods corev1.PodList
	if err := cache.List(ctx, &pods, client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing pods: %w", err)
	}
	var volumes corev1.PersistentVolumeList
	if err := cache.List(ctx, &volumes, client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing PersistentVolumes: %w", err)
	}
	snapshot.Pods, snapshot.Volumes, snapshot.AllVolumes = pods.Items, volumes.Items, true
	return nil
}

// AddEverything adds all the pods and volumes of a cluster, and the other Rook resources of a namespace.
// The notes tell of what the user may not read.
func AddEverything(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) (notes []string, err error) {
	allowed := func(what string, failure error) bool {
		if apierrors.IsForbidden(failure) {
			notes = append(notes, "you may not list "+what+", so they are taken for unknown")
		} else if failure != nil && !notInstalled(failure) {
			err = fmt.Errorf("listing %s: %w", what, failure)
		}
		return failure == nil
	}
	if snapshot.AllPods = allowed("the pods of all namespaces", addPods(ctx, reader, "", snapshot)); !snapshot.AllPods && namespace != "" {
		allowed("the pods of "+namespace, addPods(ctx, reader, namespace, snapshot))
	}
	var volumes corev1.PersistentVolumeList
	snapshot.AllVolumes = allowed("PersistentVolumes", inPages(ctx, reader, "", &volumes, func() {
		for i := range volumes.Items {
			snapshot.Volumes = append(snapshot.Volumes, *SlimVolume(&volumes.Items[i]))
		}
		volumes.Items = nil
	}))
	for _, kind := range otherRookKinds {
		objects, failure := kind.read(ctx, reader, namespace)
		if allowed(rook.Kind(kind.Object)+"s", failure) {
			snapshot.OtherRook = append(snapshot.OtherRook, objects...)
		}
	}
	return notes, err
}

func addPods(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) error {
	var pods corev1.PodList
	return inPages(ctx, reader, namespace, &pods, func() {
		for i := range pods.Items {
			if _, ceph := rook.KindOf(pods.Items[i].Labels); ceph || schedule.Occupies(&pods.Items[i]) {
				snapshot.Pods = append(snapshot.Pods, *SlimPod(&pods.Items[i]))
			}
		}
		pods.Items = nil
	})
}

// inPages calls take with each page in the list, so that the whole of a large cluster is never in memory at once.
func inPages(ctx context.Context, reader client.Reader, namespace string, list client.ObjectList, take func()) error {
	for {
		next := list.GetContinue()
		list.SetContinue("")
		if err := reader.List(ctx, list, client.InNamespace(namespace), client.Limit(pageSize), client.Continue(next)); err != nil {
			return err
		}
		if take(); list.GetContinue() == "" {
			return nil
		}
	}
}
