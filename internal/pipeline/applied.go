package pipeline

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"k8s.io/utils/lru"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/pkg/rook"
)

// AnnotationAppliedSpec holds the SpecHash of what Roost last applied to a resource.
const AnnotationAppliedSpec = "roost-operator.io/applied-spec"

// SpecHash is the same for specs that mean the same to Rook. It is empty for a child that does not exist.
func SpecHash(child rook.Object) string {
	if child == nil {
		return ""
	}
	key := rook.Describe(child)
	found, _ := lately.Get(key)
	known, _ := found.([]hashed)
	for _, h := range known {
		if content.Identical(h.child, child) {
			return h.hash
		}
	}
	data, _ := json.Marshal(content.Must(child)) // it is JSON already
	sum := sha256.Sum256(data)
	h := hashed{rook.Copy(child), hex.EncodeToString(sum[:12])}
	lately.Add(key, append([]hashed{h}, known[:min(len(known), versionsKept-1)]...))
	return h.hash
}

// lately has the last versions of each child that were hashed. Every pass asks about the same few, and comparing is far quicker.
var lately = lru.New(64)

// Those are the child as it was and as it is to be, each as rendered and as stored.
const versionsKept = 4

type hashed struct {
	child rook.Object
	hash  string
}

// Edited reports whether someone has changed a live resource's spec since Roost applied it.
func Edited(live rook.Object) bool {
	applied, marked := live.GetAnnotations()[AnnotationAppliedSpec]
	return marked && SpecHash(live) != applied
}
