package pipeline

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationAppliedSpec holds the SpecHash of what Roost last applied to a resource.
const AnnotationAppliedSpec = "roost-operator.io/applied-spec"

// SpecHash is the same for specs that mean the same to Rook.
func SpecHash(child rook.Object) (string, error) {
	spec, err := content.Of(child)
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(spec)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12]), err
}

// Edited reports whether someone has changed a live resource's spec since Roost applied it.
func Edited(live rook.Object) bool {
	applied, marked := live.GetAnnotations()[AnnotationAppliedSpec]
	hash, err := SpecHash(live)
	return marked && (err != nil || hash != applied)
}
