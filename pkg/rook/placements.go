package rook

import (
	"fmt"
	"reflect"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

// Written is a placement and where it stands, as in "CephCluster/ceph:spec.placement.all".
type Written struct {
	cephv1.Placement
	Field string
}

// FieldOf names a field of one of Rook's resources.
func FieldOf(o Object, path string) string { return Kind(o) + "/" + o.GetName() + ":" + path }

// Placements returns those that Rook builds a daemon or a prepare job from, the most specific first.
func Placements(children Children, pod Pod) []Written {
	var found []Written
	for _, child := range children {
		if e := catalog.Runs(Typed(child)); e.Service != nil && e.Kind == pod.Daemon && pod.Owner() == child.GetName() {
			found = append(found, Written{e.Service.Read(Typed(child)).Placement, FieldOf(child, e.Service.Placement)})
		}
	}
	if cluster := children.Cluster(); cluster != nil {
		found = append(found, clusterPlacements(cluster, pod)...)
	}
	return found
}

func clusterPlacements(cluster *cephv1.CephCluster, pod Pod) []Written {
	key := func(key cephv1.KeyType) Written {
		return Written{cluster.Spec.Placement[key], FieldOf(cluster, "spec.placement."+string(key))}
	}
	switch pod.Daemon {
	case daemon.MonArbiter:
		if own := key(cephv1.KeyMonArbiter); !reflect.DeepEqual(own.Placement, cephv1.Placement{}) {
			return []Written{own}
		}
		fallthrough
	case daemon.Mon:
		return []Written{key(cephv1.KeyMon), key(cephv1.KeyAll)}
	case daemon.Mgr:
		return []Written{key(cephv1.KeyMgr), key(cephv1.KeyAll)}
	case daemon.OSD, daemon.OSDPrepare:
	default:
		return nil
	}

	own, sets := key(cephv1.KeyOSD), cluster.Spec.Storage.StorageClassDeviceSets
	i := slices.IndexFunc(sets, func(set cephv1.StorageClassDeviceSet) bool { return set.Name == pod.Set })
	path := fmt.Sprintf("spec.storage.storageClassDeviceSets[%d].", i)
	switch prepare := pod.Daemon == daemon.OSDPrepare; {
	case i >= 0 && prepare && sets[i].PreparePlacement != nil:
		own = Written{*sets[i].PreparePlacement, FieldOf(cluster, path+"preparePlacement")}
	case i >= 0:
		own = Written{sets[i].Placement, FieldOf(cluster, path+"placement")}
	case prepare:
		own = key(cephv1.KeyOSDPrepare)
	}
	if cluster.Spec.Storage.OnlyApplyOSDPlacement {
		return []Written{own}
	}
	return []Written{own, key(cephv1.KeyAll)}
}
