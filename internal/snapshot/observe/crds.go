package observe

import (
	"context"
	"fmt"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
)

var crdKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}

const (
	cephClusterCRD = "cephclusters.ceph.rook.io"
	driverCRD      = "drivers.csi.ceph.io"
)

// CRDReader reads the CRDs of Rook and ceph-csi-operator. It fetches a CRD, which is large, only when its metadata
// shows a change.
type CRDReader struct {
	Reader client.Reader

	lock     sync.Mutex
	versions map[string]string
	last     snapshot.CRDs
}

// Read returns what the CRDs say now. With an error, it returns what they said last.
func (r *CRDReader) Read(ctx context.Context) (snapshot.CRDs, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for _, name := range []string{cephClusterCRD, driverCRD} {
		metadata := &metav1.PartialObjectMetadata{}
		metadata.SetGroupVersionKind(crdKind)
		if err := r.Reader.Get(ctx, client.ObjectKey{Name: name}, metadata); client.IgnoreNotFound(err) != nil {
			return r.last, fmt.Errorf("reading the CRD %s: %w", name, err)
		}
		if metadata.ResourceVersion == r.versions[name] {
			continue
		}
		crd := &unstructured.Unstructured{}
		crd.SetGroupVersionKind(crdKind)
		if err := r.Reader.Get(ctx, client.ObjectKey{Name: name}, crd); client.IgnoreNotFound(err) != nil {
			return r.last, fmt.Errorf("reading the CRD %s: %w", name, err)
		}
		readCRD(name, crd, &r.last)
		r.versions = labels.Merge(r.versions, labels.Set{name: crd.GetResourceVersion()})
	}
	return r.last, nil
}

// readCRD notes what one of the two CRDs says. An empty one says nothing.
func readCRD(name string, crd *unstructured.Unstructured, into *snapshot.CRDs) {
	if name == driverCRD {
		into.CSIFromHelm = children.FromHelm(crd)
		return
	}
	field, _, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "versions")
	versions, _ := field.([]any)
	into.RookOutdated = len(versions) > 0 && !slices.ContainsFunc(versions, func(version any) bool {
		object, _ := version.(map[string]any)
		return keeps(object["schema"], "spec", "security", "cephx", "csi", "keyType")
	})
}

// keeps reports whether the API server keeps a field under a CRD version's schema.
func keeps(validation any, path ...string) bool {
	object, _ := validation.(map[string]any)
	schema, _ := object["openAPIV3Schema"].(map[string]any)
	for _, name := range path {
		properties, _ := schema["properties"].(map[string]any)
		member, has := properties[name].(map[string]any)
		if !has {
			return schema["x-kubernetes-preserve-unknown-fields"] == true
		}
		schema = member
	}
	return true
}
