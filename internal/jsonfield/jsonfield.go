// Package jsonfield lists the fields of a struct as JSON sees them.
package jsonfield

import (
	"encoding/json"
	"reflect"
	"strings"
)

// Field is a field of a struct, or of a struct that it inlines.
type Field struct {
	Name      string
	Index     []int
	Type      reflect.Type
	OmitEmpty bool
}

// Of returns the fields of a struct type, in order.
func Of(t reflect.Type) []Field {
	var fields []Field
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && name == "":
			for _, inner := range Of(f.Type) {
				inner.Index = append([]int{f.Index[0]}, inner.Index...)
				fields = append(fields, inner)
			}
		case name != "" && name != "-":
			fields = append(fields, Field{name, f.Index, f.Type, strings.Contains(options, "omitempty")})
		}
	}
	return fields
}

// IsObject reports whether JSON shows the type's own fields. It does not for a quantity or a time.
func IsObject(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
}
