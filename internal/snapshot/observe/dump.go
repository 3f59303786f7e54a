package observe

import (
	"cmp"
	"maps"

	"k8s.io/apimachinery/pkg/runtime/schema"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/external"
	"github.com/roost-operator/roost/internal/snapshot/manifest"
)

// DumpKind is that of the first object of a dump. It says what the dump is sure to have all of.
var DumpKind = schema.GroupVersionKind{Group: "roost-operator.io", Version: "v1", Kind: "Dump"}

// DumpHeader is that object.
type DumpHeader struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace,omitempty"`
	} `json:"metadata"`

	// Live says that it was read from a cluster, so that no node or StorageClass is left out.
	Live         bool                  `json:"live"`
	AllPods      bool                  `json:"allPods"`
	AllVolumes   bool                  `json:"allVolumes"`
	MissingKinds []string              `json:"missingKinds,omitempty"`
	APIs         map[children.API]bool `json:"apis,omitempty"`
	// Connections are without their keys.
	Connections map[string]external.Details `json:"connections,omitempty"`
	// KMS has the connection details, without those that may be secrets.
	KMS        map[string]map[string]string  `json:"kms,omitempty"`
	Platform   ocsv1.PlatformStatus          `json:"platform,omitzero"`
	Namespaces map[string]snapshot.Namespace `json:"namespaces,omitempty"`
	// Secrets says only whether each exists.
	Secrets   map[string]bool        `json:"secrets,omitempty"`
	CRDs      snapshot.CRDs          `json:"crds,omitzero"`
	Workloads *snapshot.CSIWorkloads `json:"csi,omitempty"`
}

func (r *fileReader) readDump(document manifest.Document) error {
	var header DumpHeader
	err := r.decode(document, &header)
	r.dumped = header.Live
	r.snapshot.AllPods = header.AllPods
	r.snapshot.AllVolumes = header.AllVolumes
	r.snapshot.MissingKinds = header.MissingKinds
	r.snapshot.CRDs, r.snapshot.Workloads = header.CRDs, header.Workloads
	maps.Copy(r.snapshot.Namespaces, header.Namespaces)
	maps.Copy(r.snapshot.Secrets, header.Secrets)
	r.snapshot.APIs = header.APIs
	r.snapshot.Platform = cmp.Or(r.snapshot.Platform, header.Platform)
	maps.Copy(r.snapshot.Connections, header.Connections)
	maps.Copy(r.snapshot.KMS, header.KMS)
	return err
}

// Dumped splits documents into those of the files that are dumps, and the others.
func Dumped(documents []manifest.Document) (dumped, others []manifest.Document) {
	isDump := map[int]bool{}
	for _, d := range documents {
		isDump[d.Input] = isDump[d.Input] || d.GroupVersionKind() == DumpKind
	}
	for _, d := range documents {
		if isDump[d.Input] {
			dumped = append(dumped, d)
		} else {
			others = append(others, d)
		}
	}
	return dumped, others
}
