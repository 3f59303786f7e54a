// Package spec reads a StorageCluster: it decodes it, checks it, and fills in what it leaves unsaid.
package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

const (
	// StorageLabel marks a storage node, whatever its value.
	StorageLabel = "cluster.ocs.openshift.io/openshift-storage"
	// StorageTaint keeps other pods off a storage node. Its value is "true".
	StorageTaint = "node.ocs.openshift.io/storage"

	defaultMons        = 3
	defaultMgrs        = 2
	defaultReplica     = 3
	defaultDeviceClass = "ssd"
	usualNamespace     = "openshift-storage"
	defaultDataDir     = "/var/lib/rook"

	// DefaultKeyRotation is the schedule on which the keys of encrypted OSDs change.
	DefaultKeyRotation = "@weekly"
)

// Path is the path of the spec.
func Path() *field.Path { return field.NewPath("spec") }

// SetPath is the path of a device set.
func SetPath(i int) *field.Path { return Path().Child("storageDeviceSets").Index(i) }

// MonCount is the number of mons asked for.
func MonCount(s *ocsv1.StorageClusterSpec) int {
	return cmp.Or(s.ManagedResources.CephCluster.MonCount, defaultMons)
}

// MgrCount is the number of mgrs asked for.
func MgrCount(s *ocsv1.StorageClusterSpec) int {
	return cmp.Or(s.ManagedResources.CephCluster.MgrCount, defaultMgrs)
}

// NFSEnabled reports whether an NFS server is asked for.
func NFSEnabled(s *ocsv1.StorageClusterSpec) bool { return catalog.Of(daemon.NFS).Enabled(s) }

// MirroringEnabled reports whether block volumes are mirrored.
func MirroringEnabled(s *ocsv1.StorageClusterSpec) bool {
	return catalog.Of(daemon.RBDMirror).Enabled(s)
}

// Encrypted reports whether a device set's OSDs are.
func Encrypted(s *ocsv1.StorageClusterSpec, set *ocsv1.StorageDeviceSet) bool {
	return ptr.Deref(set.Encrypted, s.Encryption.Enable || s.Encryption.ClusterWide)
}

// AnyEncrypted reports whether there is any key to keep.
func AnyEncrypted(s *ocsv1.StorageClusterSpec) bool {
	return slices.ContainsFunc(s.StorageDeviceSets, func(set ocsv1.StorageDeviceSet) bool { return Encrypted(s, &set) })
}

// UsesKMS reports whether the OSDs' keys are kept in a key management service.
func UsesKMS(s *ocsv1.StorageClusterSpec) bool { return s.Encryption.KMS.Enable && AnyEncrypted(s) }

// FullRatios are lower than Ceph's own by default, so that there is room to recover in when the cluster fills up.
func FullRatios(s *ocsv1.StorageClusterSpec) (near, backfill, full float64) {
	c := &s.ManagedResources.CephCluster
	return float64(ptr.Deref(c.NearFullRatio, 0.75)), float64(ptr.Deref(c.BackfillFullRatio, 0.80)), float64(ptr.Deref(c.FullRatio, 0.85))
}

// Network is spec.network with spec.hostNetwork folded in.
func Network(s *ocsv1.StorageClusterSpec) cephv1.NetworkSpec {
	network := *cmp.Or(s.Network, &cephv1.NetworkSpec{}).DeepCopy()
	// Rook refuses the two ways of saying it together.
	network.HostNetwork = (network.HostNetwork || s.HostNetwork) && network.Provider != cephv1.NetworkProviderHost
	return network
}

// WrittenDataDir is the folder on the nodes that the spec asks for, if any.
func WrittenDataDir(s *ocsv1.StorageClusterSpec) string {
	if s.MonPVCTemplate != nil {
		return ""
	}
	return s.MonDataDirHostPath
}

// DataDir is the folder in which Rook keeps a new cluster's files on the nodes. Each namespace has its own,
// since clusters may share nodes; that of ocs-operator's namespace is the one that it has always been.
func DataDir(cluster *ocsv1.StorageCluster) string {
	if cluster.Namespace == usualNamespace {
		return cmp.Or(WrittenDataDir(&cluster.Spec), defaultDataDir)
	}
	return cmp.Or(WrittenDataDir(&cluster.Spec), defaultDataDir+"-"+cluster.Namespace)
}

// Shape gives how many Rook device sets a device set becomes, and the count of each.
func Shape(set *ocsv1.StorageDeviceSet) (replica, count int) {
	if set.Replica == 0 {
		return defaultReplica, set.Count / defaultReplica
	}
	return set.Replica, set.Count
}

// RookSetName is Rook's name for one replica of a device set.
func RookSetName(set *ocsv1.StorageDeviceSet, replica int) string {
	return fmt.Sprintf("%s-%d", set.Name, replica)
}

// DeviceClass is the CRUSH device class of a set's OSDs.
func DeviceClass(set *ocsv1.StorageDeviceSet) string {
	return cmp.Or(set.DeviceClass, defaultDeviceClass)
}

// OSDCount is the number of OSDs in all device sets.
func OSDCount(s *ocsv1.StorageClusterSpec) int {
	total := 0
	for i := range s.StorageDeviceSets {
		replica, count := Shape(&s.StorageDeviceSets[i])
		total += replica * count
	}
	return total
}

// LargestReplica is the highest replica of any device set.
func LargestReplica(s *ocsv1.StorageClusterSpec) int {
	largest := 0
	for i := range s.StorageDeviceSets {
		replica, _ := Shape(&s.StorageDeviceSets[i])
		largest = max(largest, replica)
	}
	return largest
}

// SetOf undoes RookSetName. It returns a name that has no number as it is.
func SetOf(rookSet string) string {
	if i := strings.LastIndex(rookSet, "-"); i > 0 {
		return rookSet[:i]
	}
	return rookSet
}
