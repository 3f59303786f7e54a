package rook

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
)

// Labels that Rook puts on its pods.
const (
	LabelApp         = "app"
	LabelCluster     = "rook_cluster"
	LabelFilesystem  = "rook_file_system"
	LabelObjectStore = "rook_object_store"
	LabelDeviceClass = "device-class"
	LabelDeviceSet   = "ceph.rook.io/DeviceSet"
	LabelEncrypted   = "encrypted"
	LabelMonCanary   = "mon_canary"
	LabelMonZone     = "zone"
	LabelPartOf      = "app.kubernetes.io/part-of"
)

const labelPortable = "portable"

// LabelLocationPrefix and a CRUSH level, such as zone, make the label that gives an OSD's place in Ceph.
const LabelLocationPrefix = "topology-location-"

// LabelRack is the node label from which Rook takes an OSD's rack.
const LabelRack = "topology.rook.io/rack"

var topologyLabelsNarrowestFirst = []string{
	"topology.rook.io/chassis", LabelRack, "topology.rook.io/row", "topology.rook.io/pdu", "topology.rook.io/pod",
	"topology.rook.io/room", "topology.rook.io/datacenter", corev1.LabelTopologyZone, corev1.LabelTopologyRegion,
}

// IsTopologyLabel reports whether Rook takes an OSD's location from this node label.
func IsTopologyLabel(key string) bool {
	return key == corev1.LabelHostname || slices.Contains(topologyLabelsNarrowestFirst, key)
}

// LevelOfLabel returns the level of CRUSH, such as zone, that Rook takes from a node label. It is empty for any other
// label.
func LevelOfLabel(key string) string {
	if !IsTopologyLabel(key) {
		return ""
	}
	return strings.TrimSuffix(path.Base(key), "name")
}

// LabelOfLevel is the reverse of LevelOfLabel.
func LabelOfLevel(level string) string {
	for _, key := range append([]string{corev1.LabelHostname}, topologyLabelsNarrowestFirst...) {
		if LevelOfLabel(key) == level {
			return key
		}
	}
	return ""
}

// Label is one label of a node.
type Label struct{ Key, Value string }

// OSDTopology returns the label to which Rook ties, permanently, a portable OSD prepared on a node with these labels.
// It is zero if the node has no topology label.
func OSDTopology(nodeLabels map[string]string) Label {
	for _, key := range topologyLabelsNarrowestFirst {
		if value := nodeLabels[key]; value != "" {
			return Label{key, value}
		}
	}
	return Label{}
}

// App returns the value of LabelApp on pods of this kind.
func App(kind daemon.Kind) string {
	return "rook-ceph-" + cmp.Or(catalog.Of(kind).App, string(kind))
}

func appLabels(kind daemon.Kind, namespace string) map[string]string {
	return map[string]string{LabelApp: App(kind), LabelCluster: namespace}
}

// daemonLabels are those that all replicas of a Ceph daemon share.
func daemonLabels(kind daemon.Kind, owner Object, resource string, extra map[string]string) map[string]string {
	labels := appLabels(kind, owner.GetNamespace())
	labels["ceph_daemon_type"] = string(kind)
	labels["app.kubernetes.io/name"] = "ceph-" + string(kind)
	labels[LabelPartOf] = owner.GetName()
	labels["app.kubernetes.io/component"] = resource + ".ceph.rook.io"
	labels["app.kubernetes.io/created-by"] = "rook-ceph-operator"
	labels["app.kubernetes.io/managed-by"] = "rook-ceph-operator"
	maps.Copy(labels, extra)
	return labels
}
