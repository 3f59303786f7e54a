package render

import (
	"net"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/rook"
)

// The objects from which Rook learns how to reach Ceph.
const (
	MonSecret      = "rook-ceph-mon"
	MonEndpoints   = "rook-ceph-mon-endpoints"
	OperatorSecret = "rook-ceph-operator-creds"
)

// AnnotationFSID tells, on a CephCluster, which external Ceph it is to connect to.
const AnnotationFSID = "roost-operator.io/fsid"

// Connection is what an external Ceph offers. It holds no key.
type Connection struct {
	FSID string `json:"fsid,omitempty"`
	// Mgrs are the IP addresses at which it serves metrics, on MetricsPort.
	Mgrs        []string `json:"mgrs,omitempty"`
	MetricsPort uint16   `json:"metricsPort,omitempty"`
	// Msgr2 says that its mons are given by the port that speaks nothing else.
	Msgr2 bool `json:"msgr2,omitempty"`
	// Block and Files are the parameters of those storage classes, or nil for a service that it lacks.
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
	for t, parameters := range map[DriverType]map[string]string{RBD: c.Block, CephFS: c.Files} {
		for key, name := range labels.Merge(parameters, secretParameters(t, parameters)) {
			if parameters != nil && strings.HasSuffix(key, "-secret-name") {
				names.Insert(name)
			}
		}
	}
	return sets.List(names)
}

func (in Input) external() (rooks, classes rook.Children) {
	c := in.Connection
	cluster := &cephv1.CephCluster{ObjectMeta: in.meta(in.Names.Cluster()), Spec: cephv1.ClusterSpec{
		External: cephv1.ExternalSpec{Enable: true}, CrashCollector: cephv1.CrashCollectorSpec{Disable: true},
		Monitoring: cephv1.MonitoringSpec{Enabled: in.ServiceMonitors && len(c.Mgrs) > 0, ExternalMgrPrometheusPort: c.MetricsPort},
	}}
	if c.FSID != "" {
		cluster.Annotations = map[string]string{AnnotationFSID: c.FSID}
	}
	for _, ip := range c.Mgrs {
		cluster.Spec.Monitoring.ExternalMgrEndpoints = append(cluster.Spec.Monitoring.ExternalMgrEndpoints, corev1.EndpointAddress{IP: ip})
	}
	if c.Msgr2 {
		cluster.Spec.Network.Connections = &cephv1.ConnectionsSpec{RequireMsgr2: true}
	}
	setClients(&cluster.Spec, &in.Cluster.Spec)
	rooks = rook.Children{cluster}
	// Rook sets this for block volumes only in a Ceph that it runs.
	if mode := cluster.Spec.CSI.CephFS.KernelMountOptions; mode != "" && c.Block != nil {
		c.Block = labels.Merge(c.Block, labels.Set{mapOptions: "krbd:" + mode})
	}

	switch {
	case c.RadosNamespace != "":
		space := &cephv1.CephBlockPoolRadosNamespace{ObjectMeta: in.meta(c.RadosNamespace), Spec: cephv1.CephBlockPoolRadosNamespaceSpec{BlockPoolName: c.Block["pool"]}}
		rooks = append(rooks, space)
		classes = in.blockClasses("-ceph-rbd-rados-namespace-"+c.RadosNamespace, labels.Merge(c.Block, labels.Set{storageclass.ClusterID: rook.ClusterIDOf(space)}))
	case c.Block != nil:
		classes = in.blockClasses("-ceph-rbd", c.Block)
	}
	if c.Files != nil {
		classes = append(classes, in.fileClasses(c.Files)...)
	}
	if c.GatewayHost != "" {
		rooks, classes = append(rooks, in.externalStore()), append(classes, in.bucketClass())
	}
	return rooks, classes
}

func (in Input) externalStore() *cephv1.CephObjectStore {
	c := in.Connection
	address := cephv1.EndpointAddress{Hostname: c.GatewayHost}
	if net.ParseIP(c.GatewayHost) != nil {
		address = cephv1.EndpointAddress{IP: c.GatewayHost}
	}
	gateway := cephv1.GatewaySpec{ExternalRgwEndpoints: []cephv1.EndpointAddress{address}, Port: c.GatewayPort}
	if c.GatewayCertificate != "" {
		gateway.Port, gateway.SecurePort, gateway.SSLCertificateRef = 0, c.GatewayPort, c.GatewayCertificate
	}
	return &cephv1.CephObjectStore{ObjectMeta: in.meta(in.Names.ObjectStore()), Spec: cephv1.ObjectStoreSpec{Gateway: gateway}}
}
