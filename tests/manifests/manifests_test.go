//go:build manifests

// Package manifests runs Roost on a directory of other people's StorageCluster manifests.
package manifests

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

var directory = flag.String("manifests", "", "the directory of manifests")

// Each manifest renders resources that Rook's CRDs take, or has an error that is true of it.
func TestEveryManifestRendersOrSaysWhyNot(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(*directory, "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, files, "there is no manifest in %q", *directory)
	server, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.Stop()) })
	require.NoError(t, server.InstallRookCRDs())
	require.NoError(t, server.InstallAPIs(children.APIDriver, children.APISnapshotClass, children.APIRoute))

	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			submit := func(object *unstructured.Unstructured) error {
				namespace := &corev1.Namespace{
					ObjectMeta: metav1.ObjectMeta{Name: cmp.Or(object.GetNamespace(), "default")},
				}
				require.NoError(t, client.IgnoreAlreadyExists(server.Client.Create(t.Context(), namespace)))
				return server.Client.Create(t.Context(), object.DeepCopy(), client.DryRunAll,
					client.FieldValidation(metav1.FieldValidationStrict))
			}
			storage := storageClusterIn(t, file)
			refusal := submit(storage)

			var checked struct{ Findings finding.List }
			failed := roost(t, &checked, "check", file) == 1
			require.Equal(t, checked.Findings.Has(finding.Error), failed)
			for _, f := range checked.Findings {
				if f.Severity == finding.Error {
					requireTrue(t, f, storage, refusal)
				}
			}
			var rendered unstructured.UnstructuredList
			status := roost(t, &rendered, "render", file)
			// A pod that does not fit keeps nothing from being rendered.
			inSpec := slices.DeleteFunc(checked.Findings, func(f finding.Finding) bool {
				return f.Reason == finding.Unschedulable
			})
			require.Equal(t, inSpec.Has(finding.Error), status == 1)
			require.Equal(t, inSpec.Has(finding.Error), len(rendered.Items) == 0)
			if status == 0 {
				require.NoError(t, refusal)
			}
			for _, managed := range rendered.Items {
				require.NoError(t, submit(&managed))
			}
		})
	}
}

func requireTrue(t *testing.T, f finding.Finding, storage *unstructured.Unstructured, refusal error) {
	t.Helper()
	switch f.Reason {
	case finding.UnknownField:
		require.ErrorContains(t, refusal, "unknown field")
		require.Contains(t, f.Message, "Did you mean")
	case finding.NoDeviceSets:
		sets, _, _ := unstructured.NestedSlice(storage.Object, "spec", "storageDeviceSets")
		require.Empty(t, sets)
	case finding.Unschedulable:
		// The sample nodes are in zones and in no rack.
		sets, _, _ := unstructured.NestedSlice(storage.Object, "spec", "storageDeviceSets")
		require.Contains(t, fmt.Sprint(sets), "key:topology.rook.io/rack operator:In")
		require.Contains(t, f.Message, "node-a, node-b and node-c do not match topology.rook.io/rack=")
	default:
		t.Errorf("an error that this test cannot confirm: %v", f)
	}
}

func storageClusterIn(t *testing.T, file string) *unstructured.Unstructured {
	t.Helper()
	var reader manifest.Reader
	require.NoError(t, reader.Read(file))
	i := slices.IndexFunc(reader.Documents, func(d manifest.Document) bool {
		return d.GroupVersionKind() == ocsv1.StorageClusterKind
	})
	require.GreaterOrEqual(t, i, 0)
	return reader.Documents[i].Unstructured
}

func roost(t *testing.T, into any, verb, file string) int {
	t.Helper()
	var stdout, stderr bytes.Buffer
	secret := fixture.ExternalSecret(fixture.ExternalDetails)
	secret.Namespace = storageClusterIn(t, file).GetNamespace()
	details, err := json.Marshal(secret)
	require.NoError(t, err)
	args := []string{
		"roost", verb, "-o", "json", "-f", file, "-f", cluster.Path("config", "samples", "nodes.yaml"), "-f", "-",
	}
	status := cli.Run(t.Context(), args, bytes.NewReader(details), &stdout, &stderr)
	require.NoError(t, json.Unmarshal(stdout.Bytes(), into), stderr.String())
	return status
}
