package cache

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	toolscache "k8s.io/client-go/tools/cache"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

// workloadWatch follows the pods of ceph-csi-operator, and the workloads of each namespace that has CSI drivers.
// The manager's cache cannot: no label selects those workloads, and their namespace need not be one that the operator
// watches.
type workloadWatch struct {
	manager  ctrl.Manager
	lifetime context.Context
	// changed gets the objects whose change may change a cluster's readiness. Only the leader reads it.
	changed chan event.GenericEvent

	lock   sync.Mutex
	caches map[string]cache.Cache
}

// reader is an observe.WorkloadReaders. It starts a namespace's cache on first use, and waits for it to fill.
func (w *workloadWatch) reader(ctx context.Context, namespace string) (client.Reader, error) {
	started, err := w.start(ctx, namespace)
	if err != nil {
		return nil, err
	}
	if !started.WaitForCacheSync(ctx) {
		return nil, fmt.Errorf(
			"cannot watch the CSI drivers' pods, Deployments and DaemonSets; apply the role of this version of the "+
				"operator: %w", ctx.Err(),
		)
	}
	return started, nil
}

func (w *workloadWatch) start(ctx context.Context, namespace string) (cache.Cache, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if started := w.caches[namespace]; started != nil {
		return started, nil
	}
	options := cache.Options{
		Scheme: w.manager.GetScheme(), Mapper: w.manager.GetRESTMapper(), HTTPClient: w.manager.GetHTTPClient(),
	}
	if namespace == metav1.NamespaceAll {
		options.ByObject = map[client.Object]cache.ByObject{
			&corev1.Pod{}: {
				Transform: transform(observe.TrimCSIPod), Label: labels.SelectorFromSet(snapshot.CSIOperatorLabels),
			},
		}
	} else {
		options.DefaultNamespaces = map[string]cache.Config{namespace: {}}
		options.ByObject = map[client.Object]cache.ByObject{
			&corev1.Pod{}:        {Transform: transform(observe.TrimCSIPod), Label: observe.OtherPods()},
			&appsv1.Deployment{}: {Transform: transform(observe.TrimDeployment)},
			&appsv1.DaemonSet{}:  {Transform: transform(observe.TrimDaemonSet)},
		}
	}
	options.NewInformer = trimmingInformers(options.ByObject)
	created, err := cache.New(w.manager.GetConfig(), options)
	if err != nil {
		return nil, err
	}
	for kind := range options.ByObject {
		informer, err := created.GetInformer(ctx, kind)
		if err == nil {
			_, err = informer.AddEventHandler(w.handler())
		}
		if err != nil {
			return nil, err
		}
	}
	go func() { utilruntime.HandleError(created.Start(w.lifetime)) }()
	w.caches[namespace] = created
	return created, nil
}

func (w *workloadWatch) handler() toolscache.ResourceEventHandler {
	notify := func(before, after any) {
		if readiness(before) == readiness(after) {
			return
		}
		select {
		case w.changed <- event.GenericEvent{Object: observe.NewStorageCluster()}:
		default: // one is waiting already
		}
	}
	return toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { notify(nil, object) },
		UpdateFunc: notify,
		DeleteFunc: func(object any) {
			if last, missed := object.(toolscache.DeletedFinalStateUnknown); missed {
				object = last.Obj
			}
			notify(object, nil)
		},
	}
}

// readiness returns the part of a CSI workload that a cluster's status depends on, or "" for any other object.
func readiness(object any) string {
	switch o := object.(type) {
	case *corev1.Pod:
		app := o.Labels[rook.LabelApp]
		if strings.HasSuffix(app, rook.PluginApp("")) || strings.HasSuffix(app, rook.ProvisionerApp("")) ||
			labels.SelectorFromSet(snapshot.CSIOperatorLabels).Matches(labels.Set(o.Labels)) {
			return fmt.Sprintln(snapshot.StateOf(o), snapshot.RecentlyCrashed(o, time.Now()),
				o.DeletionTimestamp != nil)
		}
	case *appsv1.Deployment:
		if strings.HasSuffix(o.Name, rook.ProvisionerApp("")) {
			return fmt.Sprint(*snapshot.ProvisionersOf(o, nil))
		}
	case *appsv1.DaemonSet:
		if strings.HasSuffix(o.Name, rook.PluginApp("")) {
			return fmt.Sprint(*snapshot.NodePluginsOf(o, nil, nil, time.Now()))
		}
	}
	return ""
}
