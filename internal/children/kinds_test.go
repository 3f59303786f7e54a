package children_test

import (
	"strings"
	"testing"

	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/catalog"
)

func TestEveryKindIsComplete(t *testing.T) {
	seen := sets.New[string]()
	for _, kind := range children.Kinds {
		name := kind.GroupVersionKind().Kind
		require.Same(t, kind, children.KindOf(kind.Object), name)
		require.True(t, strings.HasPrefix(kind.Resource, strings.TrimSuffix(strings.ToLower(name), "y")), name)
		require.False(t, kind.IsRook() && kind.Trim != nil, "%s is cached as unstructured data", name)
		// The gate holds the deletion of a service by the harm that its daemon's switch names.
		require.Equal(t, catalog.RunBy(kind.Object).Switch.Harm != "", kind.Deletion == children.DeleteOnApproval, name)
		seen.Insert(kind.Resource)
	}
	for _, entry := range catalog.Daemons {
		if entry.Service != nil {
			require.Contains(t, seen, entry.Service.Plural)
		}
	}
}

func TestAKindWithoutAnEntryHasNoManifest(t *testing.T) {
	_, err := children.Manifest(&cephv1.CephClient{})
	require.ErrorContains(t, err, "the registry has no entry for CephClient")
}

func TestOnlyOwnedFieldsCountAsAnEdit(t *testing.T) {
	route := &routev1.Route{Spec: routev1.RouteSpec{To: routev1.RouteTargetReference{Kind: "Service", Name: "a"}}}
	route.Annotations = map[string]string{children.AnnotationAppliedSpec: children.SpecHash(route)}
	route.Spec.Host = "set.by.openshift"
	require.False(t, children.Edited(route))
	route.Spec.To.Name = "b"
	require.True(t, children.Edited(route))
}

func TestOnlyAnImmutableFieldReplacesAnObject(t *testing.T) {
	live := &storagev1.StorageClass{Provisioner: "a", Parameters: map[string]string{}}
	require.False(t, children.NeedsReplacing(live,
		&storagev1.StorageClass{Provisioner: "a", MountOptions: []string{"x"}}))
	require.True(t, children.NeedsReplacing(live, &storagev1.StorageClass{Provisioner: "b"}))
	require.False(t, children.NeedsReplacing(&cephv1.CephNFS{}, &cephv1.CephNFS{}))
}

func TestACopyOfAManagedObjectIsNotManaged(t *testing.T) {
	class := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{
		Name:        "rbd",
		Labels:      map[string]string{children.LabelManagedBy: children.ManagedBy},
		Annotations: map[string]string{children.AnnotationMadeAs: "rbd"},
	}}
	require.True(t, children.Managed(class))
	class.Name = "rbd-copy"
	require.False(t, children.Managed(class))
}
