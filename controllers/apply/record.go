package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/rook"
)

func (a *Applier) configMap(name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: a.Cluster.GetNamespace(), Name: name}}
}

func (a *Applier) hasRecordInFormat1() bool {
	_, has := cmp.Or(a.Live.Cluster(), &cephv1.CephCluster{}).Annotations[record.AnnotationFormat1]
	return has
}

// StoreRecord writes the accepted state if it has changed, and then removes a record of format 1.
func (a *Applier) StoreRecord(ctx context.Context, accepted record.Record) error {
	inFormat1 := a.hasRecordInFormat1()
	if accepted.Equal(a.Record.Record) && !inFormat1 {
		return nil
	}
	if err := a.checkBeforeRecording(ctx, inFormat1); err != nil {
		return err
	}
	config := accepted.ConfigMap(a.Cluster.GetNamespace())
	manifest := corev1apply.ConfigMap(config.Name, config.Namespace).WithLabels(config.Labels).WithData(config.Data).
		WithBinaryData(config.BinaryData)
	if a.Record.ResourceVersion != "" {
		manifest.WithResourceVersion(a.Record.ResourceVersion)
	}
	if err := a.Client.Apply(ctx, manifest, client.ForceOwnership); err != nil {
		return fmt.Errorf("storing the accepted state: %w", err)
	}
	a.Record, a.recordChecked = record.Stored{Record: accepted, ResourceVersion: *manifest.ResourceVersion}, true
	if inFormat1 {
		return a.annotateCephCluster(ctx, record.AnnotationFormat1, nil)
	}
	return nil
}

// checkBeforeRecording rereads whatever the gate has taken over the record's word: a resource that differs from the
// record, and every resource if there is no record to go by. The write itself checks a record that exists.
func (a *Applier) checkBeforeRecording(ctx context.Context, inFormat1 bool) error {
	if err := a.checkClusterNotStale(ctx); err != nil {
		return err
	}
	if a.Record.ResourceVersion == "" {
		if err := a.checkRecordNotStale(ctx); err != nil {
			return err
		}
	}
	for _, live := range a.Live {
		asRecorded := slices.ContainsFunc(a.Record.Resources, func(r record.Resource) bool {
			return r.Kind == rook.Kind(live) && r.Name == live.GetName() &&
				r.Hash == live.GetAnnotations()[children.AnnotationAppliedSpec]
		})
		if rook.IsRookKind(live) && children.Managed(live) && (inFormat1 || !asRecorded) {
			if _, err := a.reread(ctx, live); err != nil {
				return err
			}
		}
	}
	return nil
}

// DeleteRecord deletes the accepted state, if there is one.
func (a *Applier) DeleteRecord(ctx context.Context) error {
	if a.Record.ResourceVersion == "" {
		return nil
	}
	return client.IgnoreNotFound(a.Client.Delete(ctx, a.configMap(record.ConfigMapName)))
}
