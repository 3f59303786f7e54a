package gate

import (
	"slices"

	snapshotv1 "github.com/kubernetes-csi/external-snapshotter/client/v8/apis/volumesnapshot/v1"
	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

func (j *judge) serviceHarm(from, to state) finding.List {
	stopped := sets.New[daemon.Kind]()
	for _, child := range j.dropped(from, to) {
		stopped.Insert(catalog.Runs(rook.Typed(child)).Kind)
	}
	for _, now := range rook.Of[*cephv1.CephBlockPool](to.children) {
		if was, exists := rook.Typed(from.children.Find(now)).(*cephv1.CephBlockPool); exists && was.Spec.Mirroring.Enabled && !now.Spec.Mirroring.Enabled {
			stopped.Insert(daemon.RBDMirror)
		}
	}
	var found finding.List
	for _, e := range catalog.All {
		if stopped.Has(e.Kind) {
			found = append(found, finding.New(finding.Error, finding.ServiceInUse, e.Switch.Field, "%s", e.Switch.Harm).For(e.Kind))
		}
	}
	return found
}

// gatewayHarm finds the ports that close. A bucket claim is told its address only once.
func gatewayHarm(from, to rook.Children) (found finding.List) {
	for _, store := range rook.Of[*cephv1.CephObjectStore](to) {
		live, runs := rook.Typed(from.Find(store)).(*cephv1.CephObjectStore)
		if !runs || store.Spec.IsExternal() {
			continue
		}
		was, now := live.Spec.Gateway, store.Spec.Gateway
		for before, after := range map[int32]int32{was.Port: now.Port, was.SecurePort: now.SecurePort} {
			if before != 0 && before != after {
				found = append(found, finding.New(finding.Error, finding.ClientsCutOff, string(catalog.PartObjectStore),
					"The gateways would stop serving on port %d, which bucket claims and their applications may have been told. Move those first.", before).For(daemon.RGW))
			}
		}
	}
	return found.Sorted()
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
		return catalog.Runs(rook.Typed(live)).Switch.On == nil && !disposable(live) || from.children.Find(live) == nil || to.children.Find(live) != nil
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
