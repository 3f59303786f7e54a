package observe

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/rook"
)

// WorkloadReaders returns the reader of a namespace's pods, Deployments and DaemonSets or, given "", that of ceph-csi-operator's pods.
type WorkloadReaders func(ctx context.Context, namespace string) (client.Reader, error)

// AddWorkloads adds the state of ceph-csi-operator, and of the Drivers that it has registered for the Ceph of a namespace, or for all if that is empty.
// It comes after AddSurroundings. The notes tell of what the user may not read.
func AddWorkloads(ctx context.Context, readers WorkloadReaders, namespace string, snapshot *pipeline.Snapshot) ([]string, error) {
	if _, known := snapshot.APIs[pipeline.APIDriver]; !known {
		return nil, nil
	}
	workloads := &csi.Workloads{Drivers: map[string]csi.DriverWorkloads{}}
	var err error
	for _, driver := range registeredDrivers(*snapshot, namespace) {
		if err = addDriver(ctx, readers, driver, workloads); err != nil {
			break
		}
	}
	if err == nil && len(workloads.Drivers) > 0 {
		workloads.OperatorReady, err = operatorReady(ctx, readers)
	}
	var g gathering
	if g.allowed("the pods, Deployments and DaemonSets of the CSI drivers", err) {
		snapshot.Workloads = workloads
	}
	return g.notes, g.err
}

// registeredDrivers returns the Drivers that have a CSIDriver, in the namespace where the drivers of a Ceph belong.
func registeredDrivers(snapshot pipeline.Snapshot, namespace string) []*csiv1.Driver {
	in := snapshot.CSI(namespace, nil)
	homes := snapshot.DriverNamespaces(namespace)
	return slices.DeleteFunc(rook.Of[*csiv1.Driver](snapshot.Others), func(driver *csiv1.Driver) bool {
		return namespace != "" && !homes.Has(driver.Namespace) || !in.Served(driver.Name)
	})
}

func operatorReady(ctx context.Context, readers WorkloadReaders) (bool, error) {
	reader, err := readers(ctx, metav1.NamespaceAll)
	if err != nil {
		return false, err
	}
	var pods corev1.PodList
	err = reader.List(ctx, &pods, client.MatchingLabels(csi.OperatorLabels), client.UnsafeDisableDeepCopy)
	return slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return csi.StateOf(&pod) == "" }), err
}

func addDriver(ctx context.Context, readers WorkloadReaders, driver *csiv1.Driver, workloads *csi.Workloads) error {
	reader, err := readers(ctx, driver.Namespace)
	if err != nil {
		return err
	}
	// A workload's name is also the label of its pods.
	read := func(name string, workload client.Object) (pods []corev1.Pod, settling []*corev1.Pod, found bool) {
		var list corev1.PodList
		failure := reader.Get(ctx, client.ObjectKey{Namespace: driver.Namespace, Name: name}, workload)
		if failure == nil {
			failure = reader.List(ctx, &list, client.InNamespace(driver.Namespace), client.MatchingLabels{rook.LabelApp: name}, client.UnsafeDisableDeepCopy)
		}
		for i := range list.Items {
			if csi.Settling(&list.Items[i], time.Now()) {
				settling, workloads.Settling = append(settling, &list.Items[i]), true
			}
		}
		err = cmp.Or(err, client.IgnoreNotFound(failure))
		return list.Items, settling, failure == nil
	}
	var state csi.DriverWorkloads
	var provisioners appsv1.Deployment
	if _, settling, found := read(rook.ProvisionerApp(driver.Name), &provisioners); found {
		state.Provisioners = csi.ProvisionersOf(&provisioners, settling)
	}
	var plugins appsv1.DaemonSet
	if pods, settling, found := read(rook.PluginApp(driver.Name), &plugins); found {
		state.NodePlugins = csi.NodePluginsOf(&plugins, pods, settling, time.Now())
		workloads.Settling = workloads.Settling || slices.Contains(slices.Collect(maps.Values(state.NodePlugins.NotReady)), csi.PodStarting)
	}
	workloads.Drivers[driver.Name] = state
	return err
}
