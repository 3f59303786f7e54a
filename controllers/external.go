package controllers

import (
	"context"
	"errors"
	"fmt"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1apply "k8s.io/client-go/applyconfigurations/core/v1"
	metav1apply "k8s.io/client-go/applyconfigurations/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// handOver writes the Secrets and ConfigMaps through which Rook and the drivers reach an external Ceph. They go with the CephCluster.
func (a *applier) handOver(ctx context.Context, entries []external.Entry) error {
	for _, entry := range entries {
		if err := a.handOne(ctx, entry); err != nil {
			return fmt.Errorf("writing %s %s: %w", entry.Kind, entry.Name, err)
		}
	}
	return nil
}

func (a *applier) handOne(ctx context.Context, entry external.Entry) error {
	ceph := a.live.Cluster()
	owner := metav1apply.OwnerReference().WithAPIVersion(cephv1.SchemeGroupVersion.String()).WithKind(rook.Kind(ceph)).WithName(ceph.Name).WithUID(ceph.UID)
	own := map[string]string{render.LabelManagedBy: render.ManagedBy, render.LabelStorageCluster: a.cluster.GetName()}
	data := map[string][]byte{}
	for key, value := range entry.Data {
		data[key] = []byte(value)
	}

	secret, config := &corev1.Secret{}, &corev1.ConfigMap{}
	var live client.Object = secret
	var want runtime.ApplyConfiguration = corev1apply.Secret(entry.Name, ceph.Namespace).WithLabels(own).WithAnnotations(entry.Annotations()).WithOwnerReferences(owner).WithData(data)
	if entry.Kind == external.ConfigMap {
		live, want = config, corev1apply.ConfigMap(entry.Name, ceph.Namespace).WithLabels(own).WithOwnerReferences(owner).WithData(entry.Data)
	}
	err := a.direct.Get(ctx, client.ObjectKey{Namespace: ceph.Namespace, Name: entry.Name}, live)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	same := true
	for key, value := range entry.Data {
		same = same && string(secret.Data[key])+config.Data[key] == value
	}
	switch inherited := pipeline.MadeFor(a.cluster, live); {
	case err != nil:
	case entry.Name == render.MonEndpoints: // Rook keeps it up to date as the mons change.
		return nil
	case same && !inherited:
		return nil
	case !inherited && !pipeline.Managed(live):
		return errors.New("someone else has made it, and it may hold the only keys of another Ceph; delete it if it does not")
	}
	if err := a.confirm(ctx, live); err != nil {
		return err
	}
	if err := a.client.Apply(ctx, want, client.ForceOwnership); err != nil {
		return err
	}
	a.tell(ctx, &corev1.ObjectReference{APIVersion: "v1", Kind: string(entry.Kind), Namespace: ceph.Namespace, Name: entry.Name}, corev1.EventTypeNormal, "Updated",
		fmt.Sprintf("Wrote %s %s from the Secret %s.", entry.Kind, entry.Name, external.SecretName))
	return nil
}
