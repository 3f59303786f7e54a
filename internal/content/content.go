// Package content is what Roost compares and merges of a child: its spec or, of a class, which has none, all that it says.
package content

import (
	"maps"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/jsonfield"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

const annotations = "annotations"

// Of returns a child's content as JSON values.
func Of(child rook.Object) (map[string]any, error) {
	manifest, err := render.Manifest(child)
	if err != nil {
		return nil, err
	}
	if spec, has := manifest.Object["spec"].(map[string]any); has {
		return spec, nil
	}
	content := manifest.Object
	// They say whether it is the default.
	if marks, has, _ := unstructured.NestedMap(content, "metadata", annotations); has {
		content[annotations] = marks
	}
	maps.DeleteFunc(content, func(key string, _ any) bool { return key == "apiVersion" || key == "kind" || key == "metadata" })
	return content, nil
}

// Must is Of for a child that was decoded or rendered, and so encodes.
func Must(child rook.Object) map[string]any {
	content, err := Of(child)
	if err != nil {
		panic(err)
	}
	return content
}

// With returns a copy of a child with content that is made of that of its kind.
func With(child rook.Object, content map[string]any) rook.Object {
	changed := rook.Copy(rook.Typed(child))
	target := specOf(changed)
	if !target.IsValid() {
		target = reflect.ValueOf(changed).Elem()
		content = maps.Clone(content)
		content["metadata"] = map[string]any{"name": child.GetName(), annotations: content[annotations]}
	}
	target.SetZero()
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(content, target.Addr().Interface()); err != nil {
		panic(err) // each part has been encoded from this very type
	}
	changed.SetLabels(maps.Clone(child.GetLabels()))
	return withUnknownSpec(changed, rook.UnknownFields(child), jsonfield.Unknown(content, target.Type()))
}

// withUnknownSpec replaces the fields of a child's spec that its Go type lacks, and keeps those of its status.
func withUnknownSpec(child rook.Object, unknown map[string]any, spec any) rook.Object {
	return rook.WithUnknownFields(child, map[string]any{"spec": spec, "status": unknown["status"]})
}

// From is With for the content of another child.
func From(child, other rook.Object) rook.Object {
	if !rook.IsRooks(child) {
		return With(child, Must(other))
	}
	changed := rook.Copy(child)
	specOf(changed).Set(specOf(rook.Copy(other)))
	return withUnknownSpec(changed, rook.UnknownFields(child), rook.UnknownFields(other)["spec"])
}

// Identical is a quick way to know that two children have the same content. They may have it though it says no.
func Identical(a, b rook.Object) bool {
	if x, y := specOf(a), specOf(b); x.IsValid() && y.IsValid() {
		return reflect.DeepEqual(x.Addr().Interface(), y.Addr().Interface()) &&
			reflect.DeepEqual(rook.UnknownFields(a)["spec"], rook.UnknownFields(b)["spec"])
	}
	return reflect.DeepEqual(a, b)
}

func specOf(child rook.Object) reflect.Value {
	return reflect.ValueOf(rook.Typed(child)).Elem().FieldByName("Spec")
}

// NeedsReplacing reports whether Kubernetes would refuse to update a child to its namesake.
func NeedsReplacing(live, desired rook.Object) bool {
	switch was := live.(type) {
	case *storagev1.StorageClass:
		now, _ := desired.(*storagev1.StorageClass)
		return was.Provisioner != now.Provisioner || !maps.Equal(was.Parameters, now.Parameters) ||
			!ptr.Equal(was.ReclaimPolicy, now.ReclaimPolicy) || !ptr.Equal(was.VolumeBindingMode, now.VolumeBindingMode)
	case *appsv1.Deployment:
		// An apply cannot take away the settings that the API server gave to another strategy.
		now, _ := desired.(*appsv1.Deployment)
		return was.Spec.Strategy.Type != now.Spec.Strategy.Type || !equality.Semantic.DeepEqual(was.Spec.Selector, now.Spec.Selector)
	default:
		return false
	}
}

// Empty returns a new object of the same Go type.
func Empty(like rook.Object) rook.Object {
	return reflect.New(reflect.TypeOf(rook.Typed(like)).Elem()).Interface().(rook.Object) //nolint:forcetypeassert // it has the type of like
}

// Untyped returns an object that has its kind, without its status.
func Untyped(object runtime.Object) *unstructured.Unstructured {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	utilruntime.Must(err)
	delete(fields, "status")
	return &unstructured.Unstructured{Object: fields}
}
