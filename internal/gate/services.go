package gate

import (
	"slices"

	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

func (j *judge) serviceHarm(from, to state) finding.List {
	var found finding.List
	for _, child := range j.dropped(from, to) {
		switch child.(type) {
		case *cephv1.CephNFS:
			found = append(found, finding.New(finding.Error, finding.ServiceInUse, "spec.nfs.enable",
				"This deletes %s, and every client that has it mounted would hang. The files and the exports stay in Ceph. "+
					"Unmount the clients first, or turn NFS on again.", rook.Describe(child)).For(daemon.NFS))
		case *cephv1.CephRBDMirror:
			found = append(found, finding.New(finding.Error, finding.ServiceInUse, "spec.mirroring.enabled",
				"This deletes %s, and the copies that it keeps of a peer's volumes would fall behind. "+
					"Turn mirroring off for each image first, or turn it on again here.", rook.Describe(child)).For(daemon.RBDMirror))
		}
	}
	return found
}

// disposable children hold no data and serve no mounted volume. Each goes as soon as no granted spec asks for it.
func disposable(child rook.Object) bool {
	switch child.(type) {
	case *storagev1.StorageClass, *snapshotv1.VolumeSnapshotClass, *routev1.Route, *appsv1.Deployment:
		return pipeline.Managed(child)
	default:
		return false
	}
}

// dropped are the live children that only the first state has, and that are deleted. Pools stay, and so do drivers.
func (j *judge) dropped(from, to state) rook.Children {
	return slices.DeleteFunc(slices.Clone(j.asked.Live), func(live rook.Object) bool {
		_, isNFS := live.(*cephv1.CephNFS)
		_, isMirror := live.(*cephv1.CephRBDMirror)
		return !isNFS && !isMirror && !disposable(live) || from.children.Find(live) == nil || to.children.Find(live) != nil
	})
}

// removals adds those whose deletion was approved earlier or needs no approval, and is not finished.
func (j *judge) removals(to state) rook.Children {
	gone := j.dropped(j.last, to)
	for _, live := range j.asked.Live {
		approved := slices.Contains(j.record.Remove, rook.Describe(live)) && pipeline.Managed(live)
		if (approved || disposable(live)) && to.children.Find(live) == nil && gone.Find(live) == nil {
			gone = append(gone, live)
		}
	}
	return gone
}

// newServices are those that neither run nor were granted, although the spec on record gives them now: this version of Roost is the first to make them.
func (j *judge) newServices(children rook.Children) []spec.Part {
	var parts []spec.Part
	for _, child := range children {
		if j.record.Spec == nil || j.record.Children[rook.Describe(child)] != "" || j.asked.Live.Find(child) != nil {
			continue
		}
		switch child.(type) {
		case *cephv1.CephObjectStore:
			parts = append(parts, spec.PartObjectStore, spec.PartObjectUsers)
		case *cephv1.CephRBDMirror:
			parts = append(parts, spec.PartMirror)
		}
	}
	return parts
}

func (j *judge) withoutWithheld(children rook.Children) rook.Children {
	return slices.DeleteFunc(slices.Clone(children), func(child rook.Object) bool {
		return slices.Contains(j.withheld, pipeline.PartOf(child)) && j.asked.Live.Find(child) == nil
	})
}
