package cache

import (
	"context"
	"errors"
	"reflect"
	"time"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/platform"
	"github.com/roost-operator/roost/internal/desired/protection"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// cacheOptions returns options that cache only what Roost reads. Most of a node is its status, and most pods and
// Deployments are not Ceph's.
func cacheOptions(namespaces []string, nodes *nodeCache) cache.Options {
	// Other Ceph clusters use the nodes' resources and directories, and share the CSI drivers, whoever manages them.
	everywhere := map[string]cache.Config{}
	own := labels.SelectorFromSet(labels.Set{children.LabelManagedBy: children.ManagedBy})
	options := cache.Options{
		DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			observe.NewStorageCluster(): {Namespaces: everywhere},
			&cephv1.CephCluster{}:       {Namespaces: everywhere},
			&csiv1.OperatorConfig{}:     {Namespaces: everywhere},
			&corev1.Pod{}: {
				Namespaces: everywhere, Transform: transform(observe.TrimPod), Label: observe.CephPods(),
			},
			&corev1.Node{}:             {Transform: transform(nodes.trim)},
			&corev1.Namespace{}:        {Transform: transform(observe.TrimNamespace)},
			&corev1.PersistentVolume{}: {Transform: transform(observe.TrimVolume)},
			&appsv1.Deployment{}: {
				Transform: transform(trimUnlessToolbox), Label: observe.DaemonsAndToolboxes(),
			},
			&corev1.ConfigMap{}: {
				Field: fields.OneTermEqualSelector(metav1.ObjectNameField, spec.KMSConfigMap),
			},
			ConstraintsKind: {Label: own},
			RulesKind:       {Label: own},
			PolicyKind:      {Label: own},
			BindingKind:     {Label: own},
			MonitorKind:     {Label: labels.SelectorFromSet(platform.MonitorLabels)},
			QuotaKind: {
				Field: fields.OneTermEqualSelector(metav1.ObjectNameField, platform.QuotaName),
			},
		},
	}
	for _, kind := range children.Kinds {
		var settings cache.ByObject
		if kind.Scope == children.Shared {
			settings.Namespaces = everywhere
		}
		if kind.Trim != nil {
			settings.Transform = trimKind(kind)
		}
		if settings.Namespaces != nil || settings.Transform != nil {
			options.ByObject[kind.Object] = settings
		}
	}
	newInformer := trimmingInformers(options.ByObject)
	options.NewInformer = func(
		source toolscache.ListerWatcher, kind runtime.Object, resync time.Duration, indexers toolscache.Indexers,
	) toolscache.SharedIndexInformer {
		informer := newInformer(source, kind, resync, indexers)
		if _, isNode := kind.(*corev1.Node); isNode {
			nodes.follow(informer.GetStore())
		}
		return informer
	}
	options.DefaultNamespaces = onlyIn(namespaces)
	return options
}

// onlyIn returns nil for all namespaces.
func onlyIn(namespaces []string) map[string]cache.Config {
	if len(namespaces) == 0 {
		return nil
	}
	configs := map[string]cache.Config{}
	for _, namespace := range namespaces {
		configs[namespace] = cache.Config{}
	}
	return configs
}

// trimmingInformers returns a constructor of informers that list in trimmed pages, for the kinds that have a transform.
func trimmingInformers(
	kinds map[client.Object]cache.ByObject,
) func(toolscache.ListerWatcher, runtime.Object, time.Duration, toolscache.Indexers) toolscache.SharedIndexInformer {
	return func(
		source toolscache.ListerWatcher, kind runtime.Object, resync time.Duration, indexers toolscache.Indexers,
	) toolscache.SharedIndexInformer {
		for object, settings := range kinds {
			if settings.Transform != nil && reflect.TypeOf(object) == reflect.TypeOf(kind) {
				source = inTrimmedPages(toolscache.ToListerWatcherWithContext(source), settings.Transform)
			}
		}
		return toolscache.NewSharedIndexInformer(source, kind, resync, indexers)
	}
}

// inTrimmedPages lists a few objects at a time, and trims them at once. Where the API server cannot stream a list, the
// informer would otherwise hold all of it in memory: 150 MB for 5,000 nodes.
func inTrimmedPages(
	source toolscache.ListerWatcherWithContext, trimmed toolscache.TransformFunc,
) toolscache.ListerWatcher {
	const pageSize = 100
	return &toolscache.ListWatch{
		WatchFuncWithContext: source.WatchWithContext,
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// Only a list of the newest state comes in pages.
			options.Limit = pageSize
			options.ResourceVersion = ""
			options.ResourceVersionMatch = ""
			page, err := source.ListWithContext(ctx, options)
			if options.Continue != "" && apierrors.IsResourceExpired(err) {
				// On an expired list, the informer would ask for everything at once, and mistake the first page for the
				// whole list.
				return nil, errors.New("the paginated list expired, and starts over")
			} else if err != nil {
				return nil, err
			}
			return page, meta.EachListItem(page, func(item runtime.Object) error {
				trimmed, err := trimmed(item)
				reflect.ValueOf(item).Elem().Set(reflect.ValueOf(trimmed).Elem())
				return err
			})
		},
	}
}

// The kinds of the platform resources and of the protection from deletion, which are cached as unstructured data.
var (
	ConstraintsKind = untyped(children.OptionalKinds()[children.APIConstraints])
	RulesKind       = untyped(children.OptionalKinds()[children.APIPrometheusRule])
	MonitorKind     = untyped(children.OptionalKinds()[children.APIServiceMonitor])
	QuotaKind       = observe.Kind{Object: &corev1.ResourceQuota{}}.Unstructured()
	PolicyKind      = untyped(protection.PolicyKind)
	BindingKind     = untyped(protection.BindingKind)
)

func untyped(kind schema.GroupVersionKind) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(kind)
	return object
}

// newCache creates a cache whose options may name kinds that are not installed yet. controller-runtime needs only their
// scope, and only while it creates the cache.
func newCache(config *rest.Config, options cache.Options) (cache.Cache, error) {
	foreseen := meta.NewDefaultRESTMapper(nil)
	for object := range options.ByObject {
		kind, err := apiutil.GVKForObject(object, options.Scheme)
		if err != nil {
			return nil, err
		}
		scope := meta.RESTScopeNamespace
		if object == ConstraintsKind || children.KindOf(object).Scope == children.ClusterScoped {
			scope = meta.RESTScopeRoot
		}
		foreseen.Add(kind, scope)
	}
	mapper := &meta.FirstHitRESTMapper{MultiRESTMapper: meta.MultiRESTMapper{options.Mapper, foreseen}}
	options.Mapper = mapper
	defer func() { mapper.MultiRESTMapper = mapper.MultiRESTMapper[:1] }()
	return cache.New(config, options)
}

func transform[T any](trimmed func(*T) *T) func(any) (any, error) {
	return func(object any) (any, error) {
		if typed, ok := object.(*T); ok {
			return trimmed(typed), nil
		}
		return object, nil
	}
}

func trimUnlessToolbox(d *appsv1.Deployment) *appsv1.Deployment {
	if d.Name == rook.App(daemon.Toolbox) {
		return d
	}
	return observe.TrimDeployment(d)
}

func trimKind(kind *children.Kind) toolscache.TransformFunc {
	return func(object any) (any, error) {
		if typed, ok := object.(rook.Object); ok && children.KindOf(typed) == kind {
			return kind.Trim(typed), nil
		}
		return object, nil
	}
}
