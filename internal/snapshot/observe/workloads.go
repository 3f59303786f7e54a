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
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/rook"
)

// WorkloadReaders returns the reader of a namespace's pods, Deployments and DaemonSets or, given "", that of
// ceph-csi-operator's pods.
type WorkloadReaders func(ctx context.Context, namespace string) (client.Reader, error)

// AddWorkloads adds the state of ceph-csi-operator, and of the Drivers that it has registered for the Ceph of a
// namespace, or for all if that is empty. It comes after AddDependencies. The notes report what the user may not read.
func AddWorkloads(
	ctx context.Context, readers WorkloadReaders, namespace string, observed *snapshot.Snapshot,
) ([]string, error) {
	if _, known := observed.APIs[children.APIDriver]; !known {
		return nil, nil
	}
	workloads := &snapshot.CSIWorkloads{Drivers: map[string]snapshot.DriverWorkloads{}}
	var err error
	for _, driver := range registeredDrivers(*observed, namespace) {
		if err = addDriver(ctx, readers, driver, workloads); err != nil {
			break
		}
	}
	if err == nil && len(workloads.Drivers) > 0 {
		workloads.OperatorReady, err = operatorReady(ctx, readers)
	}
	var g partialRead
	if g.allowed("the pods, Deployments and DaemonSets of the CSI drivers", err) {
		observed.Workloads = workloads
	}
	return g.notes, g.err
}

// registeredDrivers returns the Drivers that have a CSIDriver, in the namespace where the drivers of a Ceph belong.
func registeredDrivers(observed snapshot.Snapshot, namespace string) []*csiv1.Driver {
	namespaces := observed.DriverNamespaces(namespace)
	return slices.DeleteFunc(rook.Of[*csiv1.Driver](observed.Others), func(driver *csiv1.Driver) bool {
		registration := &storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: driver.Name}}
		return namespace != "" && !namespaces.Has(driver.Namespace) ||
			rook.Resources(observed.Others).Find(registration) == nil
	})
}

func operatorReady(ctx context.Context, readers WorkloadReaders) (bool, error) {
	reader, err := readers(ctx, metav1.NamespaceAll)
	if err != nil {
		return false, err
	}
	var pods corev1.PodList
	err = reader.List(ctx, &pods, client.MatchingLabels(snapshot.CSIOperatorLabels), client.UnsafeDisableDeepCopy)
	return slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return snapshot.StateOf(&pod) == "" }), err
}

func addDriver(
	ctx context.Context, readers WorkloadReaders, driver *csiv1.Driver, workloads *snapshot.CSIWorkloads,
) error {
	reader, err := readers(ctx, driver.Namespace)
	if err != nil {
		return err
	}
	// A workload's name is also the label of its pods.
	read := func(name string, workload client.Object) (pods []corev1.Pod, settling []*corev1.Pod, found bool) {
		var list corev1.PodList
		failure := reader.Get(ctx, client.ObjectKey{Namespace: driver.Namespace, Name: name}, workload)
		if failure == nil {
			failure = reader.List(ctx, &list, client.InNamespace(driver.Namespace),
				client.MatchingLabels{rook.LabelApp: name}, client.UnsafeDisableDeepCopy)
		}
		for i := range list.Items {
			if snapshot.RecentlyCrashed(&list.Items[i], time.Now()) {
				settling = append(settling, &list.Items[i])
				workloads.TimeDependent = true
			}
		}
		err = cmp.Or(err, client.IgnoreNotFound(failure))
		return list.Items, settling, failure == nil
	}
	var state snapshot.DriverWorkloads
	var provisioners appsv1.Deployment
	if _, settling, found := read(rook.ProvisionerApp(driver.Name), &provisioners); found {
		state.Provisioners = snapshot.ProvisionersOf(&provisioners, settling)
	}
	var plugins appsv1.DaemonSet
	if pods, settling, found := read(rook.PluginApp(driver.Name), &plugins); found {
		state.NodePlugins = snapshot.NodePluginsOf(&plugins, pods, settling, time.Now())
		workloads.TimeDependent = workloads.TimeDependent ||
			slices.Contains(slices.Collect(maps.Values(state.NodePlugins.NotReady)), snapshot.PodStarting)
	}
	workloads.Drivers[driver.Name] = state
	return err
}
