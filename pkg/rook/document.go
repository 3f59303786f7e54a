package rook

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/roost-operator/roost/pkg/jsonfield"
)

// Document is one of Rook's resources with every field that it has. Rook's Go module lags its releases,
// so a resource that went through the Go type alone would lose fields such as security.cephx.csi.keyType.
//
// Decisions read the Go type, which Typed, Of and Resources.Cluster return. Whatever is compared, patched or
// applied must be the Document.
type Document struct {
	Object
	// unknown has the fields that the Go type lacks, as jsonfield.Unknown returns them. Nothing writes to it.
	unknown any
}

// DeepCopyObject returns a copy of the document.
func (d *Document) DeepCopyObject() runtime.Object { return &Document{Copy(d.Object), d.unknown} }

// Typed returns a resource as its Go type. Writing to the result changes the resource.
func Typed(o Object) Object {
	if document, isDocument := o.(*Document); isDocument {
		return document.Object
	}
	return o
}

// UnknownFields returns the fields of a resource that its Go type lacks, or nil. The result is read-only.
func UnknownFields(o Object) map[string]any {
	var unknown map[string]any
	if document, isDocument := o.(*Document); isDocument {
		unknown, _ = document.unknown.(map[string]any)
	}
	return unknown
}

// WithUnknownFields returns a resource with these fields in place of those that its Go type lacks.
func WithUnknownFields(o Object, unknown map[string]any) Object {
	if !IsRookKind(o) {
		return o
	}
	return &Document{Typed(o), unknown}
}

// FromUnstructured decodes a resource of the same kind as another.
func FromUnstructured(like Object, fields map[string]any) (Object, error) {
	t := reflect.TypeOf(Typed(like)).Elem()
	typed := reflect.New(t).Interface().(Object) //nolint:forcetypeassert // it has the type of like
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(fields, typed); err != nil {
		return nil, fmt.Errorf("decoding a %s: %w", Kind(like), err)
	}
	if !IsRookKind(typed) {
		return typed, nil
	}
	return &Document{typed, jsonfield.Unknown(jsonfield.Only(fields, "spec", "status"), t)}, nil
}

// ToUnstructured returns every field of a resource.
func ToUnstructured(o Object) (map[string]any, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(Typed(o))
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", Describe(o), err)
	}
	jsonfield.Restore(fields, UnknownFields(o), reflect.TypeOf(Typed(o)))
	return fields, nil
}

// newerFields matches the fields that Rook v1.20.6 has, and its Go module lacks.
var newerFields = regexp.MustCompile(strings.Join([]string{
	`^(spec\.security|status)\.cephx\.(allowedCiphers|\w+\.keyType)$`,
	`\.erasureCoded\.(crushNumFailureDomains|crushOSDsPerFailureDomain)$`,
	`^spec\.server\.port$`,
}, "|"))

// IsNewerField reports whether a path that the Go types lack is that of a field of Rook's, and so no misspelling.
func IsNewerField(path string) bool { return newerFields.MatchString(path) }
