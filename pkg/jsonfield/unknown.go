package jsonfield

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
)

// nameKey identifies the items of a list, where they have it.
const nameKey = "name"

// Unknown returns the part of a JSON value that decoding it into a type would drop, or nil if there is none.
// A list keeps its length, and its items keep their names, so that Restore can find them again.
func Unknown(value any, t reflect.Type) any {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch value := value.(type) {
	case map[string]any:
		if unknown := unknownMembers(value, t); len(unknown) > 0 {
			return unknown
		}
	case []any:
		if t.Kind() == reflect.Slice {
			return unknownItems(value, t.Elem())
		}
	}
	return nil
}

func unknownMembers(object map[string]any, t reflect.Type) map[string]any {
	if t.Kind() != reflect.Map && !IsObject(t) {
		return nil
	}
	unknown := map[string]any{}
	for key, member := range object {
		if memberType, known := MemberType(t, key); known {
			member = Unknown(member, memberType)
		}
		if member != nil {
			unknown[key] = member
		}
	}
	return unknown
}

func unknownItems(list []any, t reflect.Type) any {
	var items []any
	for i, item := range list {
		unknown := Unknown(item, t)
		if unknown == nil {
			continue
		}
		if items == nil {
			items = make([]any, len(list))
		}
		if object, isObject := unknown.(map[string]any); isObject && nameOf(item) != "" {
			object[nameKey] = nameOf(item)
		}
		items[i] = unknown
	}
	if items == nil {
		return nil
	}
	return items
}

// MemberType returns the type of a member of a map or a struct, and whether the type has such a member.
func MemberType(t reflect.Type, key string) (reflect.Type, bool) {
	if t.Kind() == reflect.Map {
		return t.Elem(), true
	}
	for _, f := range Of(t) {
		if f.Name == key {
			return f.Type, true
		}
	}
	return nil, false
}

func nameOf(item any) string {
	object, _ := item.(map[string]any)
	name, _ := object[nameKey].(string)
	return name
}

// Restore adds a result of Unknown to the JSON value of that type, which it changes and returns.
// The fields of a list's item are dropped if the list no longer has that item.
func Restore(value, unknown any, t reflect.Type) any {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch unknown := unknown.(type) {
	case map[string]any:
		return restoreMembers(value, unknown, t)
	case []any:
		list, _ := value.([]any)
		for i, item := range unknown {
			if name := nameOf(item); name != "" {
				i = slices.IndexFunc(list, func(other any) bool { return nameOf(other) == name })
			}
			if i >= 0 && i < len(list) {
				list[i] = Restore(list[i], item, t.Elem())
			}
		}
	}
	return value
}

func restoreMembers(value any, unknown map[string]any, t reflect.Type) any {
	object, isObject := value.(map[string]any)
	if !isObject {
		object = map[string]any{}
	}
	for key, member := range unknown {
		if memberType, known := MemberType(t, key); known {
			member = Restore(object[key], member, memberType)
		} else {
			member = runtime.DeepCopyJSONValue(member)
		}
		if member != nil {
			object[key] = member
		}
	}
	if len(object) == 0 {
		return value
	}
	return object
}

// WithoutZeros returns a JSON value without the members that are false, zero or empty, or nil if nothing else is left.
func WithoutZeros(value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := make(map[string]any, len(value))
		for key, member := range value {
			kept[key] = WithoutZeros(member)
		}
		maps.DeleteFunc(kept, func(_ string, member any) bool { return member == nil })
		if len(kept) == 0 {
			return nil
		}
		return kept
	case []any:
		if len(value) == 0 {
			return nil
		}
		kept := slices.Clone(value)
		for i, item := range kept {
			if _, isObject := item.(map[string]any); isObject {
				kept[i] = WithoutZeros(item)
				if kept[i] == nil {
					kept[i] = map[string]any{}
				}
			}
		}
		return kept
	case nil:
		return nil
	default:
		if reflect.ValueOf(value).IsZero() {
			return nil
		}
		return value
	}
}

// Counterpart returns the item of another version of a list that matches an item: by its name if it has one, and
// otherwise by its position. It returns nil if there is none.
func Counterpart(list []any, i int, other []any) any {
	if name := nameOf(list[i]); name != "" {
		i = slices.IndexFunc(other, func(item any) bool { return nameOf(item) == name })
	} else if i >= len(other) || nameOf(other[i]) != "" {
		return nil
	}
	if i < 0 {
		return nil
	}
	return other[i]
}
