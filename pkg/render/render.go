// Package render makes the Rook resources of a StorageCluster.
package render

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// Children carry labels in place of owner references. With an owner, deleting the StorageCluster
// would have the garbage collector delete them, and Rook would then delete the pools and the disks.
const (
	// LabelManagedBy, with the value ManagedBy, marks the resources that Roost may write.
	LabelManagedBy = "app.kubernetes.io/managed-by"
	ManagedBy      = "roost"
	// LabelStorageCluster names the StorageCluster that a resource belongs to.
	LabelStorageCluster = "roost-operator.io/storagecluster"
)

// AnnotationLayout holds a CephCluster's topology.Layout, as JSON.
const AnnotationLayout = "roost-operator.io/layout"

// Input is what the children are made from.
type Input struct {
	Cluster   *ocsv1.StorageCluster
	Names     Names
	Layout    topology.Layout
	Placement placement.Resolution
	CephImage string
	// DataDir is Rook's folder on the nodes.
	DataDir string
	// PoolDeviceClass is the class of OSDs that the pools use. Empty means any.
	PoolDeviceClass string
}

// Children returns the resources in the order in which to apply them.
func Children(in Input) rook.Children {
	children := rook.Children{in.cephCluster(), in.mgrPool(), in.blockPool(), in.filesystem()}
	if spec.NFSEnabled(&in.Cluster.Spec) {
		children = append(children, in.nfsPool(), in.nfs())
	}
	return children
}

func (in Input) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Name:      name,
		Namespace: in.Cluster.Namespace,
		Labels:    map[string]string{LabelManagedBy: ManagedBy, LabelStorageCluster: in.Cluster.Name},
	}
}

// Names is the stem of the children's names, which are those that ocs-operator gives.
type Names string

const clusterSuffix = "-cephcluster"

// NamesOf returns the stem of a CephCluster's name, if it has the usual form.
func NamesOf(cephCluster string) (Names, bool) {
	stem, ok := strings.CutSuffix(cephCluster, clusterSuffix)
	return Names(stem), ok
}

// Cluster is the name of the CephCluster.
func (n Names) Cluster() string { return string(n) + clusterSuffix }

// BlockPool is the name of the CephBlockPool that holds block volumes.
func (n Names) BlockPool() string { return string(n) + "-cephblockpool" }

// MgrPool is the name of the CephBlockPool that holds the mgrs' data.
func (Names) MgrPool() string { return "builtin-mgr" }

// Filesystem is the name of the CephFilesystem.
func (n Names) Filesystem() string { return string(n) + "-cephfilesystem" }

// NFS is the name of the CephNFS.
func (n Names) NFS() string { return string(n) + "-cephnfs" }
