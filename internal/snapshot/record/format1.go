package record

import (
	"encoding/json"

	ocsv1 "github.com/roost-operator/roost/api/v1"
)

// AnnotationFormat1 is the annotation of a CephCluster that has a record of format 1. The operator removes it once it
// has written the ConfigMap, so the annotation is the newer of the two wherever both exist.
const AnnotationFormat1 = "roost-operator.io/granted"

// FromFormat1 reads the value of AnnotationFormat1.
func FromFormat1(annotation string) Stored {
	var old struct {
		// Spec is gzipped JSON.
		Spec         []byte             `json:"spec"`
		CephImage    string             `json:"cephImage"`
		AntiAffinity ocsv1.AntiAffinity `json:"antiAffinity"`
		Hashes       map[string]string  `json:"children"`
		Remove       []string           `json:"remove"`
		Approval     string             `json:"approval"`
	}
	var spec map[string]any
	if json.Unmarshal([]byte(annotation), &old) != nil || old.CephImage == "" ||
		old.Spec != nil && unpack(old.Spec, &spec) != nil {
		return Stored{Problem: "it is damaged"}
	}
	return Stored{Record: Record{
		Spec: spec, CephImage: old.CephImage, AntiAffinity: old.AntiAffinity, Hashes: old.Hashes, Remove: old.Remove,
		Approval: old.Approval,
	}}
}
