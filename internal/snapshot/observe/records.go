package observe

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/record"
)

// AddRecords adds the record of a namespace or, if that is empty, of each namespace that has a StorageCluster.
func AddRecords(ctx context.Context, reader client.Reader, namespace string, observed *snapshot.Snapshot) error {
	namespaces := sets.New(namespace)
	for _, cluster := range observed.Clusters {
		namespaces.Insert(cluster.GetNamespace())
	}
	observed.Records = map[string]record.Stored{}
	for name := range namespaces.Delete("") {
		var config corev1.ConfigMap
		err := reader.Get(ctx, client.ObjectKey{Namespace: name, Name: record.ConfigMapName}, &config)
		if client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("reading the accepted state: %w", err)
		} else if err == nil {
			observed.Records[name] = record.FromConfigMap(&config)
		}
	}
	return nil
}

func (r *fileReader) readRecord(document manifest.Document) error {
	var config corev1.ConfigMap
	err := r.decode(document, &config)
	r.snapshot.Records[config.Namespace] = record.FromConfigMap(&config)
	return err
}
