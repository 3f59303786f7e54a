package observe

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/internal/teardown"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// dumpKind is that of the first object of a dump. It says what the dump is sure to have all of.
var dumpKind = schema.GroupVersionKind{Group: "roost-operator.io", Version: "v1", Kind: "Dump"}

type dumpHeader struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace,omitempty"`
	} `json:"metadata"`

	// Live says that it was read from a cluster, so that no node or storage class is left out.
	Live         bool                  `json:"live"`
	AllPods      bool                  `json:"allPods"`
	AllVolumes   bool                  `json:"allVolumes"`
	MissingKinds []string              `json:"missingKinds,omitempty"`
	APIs         map[pipeline.API]bool `json:"apis,omitempty"`
	// Connections are without their keys.
	Connections map[string]external.Details   `json:"connections,omitempty"`
	Platform    ocsv1.PlatformStatus          `json:"platform,omitzero"`
	Namespaces  map[string]pipeline.Namespace `json:"namespaces,omitempty"`
}

func (g *gatherer) readDump(document manifest.Document) error {
	var header dumpHeader
	err := g.decode(document, &header)
	g.dumped, g.snapshot.AllPods, g.snapshot.AllVolumes, g.snapshot.MissingKinds = header.Live, header.AllPods, header.AllVolumes, header.MissingKinds
	g.snapshot.APIs, g.snapshot.Namespaces, g.snapshot.Platform = header.APIs, header.Namespaces, cmp.Or(g.snapshot.Platform, header.Platform)
	maps.Copy(g.snapshot.Connections, header.Connections)
	return err
}

// Dumped splits documents into those of the files that Dump wrote, and the others.
func Dumped(documents []manifest.Document) (dumped, others []manifest.Document) {
	isDump := map[int]bool{}
	for _, d := range documents {
		isDump[d.Input] = isDump[d.Input] || d.GroupVersionKind() == dumpKind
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

// Dump returns the objects from which Documents makes a snapshot that gives the same outcomes.
func Dump(s pipeline.Snapshot) ([]*unstructured.Unstructured, error) {
	header := dumpHeader{Live: !s.Offline, AllPods: s.AllPods, AllVolumes: s.AllVolumes, MissingKinds: s.MissingKinds, APIs: s.APIs, Connections: s.Connections}
	header.Metadata.Name, header.Platform, header.Namespaces = "cluster", s.Platform, s.Namespaces
	var d dumper
	d.add(dumpKind, &header)
	for _, cluster := range s.Clusters {
		d.add(ocsv1.StorageClusterKind, cluster.DeepCopy(), "images", "defaultAntiAffinity", "observedGeneration", "held")
	}
	namespaces := map[string]bool{}
	for _, object := range s.Rook {
		namespaces[object.GetNamespace()] = true
		d.add(kindOf(object), object, statusRead...)
	}
	for _, object := range s.Others {
		d.add(kindOf(object), slimOther(object))
	}
	for i := range s.Nodes {
		d.add(nodeKind, SlimNode(&s.Nodes[i]), statusRead...)
	}
	for i := range s.Classes {
		d.add(classKind, slimClass(&s.Classes[i]))
	}
	for _, volume := range dumpedVolumes(s, namespaces) {
		d.add(volumeKind, volume, statusRead...)
	}
	for i := range s.Daemons {
		d.add(deploymentKind, SlimDeployment(&s.Daemons[i]))
	}
	for i := range s.Pods {
		d.add(podKind, SlimPod(&s.Pods[i]), podStatusRead...)
	}
	slices.SortStableFunc(d.objects[1:], func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetKind(), b.GetKind()), cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return d.objects, d.err
}

// dumpedVolumes would only name applications by theirs, so one nameless volume stands for all that they have of each of Ceph's classes.
func dumpedVolumes(s pipeline.Snapshot, namespaces map[string]bool) (volumes []*corev1.PersistentVolume) {
	inUse := map[string]bool{}
	for i := range s.Volumes {
		switch volume := SlimVolume(&s.Volumes[i]); {
		case volume.Spec.ClaimRef == nil || namespaces[volume.Spec.ClaimRef.Namespace] || !s.AllVolumes:
			volumes = append(volumes, volume)
		case volume.Spec.CSI != nil:
			if name := "in-use." + volume.Spec.StorageClassName + "." + volume.Spec.CSI.Driver; !inUse[name] {
				inUse[name], volumes = true, append(volumes, &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.PersistentVolumeSpec{
					StorageClassName: volume.Spec.StorageClassName, ClaimRef: &corev1.ObjectReference{Namespace: redacted, Name: redacted},
					PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: volume.Spec.CSI.Driver}},
				}})
			}
		}
	}
	return volumes
}

var annotationsRead = slices.Concat(spec.AnnotationKeys, storageclass.DefaultAnnotations,
	[]string{render.AnnotationLayout, pipeline.AnnotationAppliedSpec, pipeline.AnnotationTakenOver, gate.AnnotationGranted, gate.AnnotationRolling,
		pipeline.AnnotationMadeAs, render.AnnotationFSID, render.AnnotationDefaultBy, csi.AnnotationOwner})

type dumper struct {
	objects []*unstructured.Unstructured
	err     error
}

func (d *dumper) add(kind schema.GroupVersionKind, object any, status ...string) {
	whole, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		d.err = errors.Join(d.err, fmt.Errorf("encoding a %s: %w", kind.Kind, err))
		return
	}
	// Other annotations may hold a whole earlier copy of the object.
	metadata, _ := only(whole["metadata"], "name", "generateName", "namespace", "labels", "annotations", "generation", "creationTimestamp", "deletionTimestamp").(map[string]any)
	all, _ := metadata["annotations"].(map[string]any)
	annotations, _ := only(all, append(slices.Clip(annotationsRead), fmt.Sprint(all[render.AnnotationDefaultBy]))...).(map[string]any)
	if metadata["annotations"] = nil; annotations != nil {
		metadata["annotations"] = annotations
	}
	if stored, has := annotations[gate.AnnotationGranted].(string); has {
		record := gate.ReadRecord(map[string]string{gate.AnnotationGranted: stored})
		record.Spec, record.CephImage = gate.Pack(redact(record.Spec.Unpack(), false)), fmt.Sprint(redact(record.CephImage, false))
		annotations[gate.AnnotationGranted] = record.String()
	}
	whole["metadata"], whole["status"] = metadata, only(whole["status"], status...)
	for _, members := range []map[string]any{metadata, whole} {
		maps.DeleteFunc(members, func(_ string, value any) bool { return value == nil })
	}
	// The other kinds are cut down to fields that cannot hold a secret.
	if written, has := whole["spec"]; has && (kind == ocsv1.StorageClusterKind || kind.Group == cephv1.CustomResourceGroup) {
		whole["spec"] = redact(written, false)
	}
	dumped := &unstructured.Unstructured{Object: whole}
	dumped.SetGroupVersionKind(kind)
	d.objects = append(d.objects, dumped)
}

// slimOther keeps all that Roost has written, and of the rest only what it reads.
func slimOther(object rook.Object) rook.Object {
	switch object := object.(type) {
	case *csiv1.OperatorConfig:
		slim := &csiv1.OperatorConfig{ObjectMeta: object.ObjectMeta}
		if defaults := object.Spec.DriverSpecDefaults; defaults != nil {
			slim.Spec.DriverSpecDefaults = &slimOther(&csiv1.Driver{Spec: *defaults}).(*csiv1.Driver).Spec //nolint:forcetypeassert // it keeps the type
		}
		return slim
	case *storagev1.CSIDriver:
		return &storagev1.CSIDriver{ObjectMeta: object.ObjectMeta}
	case *appsv1.Deployment:
		if !asApplied(object) {
			slim := SlimDeployment(object)
			slim.Annotations = object.Annotations
			return slim
		}
	case *snapshotv1.VolumeSnapshotClass:
		if !asApplied(object) {
			slim := object.DeepCopy()
			maps.DeleteFunc(slim.Parameters, func(key, _ string) bool { return key != teardown.ClusterID })
			return slim
		}
		return object
	}
	return content.With(object, content.Must(object))
}

func asApplied(object rook.Object) bool {
	return object.GetAnnotations()[pipeline.AnnotationAppliedSpec] != "" && !pipeline.Edited(object)
}

// slimClass keeps, of a class that is not Roost's, the parameters that tell Azure's disks and Ceph clusters apart. Others may hold credentials.
func slimClass(class *storagev1.StorageClass) *storagev1.StorageClass {
	if asApplied(class) {
		return class
	}
	slim := &storagev1.StorageClass{
		ObjectMeta: class.ObjectMeta, Provisioner: class.Provisioner, Parameters: maps.Clone(class.Parameters),
		VolumeBindingMode: class.VolumeBindingMode, AllowedTopologies: class.AllowedTopologies, AllowVolumeExpansion: class.AllowVolumeExpansion,
	}
	maps.DeleteFunc(slim.Parameters, func(key, _ string) bool {
		return !strings.EqualFold(key, "zoned") && !strings.EqualFold(key, "kind") && key != teardown.ClusterID && key != storeNamespace
	})
	return slim
}

var (
	// freeForm matches the fields of a spec under which people write text of their own choosing.
	freeForm = regexp.MustCompile(`^(cephConfig|rgwConfig|rgwCommandFlags|config|connectionDetails|settings|annotations|env|envs|envVars|httpHeaders|command|args)$`)
	// Under those, only the values that Roost writes or reads are sure to be harmless.
	harmless = regexp.MustCompile(`^(crush(DeviceClass|InitialWeight|PrimaryAffinity)|mon_(target|max)_pg_per_osd|rbd_default_pool|osd_memory_target_cgroup_limit_ratio|.*/serving-cert-secret-name)$`)
	// So is an option that is a number or a switch, unless its name says otherwise. A plan against the dump would show each that is hidden as a change.
	figure, secretName = regexp.MustCompile(`^(true|false|[\d.]{1,12}[KMGT]?)$`), regexp.MustCompile(`(?i)pass|pin|secret|key|token`)
	// An address may have a password before its host, or a token in its query.
	credentials = regexp.MustCompile(`://([^/]*@|.*\?)`)
)

const redacted = "REDACTED"

func redact(value any, inFreeForm bool) any {
	switch value := value.(type) {
	case string:
		if inFreeForm || credentials.MatchString(value) {
			return redacted
		}
	case []any:
		for i, item := range value {
			value[i] = redact(item, inFreeForm)
		}
	case map[string]any:
		for key, member := range value {
			written, _ := member.(string)
			plain := harmless.MatchString(key) || strings.Contains(key, "_") && figure.MatchString(written) && !secretName.MatchString(key)
			value[key] = redact(member, (inFreeForm || freeForm.MatchString(key)) && !plain)
		}
	}
	return value
}
