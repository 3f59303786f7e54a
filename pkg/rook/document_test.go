package rook

import (
	"encoding/json"
	"reflect"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/randfill"
)

// Rook fills in parts of a status only now and then, so every field gets a value here.
func TestEveryFieldOfRooksTypesIsKnownAndAnotherSurvives(t *testing.T) {
	scheme := runtime.NewScheme()
	require.NoError(t, cephv1.AddToScheme(scheme))
	filler := randfill.NewWithSeed(1).NilChance(0).NumElements(1, 1).MaxDepth(12).Funcs(
		func(n *json.Number, _ randfill.Continue) { *n = "1" },
		func(m *json.RawMessage, _ randfill.Continue) { *m = []byte("1") },
		func(*metav1.ObjectMeta, randfill.Continue) {},
		func(n *uint, _ randfill.Continue) { *n = 1 },
		func(n *uint64, _ randfill.Continue) { *n = 1 },
	)
	var tried int
	for kind, goType := range scheme.KnownTypes(cephv1.SchemeGroupVersion) {
		object, isResource := reflect.New(goType).Interface().(Object)
		if !isResource || !IsRookKind(object) {
			continue
		}
		tried++
		for _, part := range []string{"Spec", "Status"} {
			if field := reflect.ValueOf(object).Elem().FieldByName(part); field.IsValid() {
				filler.Fill(field.Addr().Interface())
			}
		}
		fields, err := ToUnstructured(object)
		require.NoError(t, err, kind)
		fields["spec"] = map[string]any{"newer": "kept"}

		document, err := FromUnstructured(object, fields)
		require.NoError(t, err, kind)
		require.Equal(t, map[string]any{"spec": map[string]any{"newer": "kept"}}, UnknownFields(document), kind)
		again, err := ToUnstructured(document)
		require.NoError(t, err, kind)
		require.Subset(t, again["spec"], fields["spec"], kind)
	}
	require.Greater(t, tried, 10)
}
