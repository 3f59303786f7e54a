package snapshot

import "k8s.io/apimachinery/pkg/types"

// LabelClusterMonitoring is "true" on the namespaces in which OpenShift's own Prometheus looks.
const LabelClusterMonitoring = "openshift.io/cluster-monitoring"

// Namespace has what Roost reads of a namespace.
type Namespace struct {
	UID        types.UID `json:"-"`
	Privileged OptIn     `json:"privileged,omitempty"`
	Monitored  OptIn     `json:"monitored,omitempty"`
	// PodSecurity is the Pod Security Standard that it enforces.
	PodSecurity string `json:"podSecurity,omitempty"`
	// DeletionAllowed says that an annotation lifts its protection.
	DeletionAllowed bool `json:"deletionAllowed,omitempty"`
}

// OptIn is the value of a label by which a cluster administrator opts in or out. Other values mean neither.
type OptIn string

// The values that count.
const (
	OptedIn  OptIn = "true"
	OptedOut OptIn = "false"
)

// LabelPodSecurity sets the Pod Security Standard that a namespace enforces.
const LabelPodSecurity = "pod-security.kubernetes.io/enforce"
