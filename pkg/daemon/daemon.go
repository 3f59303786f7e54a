// Package daemon names the kinds of pod that Rook runs.
package daemon

// Kind is a kind of pod, as findings, metrics and JSON output spell it.
type Kind string

// Ceph's daemons.
const (
	Mon            Kind = "mon"
	MonArbiter     Kind = "mon-arbiter"
	Mgr            Kind = "mgr"
	OSD            Kind = "osd"
	MDS            Kind = "mds"
	NFS            Kind = "nfs"
	RGW            Kind = "rgw"
	RBDMirror      Kind = "rbd-mirror"
	Exporter       Kind = "exporter"
	CrashCollector Kind = "crashcollector"
)

// The pods through which people and applications reach Ceph. Rook does not make them.
const (
	Toolbox        Kind = "toolbox"
	CSIProvisioner Kind = "csi-provisioner"
	CSIPlugin      Kind = "csi-plugin"
)

// IsCSI reports whether ceph-csi-operator makes the pod.
func (k Kind) IsCSI() bool { return k == CSIProvisioner || k == CSIPlugin }

// Rook's short-lived pods.
const (
	OSDPrepare       Kind = "osd-prepare"
	OSDKeyRotation   Kind = "osd-key-rotation"
	MonCanary        Kind = "mon-canary"
	MonArbiterCanary Kind = "mon-arbiter-canary"
	CrashPruner      Kind = "crashcollector-pruner"
	DetectVersion    Kind = "detect-version"
	Cleanup          Kind = "cleanup"
)

// PerNode reports whether Rook runs one of these on each node that has other Ceph daemons.
func (k Kind) PerNode() bool { return k == Exporter || k == CrashCollector }

// IsMon reports whether the daemon has a vote in the quorum.
func (k Kind) IsMon() bool { return k == Mon || k == MonArbiter }
