package preview

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// path leads to a field. A step in brackets is the number of a device set.
type path []string

func (p path) String() string { return strings.ReplaceAll(strings.Join(p, "."), ".[", "[") }

// whole are the fields that people think of as one, and whose parts mean little alone.
var whole = []string{
	"nodeAffinity", "podAffinity", "podAntiAffinity", "nodeSelector", "labelSelector", "antiAffinity", "labels", "annotations", "metadata",
}

// changedFields lists where two specs differ. There are none without the first.
func changedFields(before, after *unstructured.Unstructured) []path {
	if before == nil {
		return nil
	}
	return differences(path{"spec"}, before.Object["spec"], after.Object["spec"])
}

// maxFields bounds the runs of the pipeline.
const maxFields = 16

// coarsened cuts paths short until they are few, or all directly under spec.
func coarsened(fields []path) []path {
	for depth := 3; depth >= 2 && len(fields) > maxFields; depth-- {
		var shorter []path
		for _, field := range fields {
			shorter = append(shorter, field[:min(len(field), depth)])
		}
		fields = slices.CompactFunc(shorter, slices.Equal)
	}
	return fields
}

func differences(at path, a, b any) []path {
	if reflect.DeepEqual(a, b) {
		return nil
	}
	var found []path
	last := at[len(at)-1]
	x, xIsMap := a.(map[string]any)
	y, yIsMap := b.(map[string]any)
	if (xIsMap || a == nil) && (yIsMap || b == nil) && !slices.Contains(whole, last) && !isResources(at) {
		keys := slices.Concat(slices.Collect(maps.Keys(x)), slices.Collect(maps.Keys(y)))
		for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
			found = append(found, differences(append(slices.Clip(at), key), x[key], y[key])...)
		}
	}
	if before, after := listOf(a), listOf(b); last == "storageDeviceSets" {
		for i := range max(len(before), len(after)) {
			item := append(slices.Clip(at), "["+strconv.Itoa(i)+"]")
			if i < min(len(before), len(after)) {
				found = append(found, differences(item, before[i], after[i])...)
			} else {
				found = append(found, item)
			}
		}
	}
	if len(found) == 0 {
		return []path{at}
	}
	return found
}

// isResources reports whether a path leads to requests and limits, which are valid only together.
func isResources(at path) bool {
	return len(at) == 3 && at[1] == "resources" || len(at) > 2 && at[len(at)-1] == "resources"
}

func listOf(value any) []any {
	list, _ := value.([]any)
	return list
}

// copied returns the StorageCluster onto with this field as it is in from.
func (p path) copied(from, onto *unstructured.Unstructured) *unstructured.Unstructured {
	result := onto.DeepCopy()
	result.Object["spec"] = p[1:].merge(runtime.DeepCopyJSONValue(from.Object["spec"]), result.Object["spec"])
	return result
}

func (p path) merge(from, onto any) any {
	if len(p) == 0 {
		return from
	}
	if i, err := strconv.Atoi(strings.Trim(p[0], "[]")); err == nil && listOf(onto) != nil {
		list := listOf(onto)
		if i < min(len(listOf(from)), len(list)) {
			list[i] = p[1:].merge(listOf(from)[i], list[i])
		}
		return list
	}
	source, _ := from.(map[string]any)
	target, _ := onto.(map[string]any)
	if target == nil {
		target = map[string]any{}
	}
	if target[p[0]] = p[1:].merge(source[p[0]], target[p[0]]); target[p[0]] == nil {
		delete(target, p[0])
	}
	// What is left of a key that was not there must not be "KEY: {}", which turns defaults off.
	if len(target) == 0 && from == nil {
		return nil
	}
	return target
}
