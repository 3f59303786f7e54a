package v1

import "k8s.io/apimachinery/pkg/runtime"

// RetiredSpec is the fields of spec that ocs-operator once had and that manifests still carry.
type RetiredSpec struct {
	// Retired: kept, but not acted on.
	ManageNodes *bool `json:"manageNodes,omitempty"`
	// Retired: kept, but not acted on.
	InstanceType string `json:"instanceType,omitempty"`
	// Retired: kept, but not acted on.
	Version string `json:"version,omitempty"`
	// Retired: kept, but not acted on.
	AllowRemoteStorageConsumers *bool `json:"allowRemoteStorageConsumers,omitempty"`
	// Retired: kept, but not acted on.
	DefaultStorageProfile string `json:"defaultStorageProfile,omitempty"`
	// Retired: kept, but not acted on.
	StorageProfiles []runtime.RawExtension `json:"storageProfiles,omitempty"`
	// Retired: kept, but not acted on. The number of mgrs is managedResources.cephCluster.mgrCount.
	Mgr *runtime.RawExtension `json:"mgr,omitempty"`
	// Retired: kept, but not acted on.
	MetricsExporter *runtime.RawExtension `json:"metricsExporter,omitempty"`
	// Retired: kept, but not acted on.
	OSDStore *runtime.RawExtension `json:"osdStore,omitempty"`
}

// RetiredManagedResources is the retired fields of spec.managedResources.
type RetiredManagedResources struct {
	// Retired: kept, but not acted on.
	CephConfig *runtime.RawExtension `json:"cephConfig,omitempty"`
	// Retired: kept, but not acted on.
	StorageClasses *runtime.RawExtension `json:"storageClasses,omitempty"`
	// Retired: kept, but not acted on.
	SnapshotClasses *runtime.RawExtension `json:"snapshotClasses,omitempty"`
}

// RetiredClasses is the retired switches for a service's storage and VolumeSnapshotClasses.
type RetiredClasses struct {
	// Retired: kept, but not acted on.
	DisableStorageClass *bool `json:"disableStorageClass,omitempty"`
	// Retired: kept, but not acted on.
	DisableSnapshotClass *bool `json:"disableSnapshotClass,omitempty"`
}
