package observe

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/pipeline"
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

// AddEverything adds all the pods and volumes of a cluster. The notes tell of what the user may not read.
func AddEverything(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) ([]string, error) {
	var g gathering
	if snapshot.AllPods = g.allowed("the pods of all namespaces", addPods(ctx, reader, "", snapshot)); !snapshot.AllPods && namespace != "" {
		g.allowed("the pods of "+namespace, addPods(ctx, reader, namespace, snapshot))
	}
	var volumes corev1.PersistentVolumeList
	snapshot.AllVolumes = g.allowed("the PersistentVolumes", inPages(ctx, reader, "", &volumes, func() {
		for i := range volumes.Items {
			snapshot.Volumes = append(snapshot.Volumes, *SlimVolume(&volumes.Items[i]))
		}
		volumes.Items = nil
	}))
	return g.notes, g.err
}

func addPods(ctx context.Context, reader client.Reader, namespace string, snapshot *pipeline.Snapshot) error {
	var pods corev1.PodList
	ceph := CephPods()
	return inPages(ctx, reader, namespace, &pods, func() {
		for i := range pods.Items {
			if ceph.Matches(labels.Set(pods.Items[i].Labels)) || schedule.Occupies(&pods.Items[i]) {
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
