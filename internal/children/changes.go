package children

import (
	"errors"

	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/redact"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// Action is what is done to a resource.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	// Replace deletes a resource and makes it again, as it takes to change the parameters of a StorageClass.
	Replace Action = "replace"
	// Delete is that of a service which has been turned off, or of a class or Route that nothing uses.
	Delete Action = "delete"
)

// Change is a resource that Roost would write.
type Change struct {
	Action Action `json:"action"`
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	// Diff is that of the spec as YAML, in unified format, without the values that may be secrets.
	Diff string `json:"diff"`
}

// Changes returns the desired resources whose spec means something else to Rook than the live one.
func Changes(live, desired rook.Resources) ([]Change, error) {
	var changes []Change
	for _, object := range desired {
		existing := live.Find(object)
		if SpecHash(existing) == SpecHash(object) {
			continue
		}
		change := Change{Action: Create, Kind: rook.Kind(object), Name: object.GetName()}
		var before, after any = nil, RedactedContent(object)
		if existing != nil {
			change.Action = Update
			before = RedactedContent(existing)
			after = redact.MarkChanges(after, MustContent(existing), MustContent(object))
		}
		if existing != nil && NeedsReplacing(existing, object) {
			change.Action = Replace
		}
		was, unreadable := contentAsYAML(object, before)
		now, err := contentAsYAML(object, after)
		if err = errors.Join(unreadable, err); err != nil {
			return nil, err
		}
		change.Diff = udiff.Unified("live", "desired", was, now)
		changes = append(changes, change)
	}
	return changes, nil
}

func contentAsYAML(object rook.Object, content any) (string, error) {
	if content == nil {
		return "", nil
	}
	// A class has no spec.
	if object.GetNamespace() != "" {
		content = map[string]any{"spec": content}
	}
	data, err := yaml.Marshal(text.WithExactSizes(content))
	return string(data), err
}
