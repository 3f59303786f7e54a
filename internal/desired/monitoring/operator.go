package monitoring

import (
	"strconv"
	"strings"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/roost-operator/roost/internal/children"
)

// Operator is what the operator's own monitoring is made from.
type Operator struct {
	// Service leads to its metrics. The objects take its name, and go when it does.
	Service *corev1.Service
	// Labels are those by which Prometheus selects.
	Labels map[string]string
	// ServiceCA says that OpenShift signs the certificate, and OwnCA that the certificate's Secret has a ca.crt.
	ServiceCA, OwnCA bool
}

func (o Operator) meta() metav1.ObjectMeta {
	meta := metav1.ObjectMeta{
		Name:      o.Service.Name,
		Namespace: o.Service.Namespace,
		Labels:    labels.Merge(o.Labels, labels.Set{children.LabelManagedBy: children.ManagedBy}),
	}
	// Monitoring for user projects would load the rules and refuse to scrape, and so report the operator down
	// permanently.
	if o.ServiceCA {
		meta.Labels["openshift.io/user-monitoring"] = "false"
	}
	if o.Service.UID != "" {
		meta.OwnerReferences = []metav1.OwnerReference{{
			APIVersion: "v1", Kind: "Service", Name: o.Service.Name, UID: o.Service.UID,
		}}
	}
	return meta
}

// MayLabelNamespace returns false where other workloads may share the operator's namespace, because the label removes
// all of them from user workload monitoring.
func (o Operator) MayLabelNamespace() bool {
	return o.Service.Namespace == "roost-system" ||
		strings.HasPrefix(o.Service.Namespace, "openshift-") && o.Service.Namespace != "openshift-operators"
}

// Rules returns the alerts on the operator's metrics. The job is named for the Service, and tells it from another
// operator beside it.
func (o Operator) Rules() *monitoringv1.PrometheusRule {
	return narrowed(roostRules(), o.meta(), "job="+strconv.Quote(o.Service.Name))
}

// ServiceMonitor has Prometheus scrape the operator with its own account's token.
func (o Operator) ServiceMonitor() *monitoringv1.ServiceMonitor {
	endpoint := monitoringv1.Endpoint{
		Port: "https", Path: "/metrics", Scheme: new(monitoringv1.Scheme("https")), Interval: "30s",
		// Otherwise a cluster's namespace would give way to the operator's.
		HonorLabels: true,
		// Its successor, authorization, needs a Secret with a lasting token.
		BearerTokenFile: "/var/run/secrets/kubernetes.io/serviceaccount/token",
	}
	endpoint.TLSConfig = &monitoringv1.TLSConfig{SafeTLSConfig: o.trust()}
	return &monitoringv1.ServiceMonitor{
		TypeMeta:   typeMeta(monitoringv1.ServiceMonitorsKind),
		ObjectMeta: o.meta(),
		Spec: monitoringv1.ServiceMonitorSpec{
			// Under OLM the Service has other labels too, which change with each version.
			Selector: metav1.LabelSelector{
				MatchLabels: map[string]string{
					labelName: o.Service.Labels[labelName], labelComponent: o.Service.Labels[labelComponent],
				},
			},
			Endpoints: []monitoringv1.Endpoint{endpoint},
		},
	}
}

const labelName, labelComponent = "app.kubernetes.io/name", "app.kubernetes.io/component"

func (o Operator) trust() monitoringv1.SafeTLSConfig {
	trust := monitoringv1.SafeTLSConfig{ServerName: new(o.Service.Name + "." + o.Service.Namespace + ".svc")}
	switch {
	case o.OwnCA:
		trust.CA.Secret = &corev1.SecretKeySelector{
			LocalObjectReference: corev1.LocalObjectReference{Name: o.Service.Name + "-tls"}, Key: "ca.crt",
		}
	case o.ServiceCA:
		// OpenShift keeps this in every namespace.
		trust.CA.ConfigMap = &corev1.ConfigMapKeySelector{
			LocalObjectReference: corev1.LocalObjectReference{Name: "openshift-service-ca.crt"}, Key: "service-ca.crt",
		}
	default:
		return monitoringv1.SafeTLSConfig{InsecureSkipVerify: new(true)}
	}
	return trust
}
