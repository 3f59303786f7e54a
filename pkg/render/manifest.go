package render

import (
	"fmt"
	"reflect"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/roost-operator/roost/internal/jsonfield"
	"github.com/roost-operator/roost/pkg/rook"
)

var kinds = runtime.NewScheme()

func init() {
	builder := runtime.NewSchemeBuilder(cephv1.AddToScheme, csiv1.AddToScheme, appsv1.AddToScheme, storagev1.AddToScheme, snapshotv1.AddToScheme, routev1.Install)
	utilruntime.Must(builder.AddToScheme(kinds))
}

// Manifest returns a resource as Roost applies it: its name, its labels, and what Roost answers for, without zero values.
// Resources that mean the same give the same manifest, however Rook or the API server has rewritten them.
func Manifest(child rook.Object) (*unstructured.Unstructured, error) {
	own := share(rook.Typed(child))
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(own)
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", rook.Describe(child), err)
	}
	names, _, err := kinds.ObjectKinds(rook.Typed(child))
	if err != nil {
		return nil, err
	}
	spec, hasSpec := content["spec"]
	delete(content, "metadata")
	delete(content, "status")
	if omitZero(reflect.ValueOf(own), content); hasSpec {
		content["spec"] = spec
	}

	// Rook writes zero values into the fields that Roost's types lack too.
	unknown := jsonfield.WithoutZeros(jsonfield.Only(rook.UnknownFields(child), "spec"))
	jsonfield.Restore(content, unknown, reflect.TypeOf(own))
	manifest := &unstructured.Unstructured{Object: content}
	manifest.SetGroupVersionKind(names[0])
	manifest.SetNamespace(child.GetNamespace())
	manifest.SetName(child.GetName())
	manifest.SetLabels(child.GetLabels())
	manifest.SetAnnotations(only(child.GetAnnotations(), AnnotationLayout, AnnotationDefaultBy, child.GetAnnotations()[AnnotationDefaultBy]))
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
