// Package controllers is the operator: its watches, its one applier, and the writing of status.
package controllers

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/metrics"
)

// +kubebuilder:rbac:groups=ocs.openshift.io,resources=storageclusters,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=ocs.openshift.io,resources=storageclusters/status,verbs=patch
// +kubebuilder:rbac:groups=ceph.rook.io,resources=cephclusters;cephblockpools;cephfilesystems;cephnfses,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:groups="",resources=nodes,verbs=list;watch;patch
// +kubebuilder:rbac:groups="",resources=pods;persistentvolumes,verbs=list;watch
// +kubebuilder:rbac:groups=storage.k8s.io,resources=storageclasses,verbs=list;watch
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=list;watch
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:namespace=roost-system,groups=coordination.k8s.io,resources=leases,verbs=get;create;update
// +kubebuilder:rbac:namespace=roost-system,groups="",resources=events,verbs=create;patch

// name is the operator's, as field manager, source of events and holder of the lease.
const name = "roost"

// Options are the operator's settings.
type Options struct {
	// CephImage is the image of every cluster's Ceph.
	CephImage string
	// AntiAffinity is the default of every cluster. An empty part leaves each daemon its own.
	AntiAffinity ocsv1.AntiAffinity
	// MetricsAddress and ProbeAddress are where to listen; "0" means nowhere.
	MetricsAddress, ProbeAddress string
	// LeaderElectionNamespace holds the lease. If it is empty, there is no election.
	LeaderElectionNamespace string
}

// Run runs the operator until the context ends.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	settings := pipeline.Options{CephImage: options.CephImage, AntiAffinity: options.AntiAffinity}
	if err := settings.Validate(); err != nil {
		return err
	}
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Scheme:                        observe.Scheme(),
		Cache:                         cacheOptions(),
		Client:                        client.Options{FieldOwner: name, Cache: &client.CacheOptions{Unstructured: true}},
		Metrics:                       metricsserver.Options{BindAddress: options.MetricsAddress},
		HealthProbeBindAddress:        options.ProbeAddress,
		LeaderElection:                options.LeaderElectionNamespace != "",
		LeaderElectionNamespace:       options.LeaderElectionNamespace,
		LeaderElectionID:              name + "-operator",
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return fmt.Errorf("creating the manager: %w", err)
	}
	r := &reconciler{
		cached:  manager.GetClient(),
		direct:  manager.GetAPIReader(),
		events:  manager.GetEventRecorder(name),
		options: settings,
	}
	synced := func(request *http.Request) error {
		if !manager.GetCache().WaitForCacheSync(request.Context()) {
			return errors.New("the cache has not synced")
		}
		return nil
	}
	if err := errors.Join(
		r.watch(manager),
		manager.AddHealthzCheck("ping", healthz.Ping),
		manager.AddReadyzCheck("cache", synced),
		ctrlmetrics.Registry.Register(metrics.NewClusterCollector(r.clustersOnceElected(manager.Elected()))),
	); err != nil {
		return fmt.Errorf("setting up the manager: %w", err)
	}
	return manager.Start(ctx)
}

// clustersOnceElected reports nothing on a standby, or every series would be counted twice.
func (r *reconciler) clustersOnceElected(elected <-chan struct{}) metrics.Clusters {
	return func(ctx context.Context) (map[types.NamespacedName]metrics.Cluster, error) {
		all := map[types.NamespacedName]metrics.Cluster{}
		select {
		case <-elected:
		default:
			return all, nil
		}
		snapshot, err := observe.Cluster(ctx, r.cached, "")
		if err == nil {
			err = observe.AddCached(ctx, r.cached, &snapshot)
		}
		for _, cluster := range snapshot.Clusters {
			a := assess.Of(snapshot, pipeline.Run(snapshot, cluster, r.options))
			all[client.ObjectKeyFromObject(cluster)] = metrics.Cluster{
				Findings: a.Findings, CannotReschedule: a.Fit.CannotReschedule,
				PodsWithDuplicates: a.Running.Duplicates, PodsDiffering: a.Running.Differing, OSDSkew: a.Running.Skew,
			}
		}
		return all, err
	}
}
