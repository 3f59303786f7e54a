// Package plan holds the live Rook resources against the desired ones: what changes, and what restarts.
package plan

import (
	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// Action is what is done to a resource.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	// Delete is only ever that of a service which has been turned off, after an approval.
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
func Changes(live, desired rook.Children) ([]Change, error) {
	var changes []Change
	for _, child := range desired {
		after, err := specOf(child)
		if err != nil {
			return nil, err
		}
		action, before := Create, ""
		if existing := live.Find(child); existing != nil {
			action = Update
			if before, err = specOf(existing); err != nil {
				return nil, err
			}
		}
		if before != after {
			changes = append(changes, Change{action, rook.Kind(child), child.GetName(), udiff.Unified("live", "desired", before, after)})
		}
	}
	return changes, nil
}

func specOf(child rook.Object) (string, error) {
	manifest, err := render.Manifest(child)
	if err != nil {
		return "", err
	}
	data, err := yaml.Marshal(map[string]any{"spec": manifest.Object["spec"]})
	return string(data), err
}
