package redact

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/roost-operator/roost/pkg/jsonfield"
)

// Like returns an edited spec with Marker wherever a redacted spec has it, and the paths of the values that this hides.
// The two can then be compared, on the assumption that the edit keeps those values.
func Like(edited, redacted any, path *field.Path) (_ any, assumed []string) {
	switch value := edited.(type) {
	case map[string]any:
		other, _ := redacted.(map[string]any)
		copied := make(map[string]any, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			var below []string
			copied[key], below = Like(value[key], other[key], path.Child(key))
			assumed = append(assumed, below...)
		}
		return copied, assumed
	case []any:
		other, _ := redacted.([]any)
		copied := make([]any, len(value))
		for i, item := range value {
			var below []string
			copied[i], below = Like(item, jsonfield.Counterpart(value, i, other), path.Index(i))
			assumed = append(assumed, below...)
		}
		return copied, assumed
	}
	if IsHidden(redacted) && !IsHidden(edited) && edited != nil && edited != "" {
		return redacted, []string{path.String()}
	}
	return edited, nil
}

// MarkChanges returns the redacted form of a later value, and says of each hidden value if it differs from the earlier.
func MarkChanges(redacted, earlier, later any) any {
	switch value := redacted.(type) {
	case map[string]any:
		was, _ := earlier.(map[string]any)
		now, _ := later.(map[string]any)
		marked := make(map[string]any, len(value))
		for key, member := range value {
			marked[key] = MarkChanges(member, was[key], now[key])
		}
		return marked
	case []any:
		was, _ := earlier.([]any)
		now, _ := later.([]any)
		marked := make([]any, len(value))
		for i, item := range value {
			marked[i] = MarkChanges(item, jsonfield.Counterpart(now, i, was), now[i])
		}
		return marked
	}
	if redacted == Marker && earlier != nil && !reflect.DeepEqual(earlier, later) {
		return changedMarker
	}
	return redacted
}
