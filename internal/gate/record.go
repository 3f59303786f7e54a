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
	"github.com/roost-operator/roost/internal/pipeline"
)

// The gate's memory is on the CephCluster, which is written before the other children.
// So a change is either on record and will be finished, or has not begun.
const (
	// AnnotationGranted holds a Record.
	AnnotationGranted = "roost-operator.io/granted"
	// AnnotationRolling has the time at which a cluster took its turn. No other starts while it is there.
	AnnotationRolling = "roost-operator.io/rolling-since"
)

const (
	// An object may have 256 KiB of annotations. The StorageCluster itself cannot exceed the second limit.
	maxPacked = 128 << 10
	maxSpec   = 4 << 20
)

// Record is what the gate last let through.
type Record struct {
	// Spec is the StorageCluster's, less what is held. Without one, every difference is taken for the operator's.
	Spec Packed `json:"spec,omitempty"`
	// CephImage and AntiAffinity are the operator's settings that have reached this cluster.
	CephImage    string             `json:"cephImage"`
	AntiAffinity ocsv1.AntiAffinity `json:"antiAffinity,omitzero"`
	// Children has the hash of each child that is just what these give. Another version of Roost may get another.
	Children map[string]string `json:"children,omitempty"`
	// Services is false on a cluster from a Roost that made no classes, drivers or object store, until a rollout has brought those.
	Services bool `json:"services,omitempty"`
	// Remove names the children whose deletion is approved.
	Remove []string `json:"remove,omitempty"`
	// Approval is the last that was carried out, or overtaken by another edit. It goes into the next plan's hash, so that it never serves again.
	Approval string `json:"approval,omitempty"`
}

// ReadRecord takes a record that it cannot read for none.
func ReadRecord(annotations map[string]string) Record {
	var r Record
	if json.Unmarshal([]byte(annotations[AnnotationGranted]), &r) != nil {
		return Record{}
	}
	return r
}

func (r Record) String() string {
	data, _ := json.Marshal(r) // nothing in it can fail to encode
	return string(data)
}

func (r Record) options() pipeline.Options {
	return pipeline.Options{CephImage: r.CephImage, AntiAffinity: r.AntiAffinity}
}

// Packed is a spec as gzipped JSON.
type Packed []byte

// packer is used again, since it takes a megabyte to set one up.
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

// specOf leaves out spec.rollout, which steers the gate and is never held by it.
func specOf(cluster *unstructured.Unstructured) map[string]any {
	spec, _ := cluster.Object["spec"].(map[string]any)
	spec = maps.Clone(spec)
	delete(spec, "rollout")
	return spec
}
