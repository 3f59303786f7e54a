package fit

import (
	"cmp"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// deviceSet returns the set of the spec that a pod belongs to, and its number.
func (s *Site) deviceSet(pod rook.Pod) (*ocsv1.StorageDeviceSet, int) {
	for i := range s.Cluster.Spec.StorageDeviceSets {
		set := &s.Cluster.Spec.StorageDeviceSets[i]
		if s.fromSpec() && pod.Set != set.Name && spec.SetOf(pod.Set) == set.Name {
			return set, i
		}
	}
	return nil, -1
}

// SetName is the name of a pod's device set as its user wrote it.
func (s *Site) SetName(pod rook.Pod) string {
	if set, _ := s.deviceSet(pod); set != nil {
		return set.Name
	}
	return pod.Set
}

// keyOf is the field under which a pod's own rules go.
func (s *Site) keyOf(pod rook.Pod) string {
	if !s.fromSpec() {
		if written := rook.Placements(s.Subject, pod); len(written) > 0 {
			return written[0].Field
		}
		return ""
	}
	if _, i := s.deviceSet(pod); i >= 0 {
		return spec.SetPath(i).String()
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

func (s *Site) nameOf(pod rook.Pod) string {
	_, early := stages[pod.Daemon]
	switch set := s.SetName(pod); {
	case set != "":
		return string(pod.Daemon) + " of " + set
	case s.PlainRook && !early && pod.Owner() != "":
		return string(pod.Daemon) + " of " + pod.Owner()
	default:
		return string(pod.Daemon)
	}
}
