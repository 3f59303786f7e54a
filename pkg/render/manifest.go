package render

import (
	"fmt"
	"reflect"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/roost-operator/roost/internal/jsonfield"
	"github.com/roost-operator/roost/pkg/rook"
)

// Manifest returns a resource as Roost applies it: its name, labels, layout and spec, without zero values.
// Specs that mean the same to Rook give the same manifest, however Rook has rewritten them.
func Manifest(child rook.Object) (*unstructured.Unstructured, error) {
	spec := reflect.ValueOf(child).Elem().FieldByName("Spec")
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(spec.Addr().Interface())
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", rook.Describe(child), err)
	}
	omitZero(spec, content)

	manifest := &unstructured.Unstructured{Object: map[string]any{"spec": content}}
	manifest.SetGroupVersionKind(cephv1.SchemeGroupVersion.WithKind(rook.Kind(child)))
	manifest.SetNamespace(child.GetNamespace())
	manifest.SetName(child.GetName())
	manifest.SetLabels(child.GetLabels())
	if layout, recorded := child.GetAnnotations()[AnnotationLayout]; recorded {
		manifest.SetAnnotations(map[string]string{AnnotationLayout: layout})
	}
	return manifest, nil
}

// omitZero removes from content what decoding would put back. A pointer to an empty value stays:
// "podAntiAffinity: {}" is not the same as none.
func omitZero(value reflect.Value, content any) {
	value = reflect.Indirect(value)
	object, isObject := content.(map[string]any)
	list, _ := content.([]any)
	for i, item := range list {
		omitZero(value.Index(i), item)
	}
	switch {
	case isObject && value.Kind() == reflect.Map:
		for key, member := range value.Seq2() {
			omitZero(member, object[key.String()])
		}
	case isObject && jsonfield.IsObject(value.Type()):
		for _, f := range jsonfield.Of(value.Type()) {
			member := value.FieldByIndex(f.Index)
			omitZero(member, object[f.Name])
			inner, isInner := object[f.Name].(map[string]any)
			if isStruct := member.Kind() == reflect.Struct && isInner; isStruct && f.OmitEmpty && len(inner) == 0 || !isStruct && member.IsZero() {
				delete(object, f.Name)
			}
		}
	}
}
