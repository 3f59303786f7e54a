package children

import (
	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/rook"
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
	// Diff is that of the spec as YAML, in unified format.
	Diff string `json:"diff"`
}

// Changes returns the desired resources whose spec means something else to Rook than the live one.
func Changes(live, desired rook.Resources) ([]Change, error) {
	var changes []Change
	for _, object := range desired {
		after, err := contentAsYAML(object)
		if err != nil {
			return nil, err
		}
		action, before := Create, ""
		if existing := live.Find(object); existing != nil {
			action = Update
			if NeedsReplacing(existing, object) {
				action = Replace
			}
			if before, err = contentAsYAML(existing); err != nil {
				return nil, err
			}
		}
		if before != after {
			changes = append(changes, Change{
				action, rook.Kind(object), object.GetName(), udiff.Unified("live", "desired", before, after),
			})
		}
	}
	return changes, nil
}

func contentAsYAML(object rook.Object) (string, error) {
	spec, err := Content(object)
	if err != nil {
		return "", err
	}
	// A class has no spec.
	if object.GetNamespace() != "" {
		spec = map[string]any{"spec": spec}
	}
	data, err := yaml.Marshal(spec)
	return string(data), err
}
