package gate

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
)

// The gate's record is stored on the CephCluster, which is written before the other resources. So a change is either
// recorded and will be finished, or has not begun.
const (
	// AnnotationAccepted holds a Record.
	AnnotationAccepted = "roost-operator.io/granted"
	// AnnotationRolling is the rollout lock. Its value is when the cluster took it. No other cluster starts a rollout
	// while it is set.
	AnnotationRolling = "roost-operator.io/rolling-since"
)

const (
	// An object may have 256 KiB of annotations. The StorageCluster itself cannot exceed the second limit.
	maxPacked = 128 << 10
	maxSpec   = 4 << 20
)

// Record is the accepted state: what the gate last let through.
type Record struct {
	// Spec is the StorageCluster's spec without the held changes. If it is missing, every difference counts as a change
	// that comes from the operator.
	Spec Packed `json:"spec,omitempty"`
	// CephImage and AntiAffinity are the operator's settings that have reached this cluster.
	CephImage    string             `json:"cephImage"`
	AntiAffinity ocsv1.AntiAffinity `json:"antiAffinity,omitzero"`
	// Hashes has the hash of each resource that is exactly what the spec and the settings render. Another version of
	// Roost may render another.
	Hashes map[string]string `json:"children,omitempty"`
	// Remove names the resources whose deletion is approved.
	Remove []string `json:"remove,omitempty"`
	// Approval is the last approval that was used or has expired. It is part of the next plan's hash, so it is never
	// valid again.
	Approval string `json:"approval,omitempty"`
}

// ReadRecord returns an empty record if the annotation is missing or unreadable.
func ReadRecord(annotations map[string]string) Record {
	var r Record
	if json.Unmarshal([]byte(annotations[AnnotationAccepted]), &r) != nil {
		return Record{}
	}
	return r
}

func (r Record) String() string {
	data, _ := json.Marshal(r) // nothing in it can fail to encode
	return string(data)
}

func (r Record) options() desired.Options {
	return desired.Options{CephImage: r.CephImage, AntiAffinity: r.AntiAffinity}
}

// Packed is a spec as gzipped JSON.
type Packed []byte

// packer is reused, because a gzip writer allocates a megabyte.
var packer = struct {
	sync.Mutex
	*gzip.Writer
}{Writer: gzip.NewWriter(nil)}

// Pack returns nil for a spec that does not fit an annotation.
func Pack(spec any) Packed {
	var buffer bytes.Buffer
	packer.Lock()
	defer packer.Unlock()
	packer.Reset(&buffer)
	if errors.Join(json.NewEncoder(packer.Writer).Encode(spec), packer.Close()) != nil || buffer.Len() > maxPacked {
		return nil
	}
	return buffer.Bytes()
}

// Unpack returns nil if there is no spec to be had.
func (p Packed) Unpack() map[string]any {
	reader, err := gzip.NewReader(bytes.NewReader(p))
	if err != nil {
		return nil
	}
	var spec map[string]any
	if data, err := io.ReadAll(io.LimitReader(reader, maxSpec)); err != nil || utiljson.Unmarshal(data, &spec) != nil {
		return nil
	}
	return spec
}

// specOf returns a spec without spec.rollout, which controls the gate and is never held.
func specOf(cluster *unstructured.Unstructured) map[string]any {
	spec, _ := cluster.Object["spec"].(map[string]any)
	spec = maps.Clone(spec)
	delete(spec, "rollout")
	return spec
}
