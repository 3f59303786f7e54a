package children

import (
	configv1 "github.com/openshift/api/config/v1"
	securityv1 "github.com/openshift/api/security/v1"
	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// OptionalKinds returns the kind by which each optional API is recognised: those of the registry, and those of
// OpenShift and the Prometheus operator.
func OptionalKinds() map[API]schema.GroupVersionKind {
	kinds := map[API]schema.GroupVersionKind{
		APIInfrastructure: configv1.GroupVersion.WithKind(string(APIInfrastructure)),
		APIConstraints:    securityv1.GroupVersion.WithKind(string(APIConstraints)),
		APIServiceMonitor: monitoringv1.SchemeGroupVersion.WithKind(string(APIServiceMonitor)),
		APIPrometheusRule: monitoringv1.SchemeGroupVersion.WithKind(string(APIPrometheusRule)),
	}
	for _, kind := range Kinds {
		if kind.Optional {
			kinds[kind.API()] = kind.GroupVersionKind()
		}
	}
	return kinds
}

// API is a kind that a cluster may lack.
type API string

// The optional APIs.
const (
	APIDriver         API = "Driver"
	APISnapshotClass  API = "VolumeSnapshotClass"
	APIRoute          API = "Route"
	APIServiceMonitor API = "ServiceMonitor"
	APIPrometheusRule API = "PrometheusRule"
	APIConstraints    API = "SecurityContextConstraints"
	APIInfrastructure API = "Infrastructure"
)
