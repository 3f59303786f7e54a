package pipeline

import (
	"reflect"
	"slices"

	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// PartOf returns the part whose reconcileStrategy a child goes by. It is empty for a Driver.
func PartOf(child rook.Object) catalog.Part {
	if service := catalog.Runs(rook.Typed(child)).Service; service != nil {
		return service.Part
	}
	ofDriver := map[render.DriverType]catalog.Part{render.RBD: catalog.PartBlockPools, render.CephFS: catalog.PartFilesystem, render.NFS: catalog.PartNFS, "": catalog.PartObjectStore}
	switch child := rook.Typed(child).(type) {
	case *cephv1.CephBlockPool:
		if child.Spec.Name == ".nfs" {
			return catalog.PartNFS
		}
		return catalog.PartBlockPools
	case *storagev1.StorageClass:
		return ofDriver[render.TypeOfDriver(child.Provisioner)]
	case *snapshotv1.VolumeSnapshotClass:
		return ofDriver[render.TypeOfDriver(child.Driver)]
	case *cephv1.CephCluster:
		return catalog.PartCluster
	case *cephv1.CephBlockPoolRadosNamespace:
		return catalog.PartBlockPools
	case *cephv1.CephFilesystemSubVolumeGroup:
		return catalog.PartFilesystem
	case *routev1.Route:
		return catalog.PartObjectStore
	case *cephv1.CephObjectStoreUser:
		return catalog.PartObjectUsers
	case *appsv1.Deployment:
		return catalog.PartToolbox
	default:
		return ""
	}
}

// LeavesAlone reports whether a child that exists stays as it is. While the description of an external Ceph is lacking, all that follows from it does.
func (out *Outcome) LeavesAlone(child rook.Object) bool {
	part := PartOf(child)
	return part.Strategy(&out.Cluster.Spec) != ocsv1.ReconcileManage ||
		out.Cluster.Spec.ExternalStorage.Enable && out.Connection == nil && part != "" && part != catalog.PartToolbox
}

// freeze gives each child that is left alone the content that it has, so that all that is predicted from it is true.
func (out *Outcome) freeze(children rook.Children) (rook.Children, finding.List) {
	children = slices.Clone(children)
	differing := map[catalog.Part][]string{}
	for i, child := range children {
		if live := out.Live.Find(child); live != nil && out.LeavesAlone(child) {
			if has := content.Must(live); !reflect.DeepEqual(has, content.Must(child)) {
				children[i], differing[PartOf(child)] = content.With(child, has), append(differing[PartOf(child)], rook.Describe(child))
			}
		}
	}
	var found finding.List
	for part, names := range differing {
		if strategy := part.Strategy(&out.Cluster.Spec); strategy != ocsv1.ReconcileManage {
			found.Add(finding.Warning, finding.NotReconciled, part.StrategyField(),
				"The spec's settings and placement do not reach %s, because the strategy is %s. Edit that yourself, or set the strategy to manage.", text.List(names), strategy)
		}
	}
	return children, found
}

// ignoredCluster holds every write while the CephCluster is neither there nor Roost's to make.
func (out *Outcome) ignoredCluster() finding.List {
	if out.Live.Cluster() != nil || catalog.PartCluster.Strategy(&out.Cluster.Spec) != ocsv1.ReconcileIgnore {
		return nil
	}
	return finding.List{finding.New(finding.Warning, finding.NotReconciled, catalog.PartCluster.StrategyField(),
		"The operator writes nothing, because there is no CephCluster and the strategy is ignore. Set it to manage, or to init to have one made and then left to you.")}
}

// sourceOf returns the child that a pod is made from.
func sourceOf(pod rook.Pod, children rook.Children) rook.Object {
	for _, child := range children {
		_, isToolbox := child.(*appsv1.Deployment)
		if isToolbox && pod.Daemon == daemon.Toolbox || child.GetName() == pod.Owner() && child.GetNamespace() != "" {
			return child
		}
	}
	return children.ClusterDocument()
}
