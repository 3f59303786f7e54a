package v1

import cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

// SecuritySpec is the field security of Rook's CephCluster.
type SecuritySpec struct {
	// The keys with which daemons and clients authenticate to Ceph.
	Cephx CephxSpec `json:"cephx,omitzero,omitempty"`
	// The key management service of encrypted OSDs, in place of spec.encryption.kms.
	KMS *cephv1.KeyManagementServiceSpec `json:"kms,omitempty"`
	// The rotation of encrypted OSDs' keys, in place of spec.encryption.keyRotation.
	KeyRotation *cephv1.KeyRotationSpec `json:"keyRotation,omitempty"`
}

// CephxSpec is the settings of the cephx keys.
type CephxSpec struct {
	// The key types that Ceph accepts. The default is both.
	AllowedCiphers []KeyType `json:"allowedCiphers,omitempty"`
	// The keys of Ceph's daemons. Rotating them restarts the daemons.
	Daemon KeySpec `json:"daemon,omitzero,omitempty"`
	// The keys of the CSI drivers.
	CSI CSIKeySpec `json:"csi,omitzero,omitempty"`
	// The key with which a mirroring peer connects.
	RBDMirrorPeer KeySpec `json:"rbdMirrorPeer,omitzero,omitempty"`
}

// KeySpec is the settings of one group of cephx keys.
type KeySpec struct {
	// KeyGeneration lets Rook rotate the keys. Disabled does not.
	KeyRotationPolicy KeyRotationPolicy `json:"keyRotationPolicy,omitempty"`
	// Raising it above the keys' generation rotates them.
	KeyGeneration uint32 `json:"keyGeneration,omitempty"`
	// aes or aes256k.
	KeyType KeyType `json:"keyType,omitempty"`
}

// CSIKeySpec is the settings of the CSI drivers' keys.
type CSIKeySpec struct {
	KeySpec `json:",inline"`

	// How many earlier keys stay valid for the volumes that were mounted with them. The default is 10.
	KeepPriorKeyCountMax *uint8 `json:"keepPriorKeyCountMax,omitempty"`
}

// MaxPriorKeys is the highest KeepPriorKeyCountMax that Rook accepts.
const MaxPriorKeys = 10

// KeyType is the cipher of a cephx key.
type KeyType string

const (
	// KeyTypeAES works with every kernel.
	KeyTypeAES KeyType = "aes"
	// KeyTypeAES256K needs Ceph 19.2.6 or 20.2.4, and Linux 7.0 to mount a volume.
	KeyTypeAES256K KeyType = "aes256k"
)

// KeyRotationPolicy says when Rook rotates cephx keys.
type KeyRotationPolicy string

const (
	// KeyRotationDisabled never rotates them.
	KeyRotationDisabled KeyRotationPolicy = "Disabled"
	// KeyRotationByGeneration rotates them when their generation or type is not the one asked for.
	KeyRotationByGeneration KeyRotationPolicy = "KeyGeneration"
)
