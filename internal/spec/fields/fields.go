// Package fields finds where two StorageCluster specs differ, and gives one the order or single fields of the other.
package fields

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

const deviceSets = "storageDeviceSets"

// Path leads to a field. A step in brackets is the number of a device set.
type Path []string

func (p Path) String() string { return strings.ReplaceAll(strings.Join(p, "."), ".[", "[") }

// atomicFields are the fields that people think of as one, and whose parts mean little alone.
var atomicFields = []string{
	"nodeAffinity", "podAffinity", "podAntiAffinity", "nodeSelector", "labelSelector", "antiAffinity", "labels",
	"annotations", "metadata",
}

// Changed lists where two specs, as JSON values, differ.
func Changed(before, after any) []Path { return differences(Path{"spec"}, before, after) }

// maxFields bounds the length of a message, and the runs of desired.Compute for a preview.
const maxFields = 16

// Coarsened cuts paths short until they are few, or all directly under spec.
func Coarsened(fields []Path) []Path {
	for depth := 3; depth >= 2 && len(fields) > maxFields; depth-- {
		var shorter []Path
		for _, field := range fields {
			shorter = append(shorter, field[:min(len(field), depth)])
		}
		fields = slices.CompactFunc(shorter, slices.Equal)
	}
	return fields
}

func differences(at Path, a, b any) []Path {
	if reflect.DeepEqual(a, b) {
		return nil
	}
	var found []Path
	last := at[len(at)-1]
	x, xIsMap := a.(map[string]any)
	y, yIsMap := b.(map[string]any)
	if (xIsMap || a == nil) && (yIsMap || b == nil) && !slices.Contains(atomicFields, last) && !isResources(at) {
		keys := slices.Concat(slices.Collect(maps.Keys(x)), slices.Collect(maps.Keys(y)))
		for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
			found = append(found, differences(append(slices.Clip(at), key), x[key], y[key])...)
		}
	}
	if before, after := listOf(a), listOf(b); last == deviceSets {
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
		return []Path{at}
	}
	return found
}

// isResources reports whether a path leads to requests and limits, which are valid only together.
func isResources(at Path) bool {
	return len(at) == 3 && at[1] == "resources" || len(at) > 2 && at[len(at)-1] == "resources"
}

func listOf(value any) []any {
	list, _ := value.([]any)
	return list
}

// Copied returns a copy of the spec onto, with this field as it is in the spec from.
func (p Path) Copied(from, onto any) any {
	return p[1:].merge(runtime.DeepCopyJSONValue(from), runtime.DeepCopyJSONValue(onto))
}

// WithSpec returns a StorageCluster with another spec. It shares the rest with the original.
func WithSpec(cluster *unstructured.Unstructured, spec any) *unstructured.Unstructured {
	object := maps.Clone(cluster.Object)
	object["spec"] = spec
	return &unstructured.Unstructured{Object: object}
}

func (p Path) merge(from, onto any) any {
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
	target[p[0]] = p[1:].merge(source[p[0]], target[p[0]])
	if target[p[0]] == nil {
		delete(target, p[0])
	}
	// What is left of a key that was not there must not be "KEY: {}", which turns defaults off.
	if len(target) == 0 && from == nil {
		return nil
	}
	return target
}
