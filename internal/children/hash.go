package children

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationAppliedSpec holds the SpecHash of what Roost last applied to a resource.
const AnnotationAppliedSpec = "roost-operator.io/applied-spec"

// SpecHash returns a hash that is the same for specs that mean the same to Rook. It is empty for a nil resource.
func SpecHash(object rook.Object) string {
	if object == nil {
		return ""
	}
	return hashOf(MustContent(object))
}

func hashOf(content map[string]any) string {
	data, _ := json.Marshal(content) // it is JSON already
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// Edited reports whether someone has changed a live resource's spec since Roost applied it.
func Edited(live rook.Object) bool { return new(Hasher).Edited(live) }

// Hasher computes SpecHash once for each distinct content. The gate and the applier compare the same resources many
// times, and encoding one costs far more than comparing two. The zero value is ready to use.
type Hasher struct{ hashed []hashedResource }

type hashedResource struct {
	object rook.Object
	hash   string
}

// SpecHash is the function SpecHash. The resource's content must not change while the Hasher is in use.
func (h *Hasher) SpecHash(object rook.Object) string {
	if object == nil {
		return ""
	}
	for _, known := range h.hashed {
		if known.object == object || rook.SameKindAndName(known.object, object) &&
			IdenticalContent(known.object, object) {
			return known.hash
		}
	}
	hash := SpecHash(object)
	h.hashed = append(h.hashed, hashedResource{object, hash})
	return hash
}

// Edited is the function Edited.
func (h *Hasher) Edited(live rook.Object) bool {
	applied, marked := live.GetAnnotations()[AnnotationAppliedSpec]
	return marked && h.SpecHash(live) != applied
}
