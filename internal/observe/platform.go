package observe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	securityv1 "github.com/openshift/api/security/v1"
	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/monitoring"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
)

var infrastructureKind = configv1.GroupVersion.WithKind("Infrastructure")

// OptionalKinds have one kind of each API that a cluster may lack.
var OptionalKinds = map[pipeline.API]schema.GroupVersionKind{
	pipeline.APIDriver:         driverKind,
	pipeline.APISnapshotClass:  snapshotClassKind,
	pipeline.APIRoute:          routeKind,
	pipeline.APIInfrastructure: infrastructureKind,
	pipeline.APIConstraints:    securityv1.GroupVersion.WithKind("SecurityContextConstraints"),
	pipeline.APIServiceMonitor: monitoringv1.SchemeGroupVersion.WithKind(monitoringv1.ServiceMonitorsKind),
	pipeline.APIPrometheusRule: monitoringv1.SchemeGroupVersion.WithKind(monitoringv1.PrometheusRuleKind),
}

// APIs asks which of the optional ones a cluster has. With an error, it returns those that it has learnt of.
func APIs(server discovery.ServerResourcesInterface) (map[pipeline.API]bool, error) {
	var errs error
	has, groups := map[pipeline.API]bool{}, map[schema.GroupVersion][]pipeline.API{}
	for api, kind := range OptionalKinds {
		groups[kind.GroupVersion()] = append(groups[kind.GroupVersion()], api)
	}
	for group, apis := range groups {
		list, err := server.ServerResourcesForGroupVersion(group.String())
		if client.IgnoreNotFound(err) != nil {
			errs = errors.Join(errs, fmt.Errorf("looking for the API %s: %w", group, err))
			continue
		}
		for _, api := range apis {
			has[api] = err == nil && slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Kind == OptionalKinds[api].Kind })
		}
	}
	return has, errs
}

// addPlatform reads what OpenShift says of itself.
func (g *gathering) addPlatform(ctx context.Context, reader client.Reader, snapshot *pipeline.Snapshot) {
	var infrastructure configv1.Infrastructure
	if snapshot.APIs[pipeline.APIInfrastructure] && g.allowed("OpenShift's Infrastructure", reader.Get(ctx, client.ObjectKey{Name: "cluster"}, &infrastructure)) {
		snapshot.Platform = platformOf(&infrastructure)
	}
}

func platformOf(infrastructure *configv1.Infrastructure) ocsv1.PlatformStatus {
	found := ocsv1.PlatformStatus{ControlPlaneTopology: string(infrastructure.Status.ControlPlaneTopology)}
	if status := infrastructure.Status.PlatformStatus; status != nil {
		found.Type = string(status.Type)
	}
	return found
}

// addNamespace reads the labels of a namespace.
func (g *gathering) addNamespace(ctx context.Context, reader client.Reader, name string, snapshot *pipeline.Snapshot) {
	var namespace corev1.Namespace
	if _, known := snapshot.Namespaces[name]; !known && name != "" && g.allowed("the namespace "+name, reader.Get(ctx, client.ObjectKey{Name: name}, &namespace)) {
		snapshot.Namespaces[name] = namespaceOf(&namespace)
	}
}

func namespaceOf(namespace *corev1.Namespace) pipeline.Namespace {
	return pipeline.Namespace{
		UID:         namespace.UID,
		Privileged:  pipeline.Consent(namespace.Labels[ocsv1.LabelPrivileged]),
		Monitored:   pipeline.Consent(namespace.Labels[monitoring.LabelClusterMonitoring]),
		PodSecurity: namespace.Labels[platform.LabelPodSecurity],
	}
}
