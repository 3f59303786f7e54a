// Package controllers is the operator: its watches, its one applier, and the writing of status.
package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/metrics"
	"github.com/roost-operator/roost/pkg/render"
)

// +kubebuilder:rbac:groups=ocs.openshift.io,resources=storageclusters,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=ocs.openshift.io,resources=storageclusters/status,verbs=patch
// +kubebuilder:rbac:groups=ceph.rook.io,resources=cephclusters;cephblockpools;cephblockpoolradosnamespaces;cephfilesystems;cephfilesystemsubvolumegroups;cephnfses;cephobjectstores;cephobjectstoreusers;cephrbdmirrors,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=ceph.rook.io,resources=cephbucketnotifications;cephbuckettopics;cephclients;cephfilesystemmirrors;cephnvmeofgateways;cephobjectrealms;cephobjectstoreaccounts;cephobjectzones;cephobjectzonegroups,verbs=list;patch;delete
// +kubebuilder:rbac:groups=csi.ceph.io,resources=drivers,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=csi.ceph.io,resources=operatorconfigs,verbs=list;watch
// +kubebuilder:rbac:groups=storage.k8s.io,resources=csidrivers,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=secrets,resourceNames=rook-ceph-external-cluster-details,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=configmaps,resourceNames=ocs-kms-connection-details,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=secrets;configmaps,verbs=get;create;patch
// +kubebuilder:rbac:groups=ocs.openshift.io,resources=storageconsumers,verbs=list;patch;delete
// +kubebuilder:rbac:groups="",resources=services,verbs=list;patch;delete
// +kubebuilder:rbac:groups=route.openshift.io,resources=routes,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=list;delete
// +kubebuilder:rbac:groups=noobaa.io,resources=noobaas,verbs=list;patch
// +kubebuilder:rbac:groups=objectbucket.io,resources=objectbuckets;objectbucketclaims,verbs=list
// +kubebuilder:rbac:groups=snapshot.storage.k8s.io,resources=volumesnapshotcontents,verbs=list
// +kubebuilder:rbac:groups=snapshot.storage.k8s.io,resources=volumesnapshotclasses,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=nodes,verbs=list;watch;patch
// +kubebuilder:rbac:groups="",resources=pods;persistentvolumes,verbs=list;watch
// +kubebuilder:rbac:groups=storage.k8s.io,resources=storageclasses,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:namespace=roost-system,groups=coordination.k8s.io,resources=leases,verbs=get;create;update
// +kubebuilder:rbac:namespace=roost-system,groups="",resources=events,verbs=create;patch

// name is the operator's, as field manager, source of events and holder of the lease.
const name = render.ManagedBy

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
	// LeaseDuration is how long a standby waits for a leader that has died. Zero means DefaultLeaseDuration.
	LeaseDuration time.Duration
	// ControllerID limits the operator to the clusters that are annotated for it. If it is empty, it has those that are not annotated.
	ControllerID string
	// WebhookAddress is where to serve the validating webhook; "" or "0" means nowhere. WebhookCertDir has its tls.crt and tls.key.
	WebhookAddress, WebhookCertDir string
}

// DefaultLeaseDuration is that of Kubernetes' own controllers.
const DefaultLeaseDuration = 15 * time.Second

// Run runs the operator until the context ends.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	settings := pipeline.Options{CephImage: options.CephImage, AntiAffinity: options.AntiAffinity}
	if err := settings.Validate(); err != nil {
		return err
	}
	lease, leaseName := cmp.Or(options.LeaseDuration, DefaultLeaseDuration), name+"-operator"
	if id := options.ControllerID; id != "" {
		if leaseName += "-" + id; !spec.ValidControllerID(id) {
			return fmt.Errorf("--controller-id is %q. %s", id, spec.ControllerIDForm)
		}
	}
	if lease < time.Second {
		return fmt.Errorf("--leader-elect-lease-duration is %s; use 1s or more", lease)
	}
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Scheme:                        observe.Scheme(),
		Cache:                         cacheOptions(),
		Client:                        client.Options{FieldOwner: name, Cache: &client.CacheOptions{Unstructured: true}},
		Metrics:                       metricsserver.Options{BindAddress: options.MetricsAddress},
		HealthProbeBindAddress:        options.ProbeAddress,
		LeaderElection:                options.LeaderElectionNamespace != "",
		LeaderElectionNamespace:       options.LeaderElectionNamespace,
		LeaderElectionID:              leaseName,
		LeaseDuration:                 &lease,
		RenewDeadline:                 new(lease * 2 / 3),
		RetryPeriod:                   new(lease * 2 / 15),
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return fmt.Errorf("creating the manager: %w", err)
	}
	return serve(ctx, manager, settings, options)
}

func serve(ctx context.Context, manager ctrl.Manager, settings pipeline.Options, options Options) error {
	server, err := discovery.NewDiscoveryClientForConfigAndClient(manager.GetConfig(), manager.GetHTTPClient())
	if err != nil {
		return err
	}
	r := &reconciler{
		apis:    &apiWatch{server: server, changed: make(chan event.GenericEvent, 1)},
		cached:  manager.GetClient(),
		direct:  manager.GetAPIReader(),
		events:  manager.GetEventRecorder(name),
		options: settings,

		controllerID: options.ControllerID,
	}
	if address := options.WebhookAddress; address != "" && address != "0" {
		server, err := r.webhookServer(address, options.WebhookCertDir)
		if err == nil {
			err = errors.Join(manager.Add(server), manager.AddReadyzCheck("webhook", server.StartedChecker()))
		}
		if err != nil {
			return err
		}
	}
	synced := func(request *http.Request) error {
		if !manager.GetCache().WaitForCacheSync(request.Context()) {
			return errors.New("the cache has not synced")
		}
		return nil
	}
	if err := errors.Join(
		r.watch(manager),
		manager.Add(r.apis),
		manager.AddHealthzCheck("ping", healthz.Ping),
		manager.AddReadyzCheck("cache", synced),
		ctrlmetrics.Registry.Register(metrics.NewClusterCollector(r.clustersOnceElected(manager.Elected()))),
	); err != nil {
		return fmt.Errorf("setting up the manager: %w", err)
	}
	return manager.Start(ctx)
}
