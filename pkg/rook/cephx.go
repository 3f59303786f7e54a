package rook

import (
	"maps"
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/jsonfield"
)

// KeyStatus is what Rook reports of one group of cephx keys.
type KeyStatus struct {
	KeyGeneration uint32 `json:"keyGeneration,omitempty"`
	// KeyCephVersion is the Ceph that made the keys. It is empty for keys that are older than this status.
	KeyCephVersion string        `json:"keyCephVersion,omitempty"`
	KeyType        ocsv1.KeyType `json:"keyType,omitempty"`
	PriorKeyCount  uint8         `json:"priorKeyCount,omitempty"`
}

// Pending reports whether Rook has yet to make the keys of a new cluster.
func (s KeyStatus) Pending() bool { return s.KeyCephVersion == cephv1.UninitializedCephxKeyCephVersion }

// CephxStatus is the part of a CephCluster's status.cephx that Roost reads.
type CephxStatus struct {
	Mon KeyStatus `json:"mon"`
	Mgr KeyStatus `json:"mgr"`
	OSD KeyStatus `json:"osd"`
	CSI KeyStatus `json:"csi"`
}

// Cephx returns the cephx settings of the CephCluster, and what Rook reports of its keys. Both are zero if there is no
// CephCluster.
func (r Resources) Cephx() (spec ocsv1.CephxSpec, status CephxStatus) {
	if cluster := r.Cluster(); cluster != nil {
		unknown := UnknownFields(r.ClusterDocument())
		convertPart(&cluster.Spec.Security.CephX, &spec, unknown, cephxPath...)
		convertPart(&cluster.Status.Cephx, &status, unknown, "status", "cephx")
	}
	return spec, status
}

var cephxPath = []string{"spec", "security", "cephx"}

// convertPart decodes one part of a document, given as its Go type and its path, into a type that has more of its
// fields.
func convertPart[From, To any](from *From, to *To, unknown map[string]any, path ...string) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(from)
	utilruntime.Must(err) // it has only text and numbers
	rest, _, _ := unstructured.NestedFieldNoCopy(unknown, path...)
	jsonfield.Restore(fields, rest, reflect.TypeFor[From]())
	// Only a file written by hand can have a value of another type, and that counts as unset.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, to)
}

// WithCephx returns the resources with a copy of the CephCluster that has these cephx settings.
// Settings that neither Rook's Go type nor Roost's has stay as they are.
func (r Resources) WithCephx(cephx ocsv1.CephxSpec) Resources {
	was := r.ClusterDocument()
	cluster := Copy(r.Cluster())
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&cephx)
	utilruntime.Must(err) // it has only text and numbers
	cluster.Spec.Security.CephX = cephv1.ClusterCephxConfig{}
	utilruntime.Must(runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &cluster.Spec.Security.CephX))

	unknown := map[string]any{}
	maps.Copy(unknown, runtime.DeepCopyJSON(UnknownFields(was)))
	maps.DeleteFunc(unknown, func(_ string, value any) bool { return value == nil })
	before, _, _ := unstructured.NestedFieldNoCopy(unknown, cephxPath...)
	ours := reflect.TypeFor[ocsv1.CephxSpec]()
	jsonfield.Restore(fields, jsonfield.Unknown(before, ours), ours)
	after := jsonfield.Unknown(fields, reflect.TypeFor[cephv1.ClusterCephxConfig]())
	// The Go type has each parent as an object.
	utilruntime.Must(unstructured.SetNestedField(unknown, after, cephxPath...))

	changed := slices.Clone(r)
	changed[slices.Index(r, was)] = WithUnknownFields(cluster, unknown)
	return changed
}
