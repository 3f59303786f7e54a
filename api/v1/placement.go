package v1

import corev1 "k8s.io/api/core/v1"

// PlacementKey is a key of spec.placement.
type PlacementKey string

// The keys of spec.placement.
const (
	KeyAll            PlacementKey = "all"
	KeyMon            PlacementKey = "mon"
	KeyMgr            PlacementKey = "mgr"
	KeyOSD            PlacementKey = "osd"
	KeyPrepareOSD     PlacementKey = "prepareosd"
	KeyOSDPrepare     PlacementKey = "osd-prepare" // another spelling of KeyPrepareOSD
	KeyArbiter        PlacementKey = "arbiter"
	KeyMDS            PlacementKey = "mds"
	KeyNFS            PlacementKey = "nfs"
	KeyRGW            PlacementKey = "rgw"
	KeyRBDMirror      PlacementKey = "rbd-mirror"
	KeyExporter       PlacementKey = "exporter"
	KeyCrashCollector PlacementKey = "crashcollector"
	KeyToolbox        PlacementKey = "toolbox"
	KeyCSIProvisioner PlacementKey = "csi-provisioner"
	KeyCSIPlugin      PlacementKey = "csi-plugin"
)

// Unknown fields of a Placement are stored so that Roost can report them. Pruned, a misspelt
// "mon: {toleration: ...}" would turn into "mon: {}", which means something else.

// Placement is one layer of scheduling rules.
//
// +kubebuilder:pruning:PreserveUnknownFields
type Placement struct {
	// Taints that the pods put up with. They add to those of less specific layers; a repeat reaches the pod once.
	// +kubebuilder:validation:MaxItems=256
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitzero"`

	// Labels that a node must have, on top of nodeAffinity. It replaces the whole nodeSelector of less specific layers.
	// +kubebuilder:validation:MaxProperties=256
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitzero"`

	// The nodes that the pods need or prefer. Each half replaces the same half of less specific layers. Under osd,
	// prepareosd and device sets it narrows them instead.
	NodeAffinity *corev1.NodeAffinity `json:"nodeAffinity,omitempty"`

	// Pods to run near. It replaces the podAffinity of less specific layers.
	PodAffinity *corev1.PodAffinity `json:"podAffinity,omitempty"`

	// Pods to keep away from. Under all it stands beside the default spreading; under a daemon's key it replaces both.
	PodAntiAffinity *corev1.PodAntiAffinity `json:"podAntiAffinity,omitempty"`

	// How evenly the pods spread. Under all it stands beside the default spreading; under a daemon's key or a device
	// set it replaces both.
	// +kubebuilder:validation:MaxItems=256
	// +optional
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints,omitzero"`

	// How mon, mgr, mds and nfs keep apart from their own kind. Each part overrides that of less specific layers.
	AntiAffinity *AntiAffinity `json:"antiAffinity,omitempty"`
}

// AntiAffinity says how daemons of one kind keep apart.
type AntiAffinity struct {
	// Required allows one daemon per domain. Preferred tries to. Spread keeps the domains within one daemon of each
	// other. Off adds no rule; quote it, since YAML reads a bare Off as false.
	Mode AntiAffinityMode `json:"mode,omitempty"`

	// The node label whose values are the domains, such as topology.kubernetes.io/zone or kubernetes.io/hostname.
	// +kubebuilder:validation:MaxLength=317
	TopologyKey string `json:"topologyKey,omitempty"`
}

// AntiAffinityMode is how strictly daemons of one kind keep apart.
//
// +kubebuilder:validation:Enum=Required;Preferred;Spread;Off
type AntiAffinityMode string

// The anti-affinity modes.
const (
	AntiAffinityRequired  AntiAffinityMode = "Required"
	AntiAffinityPreferred AntiAffinityMode = "Preferred"
	AntiAffinitySpread    AntiAffinityMode = "Spread"
	AntiAffinityOff       AntiAffinityMode = "Off"
)
