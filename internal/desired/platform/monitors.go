package platform

import (
	"strings"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// MonitorLabels are those that Rook gives its ServiceMonitors.
var MonitorLabels = labels.Set{"team": "rook"}

// serviceMonitors are those that Rook makes if it has the permission, which its manifests and its chart do not give by
// default. They have Rook's names, so that Rook takes them over once it can, and Ceph is never scraped twice.
func serviceMonitors(ceph *cephv1.CephCluster) []runtime.Object {
	monitor := func(kind daemon.Kind, port string) runtime.Object {
		own := labels.Merge(labels.Merge(MonitorLabels, labels.Set(ceph.Spec.Labels[cephv1.KeyMonitoring])),
			labels.Set{children.LabelManagedBy: children.ManagedBy})
		return &monitoringv1.ServiceMonitor{
			TypeMeta: metav1.TypeMeta{
				APIVersion: monitoringv1.SchemeGroupVersion.String(), Kind: monitoringv1.ServiceMonitorsKind,
			},
			ObjectMeta: metav1.ObjectMeta{Name: rook.App(kind), Namespace: ceph.Namespace, Labels: own},
			Spec: monitoringv1.ServiceMonitorSpec{
				NamespaceSelector: monitoringv1.NamespaceSelector{MatchNames: []string{ceph.Namespace}},
				Selector: metav1.LabelSelector{
					MatchLabels: map[string]string{rook.LabelApp: rook.App(kind), rook.LabelCluster: ceph.Namespace},
				},
				Endpoints: []monitoringv1.Endpoint{{
					Port: port, Path: "/metrics", Interval: "10s", HonorLabels: true,
					RelabelConfigs: []monitoringv1.RelabelConfig{{
						Action: "replace", TargetLabel: "cluster", Replacement: &ceph.Namespace,
					}},
				}},
			},
		}
	}
	if ceph.Spec.External.Enable {
		return []runtime.Object{monitor(daemon.Mgr, "http-external-metrics")}
	}
	return []runtime.Object{monitor(daemon.Mgr, "http-metrics"), monitor(daemon.Exporter, "ceph-exporter-http-metrics")}
}

// ManagedByRook reports whether Roost leaves a live object alone, although it wants one of that name.
// Rook replaces the labels of a ServiceMonitor that it writes.
func ManagedByRook(live *unstructured.Unstructured) bool {
	return live.GetKind() == monitoringv1.ServiceMonitorsKind &&
		live.GetLabels()[children.LabelManagedBy] != children.ManagedBy &&
		strings.HasPrefix(live.GetName(), rook.App(""))
}
