// Package platform decides what a Ceph needs of the cluster around it: permission to run its pods on OpenShift and GKE, and metrics and alerts in
// Prometheus. None of that restarts a daemon, so it passes no gate. Like the pipeline it has no client and no clock.
package platform

import (
	"maps"
	"slices"
	"strings"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/monitoring"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
)

// Fittings are objects to apply, and objects that must not exist.
type Fittings struct{ Apply, Remove []*unstructured.Unstructured }

// For returns a StorageCluster's fittings, given the CephCluster that is about to be written, if one is. An API that is not known to be there gets none.
func For(snapshot pipeline.Snapshot, out pipeline.Outcome, ceph *cephv1.CephCluster) (f Fittings) {
	// A Ceph that runs needs its constraints whatever has become of its spec, and so do the jobs that wipe its disks.
	name := out.Cluster.Namespace
	if namespace := snapshot.Namespaces[name]; snapshot.APIs[pipeline.APIConstraints] && privileged(name, namespace) && (ceph != nil || out.HasOwnCeph()) {
		f.add(true, constraints(name, namespace.UID)...)
	}
	if OnGKE(snapshot.Nodes) && (ceph != nil || out.HasOwnCeph()) {
		f.add(true, criticalPodsQuota(name))
	}
	// The alerts and the ServiceMonitors have no owner, and last as long as Ceph does.
	switch live := out.Live.Cluster(); {
	case out.Waiting:
	case ceph != nil:
		f.add(ceph.Spec.Monitoring.Enabled, monitoringOf(snapshot, ceph)...)
	case out.Cluster.DeletionTimestamp != nil && (live == nil || live.DeletionTimestamp != nil):
		f.add(false, monitoringOf(snapshot, &cephv1.CephCluster{ObjectMeta: metav1.ObjectMeta{Namespace: name}})...)
	}
	return f
}

func monitoringOf(snapshot pipeline.Snapshot, ceph *cephv1.CephCluster) (objects []runtime.Object) {
	if snapshot.APIs[pipeline.APIPrometheusRule] {
		objects = append(objects, cephRules(ceph))
	}
	if snapshot.APIs[pipeline.APIServiceMonitor] {
		objects = append(objects, serviceMonitors(ceph)...)
	}
	return objects
}

// Revoked returns the constraints that a namespace must not have, with or without a StorageCluster.
// Without a word either way they stay: a lost label must not keep the mons from starting.
func Revoked(snapshot pipeline.Snapshot, namespace string) (f Fittings) {
	if snapshot.Namespaces[namespace].Privileged == pipeline.Refused {
		f.add(false, constraints(namespace, "")...)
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
	manifest := content.Untyped(object)
	maps.DeleteFunc(manifest.Object, func(_ string, value any) bool { return value == nil })
	manifest.SetAnnotations(map[string]string{AnnotationLabels: strings.Join(slices.Sorted(maps.Keys(manifest.GetLabels())), ",")})
	return manifest
}

// cephRules has the labels of Rook's ServiceMonitors, since Prometheus is usually told to select both by the same.
func cephRules(ceph *cephv1.CephCluster) runtime.Object {
	own := labels.Merge(labels.Set(ceph.Spec.Labels[cephv1.KeyMonitoring]), labels.Set{render.LabelManagedBy: render.ManagedBy})
	rules := monitoring.CephRules(metav1.ObjectMeta{Name: monitoring.CephRuleName, Namespace: ceph.Namespace, Labels: own})
	// Rook gives an external mgr only an EndpointSlice, which Prometheus does not look at unless it is told to.
	if group := &rules.Spec.Groups[0]; ceph.Spec.External.Enable {
		group.Rules = slices.DeleteFunc(group.Rules, func(rule monitoringv1.Rule) bool { return rule.Alert == "CephMgrIsAbsent" })
	}
	return rules
}
