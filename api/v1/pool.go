package v1

import cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

// Rook's own PoolSpec would do, but the version of its API module that we build on lacks two
// erasure-coding fields that stored StorageClusters may hold.

// PoolSpec is the settings of a Ceph pool, in Rook's form.
type PoolSpec struct {
	// What the pool's replicas are kept apart by.
	FailureDomain string `json:"failureDomain,omitempty"`
	// The root of the CRUSH tree that the pool uses.
	CrushRoot string `json:"crushRoot,omitempty"`
	// The device class that the pool uses.
	DeviceClass string `json:"deviceClass,omitempty"`
	// Lets a change of the fields above move existing data.
	EnableCrushUpdates *bool `json:"enableCrushUpdates,omitempty"`
	// When to compress.
	CompressionMode string `json:"compressionMode,omitempty"`
	// Whole replicas of the data.
	Replicated *cephv1.ReplicatedSpec `json:"replicated,omitempty"`
	// Erasure coding instead of whole replicas.
	ErasureCoded *ErasureCodedSpec `json:"erasureCoded,omitempty"`
	// Ceph's parameters for the pool.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Gathers statistics for each block image.
	EnableRBDStats bool `json:"enableRBDStats,omitempty"`
	// Mirroring of the pool.
	Mirroring *cephv1.MirroringSpec `json:"mirroring,omitempty"`
	// The health check of mirroring.
	StatusCheck *cephv1.MirrorHealthCheckSpec `json:"statusCheck,omitempty"`
	// Limits on the pool's size.
	Quotas *cephv1.QuotaSpec `json:"quotas,omitempty"`
	// The Ceph application that uses the pool.
	Application string `json:"application,omitempty"`
}

// NamedPoolSpec is a pool with a name.
type NamedPoolSpec struct {
	// The pool's name.
	Name string `json:"name,omitempty"`

	PoolSpec `json:",inline"`
}

// ErasureCodedSpec is the erasure coding of a pool.
type ErasureCodedSpec struct {
	cephv1.ErasureCodedSpec `json:",inline"`

	// How many failure domains the chunks spread over. Kept, but not acted on.
	CrushNumFailureDomains int32 `json:"crushNumFailureDomains,omitempty"`
	// How many OSDs of each failure domain hold chunks. Kept, but not acted on.
	CrushOSDsPerFailureDomain int32 `json:"crushOSDsPerFailureDomain,omitempty"`
}
