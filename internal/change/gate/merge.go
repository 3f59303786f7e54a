package gate

import (
	"maps"
	"reflect"
	"slices"
)

const rookSets = "storageClassDeviceSets"

// These fields are merged whole, because a mix of two values may be invalid.
var indivisible = []string{
	"nodeAffinity", "podAffinity", "podAntiAffinity", "volumeClaimTemplate", "requests", "limits",
}

// merge applies the change from base to next to last. All three are the same part of a resource's spec, as JSON. Where
// last and next both differ from base, next wins.
func merge(key string, last, base, next any) any {
	switch {
	case reflect.DeepEqual(base, next):
		return last
	case reflect.DeepEqual(last, base):
		return next
	case key == rookSets:
		return mergeSets(last, base, next)
	}
	l := objectOf(last)
	b := objectOf(base)
	n := objectOf(next)
	isResources := n["requests"] != nil || n["limits"] != nil
	if n == nil && b == nil || slices.Contains(indivisible, key) || isResources {
		return next
	}
	merged := map[string]any{}
	for _, member := range slices.Concat(slices.Collect(maps.Keys(l)), slices.Collect(maps.Keys(n))) {
		if value := merge(member, l[member], b[member], n[member]); value != nil {
			merged[member] = value
		}
	}
	if len(merged) == 0 && next == nil {
		return nil
	}
	return merged
}

func mergeSets(last, base, next any) any {
	l, _ := byName(last)
	b, _ := byName(base)
	n, order := byName(next)
	var sets []any
	for _, name := range order {
		if l[name] == nil {
			sets = append(sets, n[name])
		} else {
			sets = append(sets, merge("", l[name], b[name], n[name]))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l)) {
		if n[name] == nil && b[name] == nil {
			sets = append(sets, l[name])
		}
	}
	return sets
}

func objectOf(value any) map[string]any {
	object, _ := value.(map[string]any)
	return object
}

// byName indexes a JSON list of device sets, which may be Rook's or the StorageCluster's.
func byName(list any) (sets map[string]any, order []string) {
	items, _ := list.([]any)
	sets = map[string]any{}
	for _, item := range items {
		name, _ := objectOf(item)["name"].(string)
		sets[name], order = item, append(order, name)
	}
	return sets, order
}
