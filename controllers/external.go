package controllers

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	metav1apply "k8s.io/client-go/applyconfigurations/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// lastMons has the mons' addresses as the Secret last gave them. Rook keeps its own ConfigMap up to date as the mons change, so that gets only new ones.
const lastMons = "roost-external-mon-endpoints"

// handOver writes the Secrets and ConfigMaps through which Rook and the drivers reach an external Ceph. They go with the CephCluster.
func (a *applier) handOver(ctx context.Context, entries []external.Entry) error {
	last := &corev1.ConfigMap{}
	if err := a.direct.Get(ctx, client.ObjectKey{Namespace: a.cluster.GetNamespace(), Name: lastMons}, last); client.IgnoreNotFound(err) != nil {
		return err
	}
	record := entries[slices.IndexFunc(entries, func(e external.Entry) bool { return e.Kind == external.ConfigMap && e.Name == render.MonEndpoints })]
	record.Name = lastMons
	for _, entry := range append(slices.Clip(entries), record) {
		if err := a.handOne(ctx, entry, last.Data != nil && !maps.Equal(last.Data, record.Data)); err != nil {
			return fmt.Errorf("writing %s %s: %w", entry.Kind, entry.Name, err)
		}
	}
	return nil
}

func (a *applier) handOne(ctx context.Context, entry external.Entry, monsMoved bool) error {
	secret, config, ceph := &corev1.Secret{}, &corev1.ConfigMap{}, a.live.Cluster()
	live := map[external.Kind]client.Object{external.Secret: secret, external.ConfigMap: config}[entry.Kind]
	err := a.direct.Get(ctx, client.ObjectKey{Namespace: ceph.Namespace, Name: entry.Name}, live)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	same, exists := true, err == nil
	for key, value := range entry.Data {
		same = same && string(secret.Data[key])+config.Data[key] == value
	}
	switch inherited := pipeline.MadeFor(a.cluster, live); {
	case !exists || entry.Name == render.MonEndpoints && monsMoved:
	case entry.Name == render.MonEndpoints || same && !inherited:
		return nil
	case !inherited && !pipeline.Managed(live):
		return errors.New("someone else has made it with other content; delete it if nothing needs that")
	}
	// To give an object that exists an owner, OpenShift asks for the right to delete it.
	var owners []*metav1apply.OwnerReferenceApplyConfiguration
	if !exists || slices.ContainsFunc(live.GetOwnerReferences(), func(ref metav1.OwnerReference) bool { return ref.UID == ceph.UID && ref.Controller == nil }) {
		owners = append(owners, metav1apply.OwnerReference().WithAPIVersion(cephv1.SchemeGroupVersion.String()).WithKind(rook.Kind(ceph)).WithName(ceph.Name).WithUID(ceph.UID))
	}
	if err := a.confirm(ctx, live); err != nil {
		return err
	}
	if err := a.client.Apply(ctx, a.manifestOf(entry, owners), client.ForceOwnership); err != nil {
		return err
	}
	a.tell(ctx, &corev1.ObjectReference{APIVersion: "v1", Kind: string(entry.Kind), Namespace: ceph.Namespace, Name: entry.Name}, "Updated",
		fmt.Sprintf("Wrote %s %s from the Secret %s.", entry.Kind, entry.Name, external.SecretName))
	return nil
}

func (a *applier) manifestOf(entry external.Entry, owners []*metav1apply.OwnerReferenceApplyConfiguration) runtime.ApplyConfiguration {
	own, namespace := map[string]string{render.LabelManagedBy: render.ManagedBy, render.LabelStorageCluster: a.cluster.GetName()}, a.cluster.GetNamespace()
	if entry.Kind == external.ConfigMap {
		return corev1apply.ConfigMap(entry.Name, namespace).WithLabels(own).WithOwnerReferences(owners...).WithData(entry.Data)
	}
	data := map[string][]byte{}
	for key, value := range entry.Data {
		data[key] = []byte(value)
	}
	return corev1apply.Secret(entry.Name, namespace).WithLabels(own).WithAnnotations(entry.Annotations()).WithOwnerReferences(owners...).WithData(data)
}
