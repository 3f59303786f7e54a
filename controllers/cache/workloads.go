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
	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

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

	lock   sync.Mutex
	caches map[string]cache.Cache
	// dependents has, for each cache, the namespaces whose snapshots have read it. If a change reconciled every
	// cluster, setting up many would take quadratic time.
	dependents map[string]sets.Set[string]
	// onChange is nil until this replica is the leader.
	onChange func(dependent string)
}

// readersFor returns the readers for a namespace's snapshot. That namespace then hears of changes to what they read.
func (w *workloadWatch) readersFor(dependent string) observe.WorkloadReaders {
	return func(ctx context.Context, namespace string) (client.Reader, error) {
		w.addDependent(namespace, dependent)
		return w.reader(ctx, namespace)
	}
}

func (w *workloadWatch) addDependent(namespace, dependent string) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.dependents[namespace] == nil {
		w.dependents[namespace] = sets.New[string]()
	}
	w.dependents[namespace].Insert(dependent)
}

func (w *workloadWatch) notifyDependents(namespace string) {
	w.lock.Lock()
	dependents, onChange := sets.List(w.dependents[namespace]), w.onChange
	w.lock.Unlock()
	if onChange == nil {
		return
	}
	for _, dependent := range dependents {
		onChange(dependent)
	}
}

// reader starts a namespace's cache on first use, and waits for it to fill.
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
			_, err = informer.AddEventHandler(w.handler(namespace))
		}
		if err != nil {
			return nil, err
		}
	}
	go func() { utilruntime.HandleError(created.Start(w.lifetime)) }()
	w.caches[namespace] = created
	return created, nil
}

// handler notifies the dependents of a cache of each change that may affect their readiness.
func (w *workloadWatch) handler(namespace string) toolscache.ResourceEventHandler {
	matters := func(before, after any) bool { return readiness(before) != readiness(after) }
	if namespace == metav1.NamespaceAll {
		matters = readyOperators{}.update
	}
	notify := func(before, after any) {
		if matters(before, after) {
			w.notifyDependents(namespace)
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

// readyOperators has the ready pods of ceph-csi-operator. A cluster depends only on whether there is one.
type readyOperators map[client.ObjectKey]bool

// update takes a pod before and after an event, and reports whether the first has become ready or the last has gone.
func (r readyOperators) update(before, after any) bool {
	hadOne := len(r) > 0
	if pod, isPod := before.(*corev1.Pod); isPod {
		delete(r, client.ObjectKeyFromObject(pod))
	}
	if pod, isPod := after.(*corev1.Pod); isPod && snapshot.StateOf(pod) == "" {
		r[client.ObjectKeyFromObject(pod)] = true
	}
	return hadOne != (len(r) > 0)
}

// readiness returns the part of a CSI workload that a cluster's status depends on, or "" for any other object.
func readiness(object any) string {
	switch o := object.(type) {
	case *corev1.Pod:
		app := o.Labels[rook.LabelApp]
		if strings.HasSuffix(app, rook.PluginApp("")) || strings.HasSuffix(app, rook.ProvisionerApp("")) {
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
