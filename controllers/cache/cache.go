// Package cache is the operator's view of the cluster: its informers, and the snapshots that are read from them.
package cache

import (
	"context"
	"errors"
	"net/http"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

// Scope says which StorageClusters an operator manages.
type Scope struct {
	// ControllerID is the value that their annotation must have.
	ControllerID string
	// Namespaces are the watched namespaces. None means all.
	Namespaces []string
}

// Watches reports whether the operator watches a namespace.
func (s Scope) Watches(namespace string) bool {
	return len(s.Namespaces) == 0 || slices.Contains(s.Namespaces, namespace)
}

// Manages reports whether the operator manages a StorageCluster.
func (s Scope) Manages(cluster *unstructured.Unstructured) bool {
	return gate.ControllerOf(cluster) == s.ControllerID && s.Watches(cluster.GetNamespace())
}

// Cache reads the cluster for the controllers and the webhook.
type Cache struct {
	Scope
	// Client reads from the informers, which may lag behind Roost's own writes. Uncached reads from the API server.
	Client   client.Client
	Uncached client.WithWatch
	APIs     *APIWatch

	// serviceAccount is the operator's, as NAMESPACE:NAME.
	serviceAccount string
	nodes          *nodeCache
	workloads      *workloadWatch
	records        recordCache
}

// New returns a cache that is usable once it has been set up with a manager.
func New(scope Scope, serviceAccount string) *Cache {
	return &Cache{Scope: scope, serviceAccount: serviceAccount, nodes: newNodeCache()}
}

// Configure sets the options of the manager's informers.
func (c *Cache) Configure(options *ctrl.Options) {
	options.Cache = cacheOptions(c.Namespaces, c.nodes)
	options.NewCache = newCache
	// The permission to read Secrets is granted by namespace and can be revoked, and an informer would wait for it.
	options.Client.Cache = &client.CacheOptions{Unstructured: true, DisableFor: []client.Object{&corev1.Secret{}}}
}

// SetupWithManager connects the cache to a manager that has the options of Configure.
func (c *Cache) SetupWithManager(ctx context.Context, manager ctrl.Manager) error {
	server, err := discovery.NewDiscoveryClientForConfigAndClient(manager.GetConfig(), manager.GetHTTPClient())
	if err != nil {
		return err
	}
	c.Uncached, err = client.NewWithWatch(manager.GetConfig(), client.Options{
		Scheme:     manager.GetScheme(),
		Mapper:     manager.GetRESTMapper(),
		HTTPClient: manager.GetHTTPClient(),
		FieldOwner: children.ManagedBy,
	})
	if err != nil {
		return err
	}
	if c.records, err = newRecordCache(manager, c.Namespaces); err != nil {
		return err
	}
	c.Client = manager.GetClient()
	c.APIs = &APIWatch{
		server: server, crds: observe.CRDReader{Reader: c.Uncached}, changed: make(chan event.GenericEvent, 1),
	}
	c.workloads = &workloadWatch{
		manager: manager, lifetime: ctx, caches: map[string]cache.Cache{}, dependents: map[string]sets.Set[string]{},
	}
	synced := func(request *http.Request) error {
		if !manager.GetCache().WaitForCacheSync(request.Context()) {
			return errors.New("the cache has not synced")
		}
		return nil
	}
	return errors.Join(manager.Add(c.records), manager.Add(c.APIs), manager.AddReadyzCheck("cache", synced))
}

// APIChanges announces each change of the installed APIs.
func (c *Cache) APIChanges() <-chan event.GenericEvent { return c.APIs.changed }

// OnWorkloadChange sets the function that is called with each namespace whose CSI drivers' readiness may have changed.
func (c *Cache) OnWorkloadChange(notify func(namespace string)) {
	c.workloads.lock.Lock()
	defer c.workloads.lock.Unlock()
	c.workloads.onChange = notify
}
