package observe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
)

var infrastructureKind = configv1.GroupVersion.WithKind("Infrastructure")

// APIs asks which of the optional ones a cluster has. With an error, it returns those that it has learnt of.
func APIs(server discovery.ServerResourcesInterface) (map[children.API]bool, error) {
	var errs error
	has, groups := map[children.API]bool{}, map[schema.GroupVersion][]children.API{}
	for api, kind := range children.OptionalKinds() {
		groups[kind.GroupVersion()] = append(groups[kind.GroupVersion()], api)
	}
	for group, apis := range groups {
		list, err := server.ServerResourcesForGroupVersion(group.String())
		if client.IgnoreNotFound(err) != nil {
			errs = errors.Join(errs, fmt.Errorf("looking for the API %s: %w", group, err))
			continue
		}
		for _, api := range apis {
			has[api] = err == nil && slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool {
				return r.Kind == children.OptionalKinds()[api].Kind
			})
		}
	}
	return has, errs
}

// addPlatform reads what OpenShift says of itself.
func (r *partialRead) addPlatform(ctx context.Context, reader client.Reader, observed *snapshot.Snapshot) {
	var infrastructure configv1.Infrastructure
	if observed.APIs[children.APIInfrastructure] &&
		r.allowed("OpenShift's Infrastructure", reader.Get(ctx, client.ObjectKey{Name: "cluster"}, &infrastructure)) {
		observed.Platform = platformOf(&infrastructure)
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
func (r *partialRead) addNamespace(
	ctx context.Context, reader client.Reader, name string, observed *snapshot.Snapshot,
) {
	var namespace corev1.Namespace
	_, known := observed.Namespaces[name]
	if !known && name != "" &&
		r.allowed("the namespace "+name, reader.Get(ctx, client.ObjectKey{Name: name}, &namespace)) {
		observed.Namespaces[name] = namespaceOf(&namespace)
	}
}

func namespaceOf(namespace *corev1.Namespace) snapshot.Namespace {
	return snapshot.Namespace{
		UID:             namespace.UID,
		Privileged:      snapshot.OptIn(namespace.Labels[ocsv1.LabelPrivileged]),
		Monitored:       snapshot.OptIn(namespace.Labels[snapshot.LabelClusterMonitoring]),
		PodSecurity:     namespace.Labels[snapshot.LabelPodSecurity],
		DeletionAllowed: namespace.Annotations[ocsv1.AnnotationAllowDeletion] == "true",
	}
}
