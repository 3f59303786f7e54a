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
	data, _ := json.Marshal(MustContent(object)) // it is JSON already
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// Edited reports whether someone has changed a live resource's spec since Roost applied it.
func Edited(live rook.Object) bool {
	applied, marked := live.GetAnnotations()[AnnotationAppliedSpec]
	return marked && SpecHash(live) != applied
}
