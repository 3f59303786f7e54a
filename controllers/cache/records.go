package cache

import (
	"context"
	"errors"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/roost-operator/roost/internal/desired/protection"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/snapshot/record"
)

// recordCache has the ConfigMaps with the accepted states. The manager's cache has another ConfigMap, and the operator
// may list ConfigMaps only by their name.
type recordCache struct{ cache.Cache }

// GetCache has the manager start it with its own cache, on a standby replica too.
func (r recordCache) GetCache() cache.Cache { return r.Cache }

func newRecordCache(manager ctrl.Manager, namespaces []string) (recordCache, error) {
	created, err := cache.New(manager.GetConfig(), cache.Options{
		Scheme: manager.GetScheme(), Mapper: manager.GetRESTMapper(), HTTPClient: manager.GetHTTPClient(),
		DefaultNamespaces: onlyIn(namespaces), DefaultTransform: cache.TransformStripManagedFields(),
		DefaultFieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, record.ConfigMapName),
	})
	return recordCache{created}, err
}

// RecordChanges returns a source of the changes of the accepted states.
func (c *Cache) RecordChanges(concerned handler.EventHandler) source.Source {
	return source.Kind[client.Object](c.records, &corev1.ConfigMap{}, concerned)
}

// ForProtection returns what the protection from deletion is decided from.
func (c *Cache) ForProtection(ctx context.Context) (protection.Input, error) {
	all, err := observe.AllNamespaces(ctx, c.Client)
	if meta.IsNoMatchError(err) {
		err = nil // Rook is not installed yet
	}
	var records corev1.ConfigMapList
	var volumes corev1.PersistentVolumeList
	err = errors.Join(err, c.records.List(ctx, &records, client.UnsafeDisableDeepCopy))
	// Only the disks of a stopped Ceph are looked for.
	if slices.ContainsFunc(records.Items, func(config corev1.ConfigMap) bool {
		return !slices.ContainsFunc(all.CephClusters, func(ceph *cephv1.CephCluster) bool {
			return ceph.Namespace == config.Namespace
		})
	}) {
		err = errors.Join(err, c.Client.List(ctx, &volumes, client.UnsafeDisableDeepCopy))
	}
	return protection.Input{AllNamespaces: all, Records: records.Items, Volumes: volumes.Items}, err
}
