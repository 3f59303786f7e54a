package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/standin"
)

// restore makes what ocs-operator was recorded to leave behind, with the owners that it gives, and returns all but the
// StorageCluster.
func (s suite) restore(recording string) []*unstructured.Unstructured {
	s.Helper()
	var reader manifest.Reader
	for _, file := range []string{"stored.yaml", "children.yaml", "others.yaml"} {
		require.NoError(s, reader.Read(cluster.Path("internal", "cli", "testdata", "ocs-operator", recording, file)))
	}
	owner := func(apiVersion, kind, name string, by *unstructured.Unstructured) *unstructured.Unstructured {
		object := &unstructured.Unstructured{
			Object: map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": name}},
		}
		object.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(by, by.GroupVersionKind())})
		return object
	}
	storage := reader.Documents[0].Unstructured
	consumer := owner("ocs.openshift.io/v1alpha1", "StorageConsumer", "internal", storage)
	nfs := owner("v1", "Service", storage.GetName()+"-cephnfs-service", storage)
	nfs.Object["spec"] = map[string]any{"clusterIP": "None"}
	objects := []*unstructured.Unstructured{
		storage, consumer, owner("v1", "ConfigMap", "storageconsumer-internal", consumer), nfs,
	}
	for _, document := range reader.Documents[1:] {
		objects = append(objects, document.Unstructured)
	}
	status, uids := storage.Object["status"], map[string]types.UID{}
	for _, object := range objects {
		refs := object.GetOwnerReferences()
		for i := range refs {
			refs[i].UID = uids[refs[i].Name]
		}
		object.SetOwnerReferences(refs)
		if object.GetKind() == "StorageClass" {
			require.NoError(s, unstructured.SetNestedField(object.Object, s.namespace, "parameters",
				"objectStoreNamespace"))
		} else {
			object.SetNamespace(s.namespace)
		}
		require.NoError(s, stage.Client.Create(s.Context(), object), object.GetName())
		uids[object.GetName()] = object.GetUID()
	}
	// The recording has the times taken out.
	for _, condition := range status.(map[string]any)["conditions"].([]any) {
		condition.(map[string]any)["lastTransitionTime"] = "2026-01-01T00:00:00Z"
	}
	storage.Object["status"] = status
	require.NoError(s, stage.Client.Status().Update(s.Context(), storage))
	return objects[1:]
}

// specs has what each object holds but for its metadata and status. It fails for one that is gone or going.
func (s suite) specs(objects []*unstructured.Unstructured) map[string]any {
	s.Helper()
	specs := map[string]any{}
	for _, object := range objects {
		now := object.DeepCopy()
		require.NoError(s, stage.Client.Get(s.Context(), client.ObjectKeyFromObject(object), now))
		require.Equal(s, []any{object.GetUID(), (*metav1.Time)(nil)}, []any{now.GetUID(), now.GetDeletionTimestamp()})
		specs[object.GetKind()+" "+object.GetName()] = now.Object["spec"]
	}
	return specs
}

func TestTakingOverFromOCSOperatorAndUninstalling(t *testing.T) {
	s := newSuite(t, "a zone=z1", "b zone=z2", "c zone=z3")
	s.name = "ocs-storagecluster"
	stage.Operator.Stop()
	objects := s.restore("nfs")
	s.eventually("the daemons", func() bool { return s.resources().Cluster().Status.ObservedGeneration > 0 })
	pods, before := s.pods(), s.specs(objects)

	var err error
	stage.Operator, err = stage.StartOperator(context.Background())
	require.NoError(t, err)
	held := s.awaitHeld("TakeoverPending")
	require.Subset(t, held.Restarts, []string{"3 mon", "3 osd"})
	require.Equal(t, before, s.specs(objects))
	s.requireUndisturbed(pods)

	s.roost("", "approve", held.Plan)
	s.eventually("the rollout to finish", func() bool { return len(s.events("RolloutFinished")) > 0 })
	s.awaitStatus("Ready", func(status ocsv1.StorageClusterStatus) bool { return status.Phase == ocsv1.PhaseReady })
	require.Equal(t, 1, timesTolerated(ofKind(s.pods(), daemon.OSD)[0], "node.ocs.openshift.io/storage"))
	after := s.specs(objects)
	for name := range before {
		kind, _, _ := strings.Cut(name, " ")
		if !slices.Contains([]string{"CephCluster", "CephFilesystem", "CephNFS", "CephObjectStore"}, kind) {
			require.Equal(t, before[name], after[name], name)
		}
	}
	require.True(t, s.resources().Cluster().Spec.CSI.SkipUserCreation)

	// Removing ocs-operator's other CRDs deletes the consumer, and Argo CD deletes in the foreground.
	volume := s.useVolume()
	s.kubectl("delete", "storageconsumer", "internal", "--cascade=foreground")
	s.deleteInForeground()
	s.awaitHeld("DeletionBlocked")
	s.specs(objects[2:])

	s.kubectl("delete", "pv", volume)
	s.awaitGone()
	require.Empty(t, s.kubectl("get",
		strings.Join(append(otherRookKinds, "cephclusters", "cephblockpools", "storageclasses", "services"), ","), "-o",
		"name"))
	require.Empty(t, s.events(standin.ReasonDestroyed), "ocs-operator's own \"delete\" is no request")
}
