package observe_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
)

func read(t *testing.T, input string) (snapshot.Snapshot, error) {
	t.Helper()
	reader := manifest.Reader{Stdin: strings.NewReader(input)}
	require.NoError(t, reader.Read("-"))
	observed, _, err := observe.Documents(reader.Documents, "ns")
	return observed, err
}

func TestEveryKindOfTheRegistryIsReadFromFiles(t *testing.T) {
	for _, kind := range children.Kinds {
		name := kind.GroupVersionKind()
		observed, err := read(t,
			fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: rook-ceph-tools}}", name.GroupVersion(),
				name.Kind))
		require.NoError(t, err)
		object := slices.Concat(observed.Rook, observed.NonRookResources("ns"))[0]
		require.Same(t, kind, children.KindOf(object))
		require.Equal(t, kind.Scope == children.ClusterScoped, object.GetNamespace() == "", name.Kind)
	}
}

func TestAMisspeltKindIsAnError(t *testing.T) {
	_, err := read(t, "{apiVersion: ocs.openshift.io/v1, kind: StorageCluser, metadata: {name: a}}")
	require.ErrorContains(t, err, "did you mean")
}
