package record

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	kjson "sigs.k8s.io/json"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/text"
)

// ConfigMapName is the name of the ConfigMap with a namespace's record. Nothing owns it, so it outlives the
// StorageCluster and the managed resources.
const ConfigMapName = "roost-accepted-state"

const (
	keyFormat, format = "format", "2"
	// keyHoldsData repeats a field of the state, so that the records of all namespaces need not be decoded for it.
	keyHoldsData = "holdsData"
	keyState     = "state.json.gz"
	// maxBytes is far above what a StorageCluster and its resources can have in etcd.
	maxBytes = 32 << 20
)

// FromConfigMap reads a record.
func FromConfigMap(config *corev1.ConfigMap) Stored {
	stored := Stored{ResourceVersion: config.ResourceVersion}
	if written := config.Data[keyFormat]; written != format {
		stored.Problem = fmt.Sprintf("it has the format %q, and this version of Roost reads %s",
			text.Truncate(written, 16), format)
	} else if unpack(config.BinaryData[keyState], &stored.Record) != nil || stored.CephImage == "" {
		stored.Record, stored.Problem = Record{}, "its key "+keyState+" is missing or damaged"
	}
	return stored
}

// MayHoldData reports whether a record says that its Ceph holds data, or is too damaged to deny it.
func MayHoldData(config *corev1.ConfigMap) bool { return config.Data[keyHoldsData] != "false" }

// ConfigMap returns a namespace's ConfigMap with this record.
func (r Record) ConfigMap(namespace string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: ConfigMapName,
			Labels: map[string]string{children.LabelManagedBy: children.ManagedBy},
		},
		Data:       map[string]string{keyFormat: format, keyHoldsData: strconv.FormatBool(r.HoldsData)},
		BinaryData: map[string][]byte{keyState: pack(r)},
	}
}

// packer is reused, because a gzip writer allocates a megabyte.
var packer = struct {
	sync.Mutex
	*gzip.Writer
}{Writer: gzip.NewWriter(nil)}

func pack(r Record) []byte {
	var buffer bytes.Buffer
	packer.Lock()
	defer packer.Unlock()
	packer.Reset(&buffer)
	// A record has only JSON values, and a buffer takes every write.
	utilruntime.Must(errors.Join(json.NewEncoder(packer.Writer).Encode(r), packer.Close()))
	return buffer.Bytes()
}

func unpack(packed []byte, into any) error {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxBytes))
	if err != nil {
		return err
	}
	return kjson.UnmarshalCaseSensitivePreserveInts(data, into)
}
