package teardown

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/snapshot/inventory"
)

// Write is a change of one object, and then perhaps its deletion. Either fails if the object has a resource version,
// and is no longer at it.
type Write struct {
	Object inventory.Object
	// Metadata and Spec are merge patches.
	Metadata, Spec map[string]any
	// Delete is empty if the object stays.
	Delete metav1.DeletionPropagation
}
