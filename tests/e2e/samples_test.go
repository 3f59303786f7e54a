package e2e

import (
	"context"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// applySample creates the objects of one of config/samples, and returns the pods once every daemon runs.
func (s suite) applySample(name string) []corev1.Pod {
	s.Helper()
	var reader manifest.Reader
	require.NoError(s, reader.Read(cluster.Path("config", "samples", name+".yaml")))
	for _, document := range reader.Documents {
		if document.GetNamespace() != "" {
			document.SetNamespace(s.namespace)
		}
		s.create(document.Unstructured)
	}
	return s.settled()
}

func (s suite) addClass(classYAML string) {
	s.Helper()
	var class storagev1.StorageClass
	require.NoError(s, yaml.UnmarshalStrict([]byte(classYAML), &class))
	s.create(&class)
}

func (s suite) create(object client.Object) {
	s.Helper()
	require.NoError(s, stage.Client.Create(s.Context(), object, client.FieldValidation(metav1.FieldValidationStrict)))
	s.Cleanup(func() { require.NoError(s, client.IgnoreNotFound(stage.Client.Delete(context.Background(), object))) })
}

// edit merges into the spec, and returns the pods once every daemon runs.
func (s suite) edit(spec string) []corev1.Pod {
	s.Helper()
	patch, err := yaml.YAMLToJSON([]byte(`{spec: ` + spec + `}`))
	require.NoError(s, err)
	storage := &ocsv1.StorageCluster{ObjectMeta: metav1.ObjectMeta{Namespace: s.namespace, Name: fixture.Name}}
	require.NoError(s, stage.Client.Patch(s.Context(), storage, client.RawPatch(types.MergePatchType, patch)))
	return s.settled()
}

func (s suite) resources() rook.Resources {
	s.Helper()
	observed, err := observe.Namespace(s.Context(), stage.Client, s.namespace, snapshot.Snapshot{})
	require.NoError(s, err)
	return observed.Rook
}

// spread counts the scheduled pods of a kind by a label of their nodes.
func (s suite) spread(pods []corev1.Pod, kind daemon.Kind, label string) map[string]int {
	counts := map[string]int{}
	for _, node := range nodesOf(pods, kind) {
		if node != "" {
			counts[s.node(node).Labels[label]]++
		}
	}
	return counts
}
