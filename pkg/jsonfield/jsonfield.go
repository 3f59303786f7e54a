// Package jsonfield lists and picks the fields of an object as JSON sees them.
package jsonfield

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Field is a field of a struct, or of a struct that it inlines.
type Field struct {
	Name      string
	Index     []int
	Type      reflect.Type
	OmitEmpty bool
}

// known has the shape of each type. Reading tags would otherwise be most of the work of encoding a resource.
var known sync.Map

// Of returns the fields of a struct type that IsObject, in order. They are read-only.
func Of(t reflect.Type) []Field { return shapeOf(t).fields }

type shape struct {
	fields   []Field
	isObject bool
}

func shapeOf(t reflect.Type) shape {
	found, _ := known.Load(t)
	s, ok := found.(shape)
	if !ok {
		s.isObject = !reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
		if s.isObject {
			s.fields = read(t)
		}
		known.Store(t, s)
	}
	return s
}

func read(t reflect.Type) []Field {
	var fields []Field
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && name == "":
			if f.Type.Kind() == reflect.Pointer {
				f.Type = f.Type.Elem()
			}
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
func IsObject(t reflect.Type) bool { return t.Kind() == reflect.Struct && shapeOf(t).isObject }

// Only returns these members of a JSON object, or nil if it has none of them.
func Only(value any, keys ...string) any {
	object, _ := value.(map[string]any)
	object = maps.Clone(object)
	maps.DeleteFunc(object, func(key string, _ any) bool { return !slices.Contains(keys, key) })
	if len(object) == 0 {
		return nil
	}
	return object
}
