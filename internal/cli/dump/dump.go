// Package dump turns a snapshot into one file that gives the same outcomes and holds no secret.
package dump

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/csi"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/jsonfield"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/storageclass"
)

// Objects returns those from which observe.Documents makes a snapshot that gives the same outcomes.
func Objects(s snapshot.Snapshot) ([]*unstructured.Unstructured, error) {
	header := observe.DumpHeader{
		Live:         !s.Offline,
		AllPods:      s.AllPods,
		AllVolumes:   s.AllVolumes,
		MissingKinds: s.MissingKinds,
		APIs:         s.APIs,
		Connections:  s.Connections,
	}
	header.Metadata.Name = "cluster"
	header.Platform = s.Platform
	header.Namespaces = s.Namespaces
	header.Secrets, header.CRDs, header.Workloads = s.Secrets, s.CRDs, s.Workloads
	var d dumper
	d.add(observe.DumpKind, &header)
	for _, cluster := range s.Clusters {
		d.add(ocsv1.StorageClusterKind, cluster.DeepCopy(), "images", "defaultAntiAffinity", "observedGeneration",
			"held")
	}
	namespaces := map[string]bool{}
	for _, object := range s.Rook {
		namespaces[object.GetNamespace()] = true
		d.addTyped(object)
	}
	for _, object := range s.Others {
		d.add(observe.KindOf(object), trimResource(object))
	}
	for i := range s.Nodes.Items {
		d.addTyped(observe.TrimNode(&s.Nodes.Items[i]))
	}
	for i := range s.StorageClasses {
		d.addTyped(trimStorageClass(&s.StorageClasses[i]))
	}
	for _, volume := range dumpedVolumes(s, namespaces) {
		d.addTyped(volume)
	}
	for i := range s.Daemons {
		d.add(observe.KindOf(&s.Daemons[i]), observe.TrimDeployment(&s.Daemons[i]))
	}
	for i := range s.Pods {
		d.addTyped(observe.TrimPod(&s.Pods[i]))
	}
	slices.SortStableFunc(d.objects[1:], func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetKind(), b.GetKind()), cmp.Compare(a.GetNamespace(), b.GetNamespace()),
			cmp.Compare(a.GetName(), b.GetName()))
	})
	return d.objects, d.err
}

// dumpedVolumes returns the PersistentVolumes to dump. Those of applications would reveal their names, so one anonymous
// volume represents all of them for each StorageClass.
func dumpedVolumes(s snapshot.Snapshot, namespaces map[string]bool) (volumes []*corev1.PersistentVolume) {
	inUse := map[string]bool{}
	for i := range s.Volumes {
		switch volume := observe.TrimVolume(&s.Volumes[i]); {
		case volume.Spec.ClaimRef == nil || namespaces[volume.Spec.ClaimRef.Namespace] || !s.AllVolumes:
			volumes = append(volumes, volume)
		case volume.Spec.CSI != nil:
			if name := "in-use." + volume.Spec.StorageClassName + "." + volume.Spec.CSI.Driver; !inUse[name] {
				inUse[name] = true
				volumes = append(volumes,
					&corev1.PersistentVolume{
						ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PersistentVolumeSpec{
							StorageClassName: volume.Spec.StorageClassName,
							ClaimRef:         &corev1.ObjectReference{Namespace: redacted, Name: redacted},
							PersistentVolumeSource: corev1.PersistentVolumeSource{
								CSI: &corev1.CSIPersistentVolumeSource{Driver: volume.Spec.CSI.Driver},
							},
						},
					})
			}
		}
	}
	return volumes
}

var annotationsRead = slices.Concat(spec.AnnotationKeys, storageclass.DefaultAnnotations,
	[]string{
		children.AnnotationLayout, children.AnnotationAppliedSpec, desired.AnnotationTakenOver, gate.AnnotationAccepted,
		gate.AnnotationRolling,
		children.AnnotationMadeAs, children.AnnotationFSID, children.AnnotationDefaultBy, csi.AnnotationOwner,
	})

type dumper struct {
	objects []*unstructured.Unstructured
	err     error
}

// addTyped keeps as much of the status as will be read.
func (d *dumper) addTyped(object rook.Object) {
	kind := observe.KindOf(object)
	d.add(kind, object, observe.StatusRead(kind)...)
}

func fieldsOf(object any) (map[string]any, error) {
	if resource, isResource := object.(rook.Object); isResource {
		return rook.ToUnstructured(resource)
	}
	return runtime.DefaultUnstructuredConverter.ToUnstructured(object)
}

func (d *dumper) add(kind schema.GroupVersionKind, object any, status ...string) {
	whole, err := fieldsOf(object)
	if err != nil {
		d.err = errors.Join(d.err, fmt.Errorf("encoding a %s: %w", kind.Kind, err))
		return
	}
	// Other annotations may hold a whole earlier copy of the object.
	metadata, _ := jsonfield.Only(whole["metadata"], "name", "generateName", "namespace", "labels", "annotations",
		"generation", "creationTimestamp", "deletionTimestamp").(map[string]any)
	all, _ := metadata["annotations"].(map[string]any)
	annotations, _ := jsonfield.Only(all,
		append(slices.Clip(annotationsRead), fmt.Sprint(all[children.AnnotationDefaultBy]))...).(map[string]any)
	metadata["annotations"] = nil
	if annotations != nil {
		metadata["annotations"] = annotations
	}
	if stored, has := annotations[gate.AnnotationAccepted].(string); has {
		record := gate.ReadRecord(map[string]string{gate.AnnotationAccepted: stored})
		record.Spec = gate.Pack(redact(record.Spec.Unpack(), false))
		record.CephImage = fmt.Sprint(redact(record.CephImage, false))
		annotations[gate.AnnotationAccepted] = record.String()
	}
	// A trimmed node has an empty string for each field of nodeInfo that was left out.
	if stored, _ := whole["status"].(map[string]any); stored["nodeInfo"] != nil {
		stored["nodeInfo"] = jsonfield.WithoutZeros(stored["nodeInfo"])
		if stored["nodeInfo"] == nil {
			delete(stored, "nodeInfo")
		}
	}
	whole["metadata"], whole["status"] = metadata, jsonfield.Only(whole["status"], status...)
	for _, members := range []map[string]any{metadata, whole} {
		maps.DeleteFunc(members, func(_ string, value any) bool { return value == nil })
	}
	// The other kinds are cut down to fields that cannot hold a secret.
	if written, has := whole["spec"]; has &&
		(kind == ocsv1.StorageClusterKind || kind.Group == cephv1.CustomResourceGroup) {
		whole["spec"] = redact(written, false)
	}
	dumped := &unstructured.Unstructured{Object: whole}
	dumped.SetGroupVersionKind(kind)
	d.objects = append(d.objects, dumped)
}
