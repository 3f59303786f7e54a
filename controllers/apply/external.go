package apply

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

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot/external"
	"github.com/roost-operator/roost/pkg/rook"
)

// lastMons is the ConfigMap with the mon addresses that the Secret last had. Rook updates its own ConfigMap as the mons
// change, so Roost overwrites that one only when the Secret's addresses change.
const lastMons = "roost-external-mon-endpoints"

// applyConnection writes the Secrets and ConfigMaps through which Rook and the CSI drivers reach an external Ceph. The
// CephCluster owns them.
func (a *Applier) applyConnection(ctx context.Context, entries []external.Entry) error {
	last := &corev1.ConfigMap{}
	err := a.APIReader.Get(ctx, client.ObjectKey{Namespace: a.Cluster.GetNamespace(), Name: lastMons}, last)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	record := entries[slices.IndexFunc(entries, func(e external.Entry) bool {
		return e.Kind == external.ConfigMap && e.Name == external.MonEndpoints
	})]
	record.Name = lastMons
	for _, entry := range append(slices.Clip(entries), record) {
		err := a.applyConnectionObject(ctx, entry, last.Data != nil && !maps.Equal(last.Data, record.Data))
		if err != nil {
			return fmt.Errorf("writing %s %s: %w", entry.Kind, entry.Name, err)
		}
	}
	return nil
}

func (a *Applier) applyConnectionObject(ctx context.Context, entry external.Entry, monsMoved bool) error {
	secret := &corev1.Secret{}
	config := &corev1.ConfigMap{}
	ceph := a.Live.Cluster()
	live := map[external.Kind]client.Object{external.Secret: secret, external.ConfigMap: config}[entry.Kind]
	err := a.APIReader.Get(ctx, client.ObjectKey{Namespace: ceph.Namespace, Name: entry.Name}, live)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	same, exists := true, err == nil
	for key, value := range entry.Data {
		same = same && string(secret.Data[key])+config.Data[key] == value
	}
	switch inherited := children.MadeFor(a.Cluster, live); {
	case !exists || entry.Name == external.MonEndpoints && monsMoved:
	case entry.Name == external.MonEndpoints || same && !inherited:
		return nil
	case !inherited && !children.Managed(live):
		return errors.New(
			"it exists with other content, and Roost did not create it; delete it if nothing needs that content",
		)
	}
	// OpenShift requires the permission to delete an existing object in order to change its owners.
	var owners []*metav1apply.OwnerReferenceApplyConfiguration
	if !exists || slices.ContainsFunc(live.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		return ref.UID == ceph.UID && ref.Controller == nil
	}) {
		owners = append(owners,
			metav1apply.OwnerReference().WithAPIVersion(cephv1.SchemeGroupVersion.String()).WithKind(rook.Kind(ceph)).
				WithName(ceph.Name).WithUID(ceph.UID))
	}
	if err := a.checkNotStale(ctx, live); err != nil {
		return err
	}
	if err := a.Client.Apply(ctx, a.manifestOf(entry, owners), client.ForceOwnership); err != nil {
		return err
	}
	a.recordEvent(ctx, &corev1.ObjectReference{
		APIVersion: "v1", Kind: string(entry.Kind), Namespace: ceph.Namespace, Name: entry.Name,
	}, "Updated",
		fmt.Sprintf("Wrote %s %s from the Secret %s.", entry.Kind, entry.Name, external.SecretName))
	return nil
}

func (a *Applier) manifestOf(
	entry external.Entry, owners []*metav1apply.OwnerReferenceApplyConfiguration,
) runtime.ApplyConfiguration {
	own := map[string]string{
		children.LabelManagedBy: children.ManagedBy, children.LabelStorageCluster: a.Cluster.GetName(),
	}
	namespace := a.Cluster.GetNamespace()
	if entry.Kind == external.ConfigMap {
		return corev1apply.ConfigMap(entry.Name, namespace).WithLabels(own).WithOwnerReferences(owners...).WithData(
			entry.Data,
		)
	}
	data := map[string][]byte{}
	for key, value := range entry.Data {
		data[key] = []byte(value)
	}
	return corev1apply.Secret(entry.Name,
		namespace).WithLabels(own).WithAnnotations(entry.Annotations()).WithOwnerReferences(owners...).WithData(data)
}
