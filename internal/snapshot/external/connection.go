package external

import (
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/rook"
)

// The objects from which Rook learns how to reach Ceph.
const (
	MonSecret      = "rook-ceph-mon"
	MonEndpoints   = "rook-ceph-mon-endpoints"
	OperatorSecret = "rook-ceph-operator-creds"
)

// Connection is what an external Ceph offers. It holds no key.
type Connection struct {
	FSID string `json:"fsid,omitempty"`
	// Mgrs are the IP addresses at which it serves metrics, on MetricsPort.
	Mgrs        []string `json:"mgrs,omitempty"`
	MetricsPort uint16   `json:"metricsPort,omitempty"`
	// Msgr2 says that its mons are given by the port that speaks nothing else.
	Msgr2 bool `json:"msgr2,omitempty"`
	// Block and Files are the parameters of those StorageClasses, or nil for a service that it lacks.
	Block map[string]string `json:"block,omitempty"`
	Files map[string]string `json:"files,omitempty"`
	// RadosNamespace, if set, confines the block volumes to that part of their pool.
	RadosNamespace string `json:"radosNamespace,omitempty"`
	// GatewayHost is empty if it has no object store. GatewayCertificate names a Secret, if the gateway serves HTTPS.
	GatewayHost        string `json:"gatewayHost,omitempty"`
	GatewayPort        int32  `json:"gatewayPort,omitempty"`
	GatewayCertificate string `json:"gatewayCertificate,omitempty"`
}

// ClassSecrets returns the names of the Secrets that its StorageClasses use, sorted.
func (c Connection) ClassSecrets() []string {
	names := sets.New[string]()
	for t, parameters := range map[rook.DriverType]map[string]string{rook.RBD: c.Block, rook.CephFS: c.Files} {
		for key, name := range labels.Merge(parameters, rook.SecretParameters(t, parameters)) {
			if parameters != nil && strings.HasSuffix(key, "-secret-name") {
				names.Insert(name)
			}
		}
	}
	return sets.List(names)
}
