package controllers

import (
	"context"
	"errors"
	"reflect"
	"time"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	routev1 "github.com/openshift/api/route/v1"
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
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// cacheOptions keeps only what is read: most of a node is its status, and most pods and Deployments are not Ceph's.
func cacheOptions(namespaces []string, nodes *nodeCache) cache.Options {
	// Whoever manages them, other Cephs take room on the nodes, have folders there, and share the CSI drivers.
	everywhere := map[string]cache.Config{}
	own := labels.SelectorFromSet(labels.Set{render.LabelManagedBy: render.ManagedBy})
	options := cache.Options{
		DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			observe.NewStorageCluster(): {Namespaces: everywhere},
			&cephv1.CephCluster{}:       {Namespaces: everywhere},
			&csiv1.Driver{}:             {Namespaces: everywhere},
			&csiv1.OperatorConfig{}:     {Namespaces: everywhere},
			&corev1.Pod{}:               {Namespaces: everywhere, Transform: transform(observe.SlimPod), Label: observe.CephPods()},
			&corev1.Node{}:              {Transform: transform(nodes.slim)},
			&corev1.Namespace{}:         {Transform: transform(observe.SlimNamespace)},
			&corev1.PersistentVolume{}:  {Transform: transform(observe.SlimVolume)},
			&appsv1.Deployment{}:        {Transform: transform(slimUnlessToolbox), Label: observe.DaemonsAndToolboxes()},
			&routev1.Route{}:            {Transform: transform(observe.SlimRoute)},
			&corev1.ConfigMap{}:         {Field: fields.OneTermEqualSelector(metav1.ObjectNameField, pipeline.KMSConfigMap)},
			constraintsKind:             {Label: own},
			rulesKind:                   {Label: own},
			monitorKind:                 {Label: labels.SelectorFromSet(platform.MonitorLabels)},
			quotaKind:                   {Field: fields.OneTermEqualSelector(metav1.ObjectNameField, platform.QuotaName)},
		},
	}
	newInformer := slimInformers(options.ByObject)
	options.NewInformer = func(source toolscache.ListerWatcher, kind runtime.Object, resync time.Duration, indexers toolscache.Indexers) toolscache.SharedIndexInformer {
		informer := newInformer(source, kind, resync, indexers)
		if _, isNode := kind.(*corev1.Node); isNode {
			nodes.follow(informer.GetStore())
		}
		return informer
	}
	if len(namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
	}
	for _, namespace := range namespaces {
		options.DefaultNamespaces[namespace] = cache.Config{}
	}
	return options
}

// slimInformers makes informers that list in slim pages, for the kinds that have a transform.
func slimInformers(kinds map[client.Object]cache.ByObject) func(toolscache.ListerWatcher, runtime.Object, time.Duration, toolscache.Indexers) toolscache.SharedIndexInformer {
	return func(source toolscache.ListerWatcher, kind runtime.Object, resync time.Duration, indexers toolscache.Indexers) toolscache.SharedIndexInformer {
		for object, settings := range kinds {
			if settings.Transform != nil && reflect.TypeOf(object) == reflect.TypeOf(kind) {
				source = inSlimPages(toolscache.ToListerWatcherWithContext(source), settings.Transform)
			}
		}
		return toolscache.NewSharedIndexInformer(source, kind, resync, indexers)
	}
}

// inSlimPages lists a few objects at a time, and slims them at once. Where the API server cannot stream
// a list, the informer would have all of it in memory first: 150 MB for 5,000 nodes.
func inSlimPages(source toolscache.ListerWatcherWithContext, slim toolscache.TransformFunc) toolscache.ListerWatcher {
	const pageSize = 100
	return &toolscache.ListWatch{
		WatchFuncWithContext: source.WatchWithContext,
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// Only a list of the newest state comes in pages.
			options.Limit, options.ResourceVersion, options.ResourceVersionMatch = pageSize, "", ""
			page, err := source.ListWithContext(ctx, options)
			if options.Continue != "" && apierrors.IsResourceExpired(err) {
				// Told of this, the informer would ask for all at once, and take the first page for that.
				return nil, errors.New("the list has taken too long, and starts over")
			} else if err != nil {
				return nil, err
			}
			return page, meta.EachListItem(page, func(item runtime.Object) error {
				slimmed, err := slim(item)
				reflect.ValueOf(item).Elem().Set(reflect.ValueOf(slimmed).Elem())
				return err
			})
		},
	}
}

var (
	constraintsKind = untyped(pipeline.APIConstraints)
	rulesKind       = untyped(pipeline.APIPrometheusRule)
	monitorKind     = untyped(pipeline.APIServiceMonitor)
	quotaKind       = observe.Kind{Object: &corev1.ResourceQuota{}}.Unstructured()
)

func untyped(api pipeline.API) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(observe.OptionalKinds[api])
	return object
}

// newCache lets the options name kinds that are not installed yet. The library asks only whether each has namespaces, and only while it makes the cache.
func newCache(config *rest.Config, options cache.Options) (cache.Cache, error) {
	foreseen := meta.NewDefaultRESTMapper(nil)
	for object := range options.ByObject {
		kind, err := apiutil.GVKForObject(object, options.Scheme)
		if err != nil {
			return nil, err
		}
		scope := meta.RESTScopeNamespace
		if kind == constraintsKind.GroupVersionKind() {
			scope = meta.RESTScopeRoot
		}
		foreseen.Add(kind, scope)
	}
	mapper := &meta.FirstHitRESTMapper{MultiRESTMapper: meta.MultiRESTMapper{options.Mapper, foreseen}}
	options.Mapper = mapper
	defer func() { mapper.MultiRESTMapper = mapper.MultiRESTMapper[:1] }()
	return cache.New(config, options)
}

func transform[T any](slim func(*T) *T) func(any) (any, error) {
	return func(object any) (any, error) {
		if typed, ok := object.(*T); ok {
			return slim(typed), nil
		}
		return object, nil
	}
}

func slimUnlessToolbox(d *appsv1.Deployment) *appsv1.Deployment {
	if d.Name == rook.App(daemon.Toolbox) {
		return d
	}
	return observe.SlimDeployment(d)
}
