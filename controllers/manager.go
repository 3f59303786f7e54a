// Package controllers is the operator: its watches, its one applier, and the writing of status.
// The rights that it needs are in config/rbac/role.yaml.
package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/version"
	"github.com/roost-operator/roost/metrics"
	"github.com/roost-operator/roost/pkg/render"
)

const (
	// name is the operator's, as field manager and source of events.
	name = render.ManagedBy
	// account is its service account, however it is installed.
	account = name + "-operator"
)

// Run runs the operator until the context ends.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	settings := pipeline.Options{CephImage: options.CephImage, AntiAffinity: options.AntiAffinity}
	if err := errors.Join(settings.Validate(), options.validate()); err != nil {
		return err
	}
	namespaces, err := newReach(ctx, config, options.WatchNamespaces)
	if err != nil {
		return err
	}
	options.WatchNamespaces = namespaces.reached
	lease, nodes := cmp.Or(options.LeaseDuration, DefaultLeaseDuration), newNodeCache()
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Scheme:   observe.Scheme(),
		Cache:    cacheOptions(options.WatchNamespaces, nodes),
		NewCache: newCache,
		// The right to Secrets comes and goes by namespace, and a cache would wait for it.
		Client:                        client.Options{FieldOwner: name, Cache: &client.CacheOptions{Unstructured: true, DisableFor: []client.Object{&corev1.Secret{}}}},
		Metrics:                       metricsServing(options),
		HealthProbeBindAddress:        options.ProbeAddress,
		PprofBindAddress:              options.ProfileAddress,
		LeaderElection:                options.LeaderElectionNamespace != "",
		LeaderElectionNamespace:       options.LeaderElectionNamespace,
		LeaderElectionID:              options.instance(),
		LeaseDuration:                 &lease,
		RenewDeadline:                 new(lease * 2 / 3),
		RetryPeriod:                   new(lease * 2 / 15),
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return fmt.Errorf("creating the manager: %w", err)
	}
	if err := errors.Join(manager.Add(namespaces), setUp(ctx, manager, nodes, settings, options)); err != nil {
		return fmt.Errorf("setting up the manager: %w", err)
	}
	return manager.Start(ctx)
}

func setUp(ctx context.Context, manager ctrl.Manager, nodes *nodeCache, settings pipeline.Options, options Options) error {
	server, err := discovery.NewDiscoveryClientForConfigAndClient(manager.GetConfig(), manager.GetHTTPClient())
	if err != nil {
		return err
	}
	uncached, err := client.NewWithWatch(manager.GetConfig(), client.Options{
		Scheme: manager.GetScheme(), Mapper: manager.GetRESTMapper(), HTTPClient: manager.GetHTTPClient(), FieldOwner: name,
	})
	if err != nil {
		return err
	}
	r := &reconciler{
		apis:      &apiWatch{server: server, crds: observe.CRDReader{Reader: uncached}, changed: make(chan event.GenericEvent, 1)},
		secrets:   &secretWatch{client: uncached, lifetime: ctx, changed: make(chan event.GenericEvent), stop: map[string]context.CancelFunc{}},
		workloads: &workloadWatch{manager: manager, lifetime: ctx, changed: make(chan event.GenericEvent, 1), caches: map[string]cache.Cache{}},
		cached:    manager.GetClient(),
		direct:    uncached,
		nodes:     nodes,
		events:    manager.GetEventRecorder(name),
		options:   settings,

		controllerID: options.ControllerID,
		namespaces:   options.WatchNamespaces,
		home:         cmp.Or(options.Namespace, options.LeaderElectionNamespace, "roost-system"),
	}
	synced := func(request *http.Request) error {
		if !manager.GetCache().WaitForCacheSync(request.Context()) {
			return errors.New("the cache has not synced")
		}
		return nil
	}
	if options.Monitoring && options.Namespace != "" {
		err = manager.Add(&ownMonitoring{client: uncached, apis: r.apis, options: options})
	}
	return errors.Join(
		err,
		r.watch(manager),
		r.serveWebhook(manager, options),
		r.answerToOLM(ctx, manager, uncached),
		manager.Add(r.apis),
		manager.AddHealthzCheck("ping", healthz.Ping),
		manager.AddReadyzCheck("cache", synced),
		ctrlmetrics.Registry.Register(metrics.NewClusterCollector(r.clustersOnceElected(manager.Elected()))),
		ctrlmetrics.Registry.Register(metrics.NewLeaderCollector(version.String(), manager.Elected())),
	)
}
