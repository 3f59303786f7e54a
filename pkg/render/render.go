// Package render makes the children of a StorageCluster: Rook's resources, and the drivers and classes through which Ceph is used.
package render

import (
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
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
	// KMS is where the keys of encrypted OSDs are kept, if not in Secrets.
	KMS cephv1.KeyManagementServiceSpec
	// Connection describes an external Ceph.
	Connection Connection
	// OpenShift and ServiceMonitors say that the cluster has those APIs. SingleNode says that one node runs everything.
	OpenShift, ServiceMonitors, SingleNode bool
	// IPv6 says that the nodes have nothing else. NFSOnHost says that an NFS server runs on the hosts' network, and is to stay there.
	IPv6, NFSOnHost bool
	// Drivers has the name of each CSI driver that does not have the usual one.
	Drivers map[DriverType]string
	// ClassName, if set, turns the usual name of a class into the one to use.
	ClassName func(usual string) string
}

// Children returns the resources in the order in which to apply them.
func Children(in Input) rook.Children {
	var children, classes rook.Children
	if in.Cluster.Spec.ExternalStorage.Enable {
		children, classes = in.external()
	} else {
		children, classes = in.ceph(), in.classes()
	}
	if in.Cluster.Spec.EnableCephTools {
		children = append(children, in.toolbox())
	}
	return slices.Concat(children, in.drivers(classes), classes)
}

// renderers make the resources of each service of the catalog, in the order in which to apply them.
var renderers = []struct {
	kind   daemon.Kind
	render func(Input) rook.Children
}{
	{daemon.MDS, func(in Input) rook.Children { return rook.Children{in.filesystem(), in.subvolumeGroup()} }},
	{daemon.NFS, func(in Input) rook.Children {
		return rook.Children{in.builtinPool(in.Names.NFS()+"-builtin-pool", ".nfs"), in.nfs()}
	}},
	{daemon.RBDMirror, Input.rbdMirror},
	{daemon.RGW, func(in Input) rook.Children {
		store := in.objectStore()
		return slices.Concat(rook.Children{store}, in.objectUsers(), in.routes(store))
	}},
}

func (in Input) ceph() rook.Children {
	children := append(rook.Children{in.cephCluster()}, in.blockPools()...)
	for _, service := range renderers {
		if catalog.Of(service.kind).Enabled(&in.Cluster.Spec) {
			children = append(children, service.render(in)...)
		}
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

// RBDMirror is the name of the CephRBDMirror.
func (n Names) RBDMirror() string { return string(n) + "-cephrbdmirror" }

// ObjectStore is the name of the CephObjectStore. It has a shorter ending where Rook would refuse the usual one.
func (n Names) ObjectStore() string {
	const longest = 38
	if usual := string(n) + "-cephobjectstore"; len(usual) <= longest || len(n)+len("-objectstore") > longest {
		return usual
	}
	return string(n) + "-objectstore"
}

// GatewayCertificate is the name of the Secret with the gateways' certificate, unless the spec names another.
func (n Names) GatewayCertificate() string { return string(n) + "-cos-ceph-rgw-tls-cert" }
