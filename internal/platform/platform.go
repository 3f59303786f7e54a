// Package platform decides what a Ceph needs of the cluster around it: OpenShift's leave to run its pods, and alerts in
// Prometheus. None of that restarts a daemon, so it passes no gate. Like the pipeline it has no client and no clock.
package platform

import (
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/monitoring"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
)

// Fittings are objects to apply, and objects that must not exist.
type Fittings struct{ Apply, Remove []*unstructured.Unstructured }

// For returns the fittings of an outcome's children. An API that is not known to be there gets none.
func For(snapshot pipeline.Snapshot, out pipeline.Outcome) (f Fittings) {
	ceph := out.Children.Cluster()
	if ceph == nil {
		return f
	}
	if namespace := snapshot.Namespaces[out.Cluster.Namespace]; snapshot.APIs[pipeline.APIConstraints] {
		// Without a word either way they stay as they are: a lost label must not keep the mons from starting.
		if granted := privileged(out.Cluster.Namespace, namespace); granted || namespace.Privileged == refused {
			f.add(granted, constraints(out.Cluster.Namespace, namespace.UID)...)
		}
	}
	if snapshot.APIs[pipeline.APIPrometheusRule] {
		f.add(ceph.Spec.Monitoring.Enabled, cephRules(out.Cluster, ceph))
	}
	return f
}

func (f *Fittings) add(wanted bool, objects ...runtime.Object) {
	list := &f.Remove
	if wanted {
		list = &f.Apply
	}
	for _, object := range objects {
		*list = append(*list, Manifest(object))
	}
}

// AnnotationLabels names the labels that Roost has applied, by which it tells that one of them is no longer wanted.
const AnnotationLabels = "roost-operator.io/applied-labels"

// Manifest returns an object that has its kind as it is applied.
func Manifest(object runtime.Object) *unstructured.Unstructured {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	utilruntime.Must(err)
	delete(content, "status")
	maps.DeleteFunc(content, func(_ string, value any) bool { return value == nil })
	manifest := &unstructured.Unstructured{Object: content}
	manifest.SetAnnotations(map[string]string{AnnotationLabels: strings.Join(slices.Sorted(maps.Keys(manifest.GetLabels())), ",")})
	return manifest
}

// cephRules has the labels of Rook's ServiceMonitors, since Prometheus is usually told to select both by the same.
func cephRules(cluster *ocsv1.StorageCluster, ceph *cephv1.CephCluster) runtime.Object {
	meta := metav1.ObjectMeta{Name: monitoring.CephRuleName, Namespace: cluster.Namespace}
	meta.Labels = labels.Merge(labels.Set(ceph.Spec.Labels[cephv1.KeyMonitoring]), labels.Set{render.LabelManagedBy: render.ManagedBy})
	if cluster.UID != "" {
		meta.OwnerReferences = []metav1.OwnerReference{{APIVersion: ocsv1.GroupVersion.String(), Kind: ocsv1.StorageClusterKind.Kind, Name: cluster.Name, UID: cluster.UID}}
	}
	return monitoring.CephRules(meta)
}
