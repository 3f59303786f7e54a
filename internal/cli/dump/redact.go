package dump

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/external"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/internal/spec/fields"
	"github.com/roost-operator/roost/pkg/redact"
	"github.com/roost-operator/roost/pkg/rook"
)

var specType = reflect.TypeFor[ocsv1.StorageClusterSpec]()

// unverifiable stands in place of a hash that matches nothing in the dump. The hash itself could be used to guess a
// hidden value.
const unverifiable = "other"

// redactResource returns a resource without the values that may be secrets. If it is as Roost applied it, it gets the
// hash that says so of the redacted content.
func redactResource(object rook.Object) rook.Object {
	redacted := children.WithContent(object, children.RedactedContent(object))
	annotations := maps.Clone(object.GetAnnotations())
	if _, applied := annotations[children.AnnotationAppliedSpec]; applied {
		annotations[children.AnnotationAppliedSpec] = unverifiable
		if !children.Edited(object) {
			annotations[children.AnnotationAppliedSpec] = children.RedactedHash(object)
		}
	}
	redacted.SetAnnotations(annotations)
	redacted.SetCreationTimestamp(object.GetCreationTimestamp())
	return redacted
}

// redactCluster marks each hidden value that differs from the accepted one, so that an edit of it is still held.
func redactCluster(cluster *unstructured.Unstructured, accepted record.Record) *unstructured.Unstructured {
	redacted := cluster.DeepCopy()
	if written, has := cluster.Object["spec"]; has {
		redacted.Object["spec"] = redact.MarkChanges(redact.Value(written, specType), accepted.Spec, written)
	}
	return redacted
}

// recordsOf returns the record of each namespace, in whichever format it is stored.
func recordsOf(s snapshot.Snapshot) map[string]record.Stored {
	records := map[string]record.Stored{}
	maps.Copy(records, s.Records)
	for _, ceph := range rook.Of[*cephv1.CephCluster](s.Rook) {
		if annotation, has := ceph.Annotations[record.AnnotationFormat1]; has && children.Managed(ceph) {
			records[ceph.Namespace] = record.FromFormat1(annotation)
		}
	}
	return records
}

// redactRecord returns the ConfigMap of a record whose hashes are those of the redacted resources. An unreadable record
// stays unreadable.
func redactRecord(s snapshot.Snapshot, namespace string, stored record.Stored) *corev1.ConfigMap {
	r := stored.Record
	unreadable := r.ConfigMap(namespace)
	unreadable.BinaryData = nil
	if stored.Problem != "" {
		return unreadable
	}
	rendered := renderedFrom(s, namespace, r)
	r.Hashes, r.Resources = map[string]string{}, nil
	for name := range stored.Hashes {
		r.Hashes[name] = unverifiable
	}
	for _, object := range rendered {
		if name := rook.Describe(object); stored.Hashes[name] == children.SpecHash(object) {
			r.Hashes[name] = children.RedactedHash(object)
		}
	}
	for _, resource := range stored.Resources {
		object, err := resource.Object(namespace)
		if err != nil {
			return unreadable
		}
		entry := record.Record{}.ResourceOf(redactResource(object), children.RedactedHash(object))
		entry.Annotations = resource.Annotations
		r.Resources = append(r.Resources, entry)
	}
	if r.Spec != nil {
		r.Spec = redact.Object(r.Spec, specType)
	}
	r.CephImage = redact.Image(r.CephImage)
	return r.ConfigMap(namespace)
}

// renderedFrom returns what this version of Roost renders from a record.
func renderedFrom(s snapshot.Snapshot, namespace string, r record.Record) rook.Resources {
	cluster := observe.NewStorageCluster()
	cluster.SetNamespace(namespace)
	cluster.SetName("any") // the resources keep their recorded names
	for _, stored := range s.Clusters {
		if stored.GetNamespace() == namespace {
			cluster = stored
		}
	}
	state := desired.Compute(s, fields.WithSpec(cluster, r.Spec),
		desired.Options{CephImage: r.CephImage, AntiAffinity: r.AntiAffinity})
	return cmp.Or(state.Draft, &state).Rendered
}

// redactKMS marks each hidden detail that differs from the CephCluster's.
func redactKMS(s snapshot.Snapshot) map[string]map[string]string {
	all := map[string]map[string]string{}
	for namespace, details := range s.KMS {
		all[namespace] = redact.ConnectionDetails(details)
		ceph := cmp.Or(snapshot.InNamespace(s.Rook, namespace).Cluster(), &cephv1.CephCluster{})
		for key, was := range ceph.Spec.Security.KeyManagementService.ConnectionDetails {
			if now, has := details[key]; has {
				all[namespace][key] = fmt.Sprint(redact.MarkChanges(all[namespace][key], was, now))
			}
		}
	}
	return all
}

func redactConnections(connections map[string]external.Details) map[string]external.Details {
	redacted := maps.Clone(connections)
	for namespace, details := range connections {
		details.Block, details.Files = redact.Parameters(details.Block), redact.Parameters(details.Files)
		redacted[namespace] = details
	}
	return redacted
}

// withoutAddresses returns a trimmed node that shows only which IP families it has.
func withoutAddresses(node *corev1.Node) *corev1.Node {
	trimmed := observe.TrimNode(node)
	for i, listed := range trimmed.Status.Addresses {
		trimmed.Status.Addresses[i].Address = "0.0.0.0"
		if strings.Contains(listed.Address, ":") {
			trimmed.Status.Addresses[i].Address = "::"
		}
	}
	return trimmed
}
