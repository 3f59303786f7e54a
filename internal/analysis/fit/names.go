package fit

import (
	"cmp"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// osdGroup returns the group of the spec that a pod belongs to, or nil.
func (m *ClusterModel) osdGroup(pod rook.Pod) *rook.OSDGroup {
	name := rook.GroupOfReplica(pod.Set)
	for i := range m.OSDGroups {
		if m.fromSpec() && name != pod.Set && name == m.OSDGroups[i].Name {
			return &m.OSDGroups[i]
		}
	}
	return nil
}

// SetName is the name of a pod's device set as its user wrote it.
func (m *ClusterModel) SetName(pod rook.Pod) string {
	if group := m.osdGroup(pod); group != nil {
		return group.Name
	}
	return pod.Set
}

// keyOf is the field under which a pod's own rules go.
func (m *ClusterModel) keyOf(pod rook.Pod) string {
	if !m.fromSpec() {
		if written := rook.Placements(m.Modelled, pod); len(written) > 0 {
			return written[0].Field
		}
		return ""
	}
	if group := m.osdGroup(pod); group != nil {
		return group.Path.String()
	}
	return spec.Path().Child("placement", string(placementKey(pod.Daemon))).String()
}

func placementKey(kind daemon.Kind) ocsv1.PlacementKey {
	switch kind {
	case daemon.MonArbiterCanary:
		return ocsv1.KeyArbiter
	case daemon.MonCanary:
		return ocsv1.KeyMon
	case daemon.OSDPrepare:
		return ocsv1.KeyOSD
	default:
		return cmp.Or(catalog.Of(kind).Key, ocsv1.PlacementKey(kind))
	}
}

func (m *ClusterModel) nameOf(pod rook.Pod) string {
	_, early := stages[pod.Daemon]
	switch set := m.SetName(pod); {
	case set != "":
		return string(pod.Daemon) + " (device set " + set + ")"
	case m.PlainRook && !early && pod.Owner() != "":
		return string(pod.Daemon) + " (" + pod.Owner() + ")"
	default:
		return string(pod.Daemon)
	}
}
