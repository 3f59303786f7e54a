package observe

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/schedule"
)

const pageSize = 2000

// AddCached adds the pods and the volumes of the operator's cache, which has no pods but Ceph's. Nothing may write to
// them.
func AddCached(ctx context.Context, cache client.Reader, observed *snapshot.Snapshot) error {
	var pods corev1.PodList
	if err := cache.List(ctx, &pods, client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing pods: %w", err)
	}
	var volumes corev1.PersistentVolumeList
	if err := cache.List(ctx, &volumes, client.UnsafeDisableDeepCopy); err != nil {
		return fmt.Errorf("listing PersistentVolumes: %w", err)
	}
	observed.Pods = pods.Items
	observed.Volumes = volumes.Items
	observed.AllVolumes = true
	return nil
}

// AddPodsAndVolumes adds all the pods and volumes of a cluster. The notes report what the user may not read.
func AddPodsAndVolumes(
	ctx context.Context, reader client.Reader, namespace string, observed *snapshot.Snapshot,
) ([]string, error) {
	var g partialRead
	observed.AllPods = g.allowed("the pods of all namespaces", addPods(ctx, reader, "", observed))
	if !observed.AllPods && namespace != "" {
		g.allowed("the pods of "+namespace, addPods(ctx, reader, namespace, observed))
	}
	var volumes corev1.PersistentVolumeList
	observed.AllVolumes = g.allowed("the PersistentVolumes", inPages(ctx, reader, "", &volumes, func() {
		for i := range volumes.Items {
			observed.Volumes = append(observed.Volumes, *TrimVolume(&volumes.Items[i]))
		}
		volumes.Items = nil
	}))
	return g.notes, g.err
}

func addPods(ctx context.Context, reader client.Reader, namespace string, observed *snapshot.Snapshot) error {
	var pods corev1.PodList
	ceph := CephPods()
	return inPages(ctx, reader, namespace, &pods, func() {
		for i := range pods.Items {
			if ceph.Matches(labels.Set(pods.Items[i].Labels)) || schedule.Occupies(&pods.Items[i]) {
				observed.Pods = append(observed.Pods, *TrimPod(&pods.Items[i]))
			}
		}
		pods.Items = nil
	})
}

// inPages calls take after each page is read into the list, so that a large cluster is never in memory at once.
func inPages(ctx context.Context, reader client.Reader, namespace string, list client.ObjectList, take func()) error {
	for {
		next := list.GetContinue()
		list.SetContinue("")
		err := reader.List(ctx, list, client.InNamespace(namespace), client.Limit(pageSize), client.Continue(next))
		if err != nil {
			return err
		}
		take()
		if list.GetContinue() == "" {
			return nil
		}
	}
}
