package dump

import (
	"maps"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/rook"
)

// slimOther keeps all that Roost has written, and of the rest only what it reads.
func slimOther(object rook.Object) rook.Object {
	switch object := object.(type) {
	case *csiv1.OperatorConfig:
		slim := &csiv1.OperatorConfig{ObjectMeta: object.ObjectMeta}
		if defaults := object.Spec.DriverSpecDefaults; defaults != nil {
			slim.Spec.DriverSpecDefaults = &slimOther(&csiv1.Driver{Spec: *defaults}).(*csiv1.Driver).Spec //nolint:forcetypeassert // it keeps the type
		}
		return slim
	case *csiv1.Driver:
		slim := content.With(object, content.Must(object)).(*csiv1.Driver) //nolint:forcetypeassert // it keeps the type
		slim.Spec.SnapshotPolicy = object.Spec.SnapshotPolicy
		return slim
	case *storagev1.CSIDriver:
		return &storagev1.CSIDriver{ObjectMeta: object.ObjectMeta}
	case *appsv1.Deployment:
		if !asApplied(object) {
			slim := observe.SlimDeployment(object)
			slim.Annotations = object.Annotations
			return slim
		}
	case *snapshotv1.VolumeSnapshotClass:
		if !asApplied(object) {
			slim := object.DeepCopy()
			maps.DeleteFunc(slim.Parameters, func(key, _ string) bool { return key != storageclass.ClusterID })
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
		return !strings.EqualFold(key, "zoned") && !strings.EqualFold(key, "kind") && key != storageclass.ClusterID && key != storageclass.StoreNamespace
	})
	return slim
}
