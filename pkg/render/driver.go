package render

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/rook"
)

// DriverType is one of ceph-csi's drivers.
type DriverType string

// The types that Roost uses.
const (
	RBD    DriverType = "rbd"
	CephFS DriverType = "cephfs"
	NFS    DriverType = "nfs"
)

// DriverTypes lists them.
var DriverTypes = []DriverType{RBD, CephFS, NFS}

// Name is the one that Rook assumes for a driver that runs in a namespace. It is cut short where the labels of the driver's pods could not hold it.
func (t DriverType) Name(namespace string) string {
	const longest = 32
	if len(namespace) > longest {
		namespace = fmt.Sprintf("%s-%08x", namespace[:longest-9], crc32.ChecksumIEEE([]byte(namespace)))
	}
	return namespace + "." + string(t) + ".csi.ceph.com"
}

// TypeOfDriver is empty for a name that is none of theirs.
func TypeOfDriver(name string) DriverType {
	for _, t := range DriverTypes {
		if strings.HasSuffix("."+name, t.Name("")) {
			return t
		}
	}
	return ""
}

func (in Input) driverName(t DriverType) string {
	return cmp.Or(in.Drivers[t], t.Name(in.Cluster.Namespace))
}

// Driver returns the part of a Driver that places its pods, on nodes and on networks. The rest is left to ceph-csi-operator's defaults and to the administrator.
func (in Input) Driver(t DriverType) *csiv1.Driver {
	name, replicas := in.driverName(t), int32(2)
	if in.SingleNode {
		replicas = 1
	}
	// An affinity that is empty, and not absent, keeps the one in the OperatorConfig away.
	common := func(rules placement.Rules, priority string) csiv1.PodCommonSpec {
		p := rules.Placement()
		return csiv1.PodCommonSpec{PrioritylClassName: &priority, Affinity: affinityOf(p), Tolerations: p.Tolerations}
	}
	provisioner := common(in.Placement.CSIProvisioner, clusterCritical)
	// The operator keeps the provisioners apart only while nothing else is said.
	if anti := provisioner.Affinity.PodAntiAffinity; anti != nil {
		own := corev1.PodAffinityTerm{LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{rook.LabelApp: rook.ProvisionerApp(name)}}, TopologyKey: corev1.LabelHostname}
		anti.RequiredDuringSchedulingIgnoredDuringExecution = append(without(anti.RequiredDuringSchedulingIgnoredDuringExecution, []corev1.PodAffinityTerm{own}), own)
	}
	provisioner.Annotations = joinPublicNetwork(&in.Cluster.Spec)
	var onHost *bool
	if needsHostNetwork(&in.Cluster.Spec) {
		onHost = new(true)
	}
	return &csiv1.Driver{ObjectMeta: in.meta(name), Spec: csiv1.DriverSpec{
		NodePlugin: &csiv1.NodePluginSpec{PodCommonSpec: common(in.Placement.CSIPlugin, nodeCritical)},
		// With a node each and no node to spare, a new pod that came first would wait for ever.
		ControllerPlugin: &csiv1.ControllerPluginSpec{
			PodCommonSpec: provisioner, HostNetwork: onHost, Replicas: &replicas,
			DeploymentStrategy: &appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType},
		},
	}}
}

func affinityOf(p cephv1.Placement) *corev1.Affinity {
	return &corev1.Affinity{NodeAffinity: p.NodeAffinity, PodAffinity: p.PodAffinity, PodAntiAffinity: p.PodAntiAffinity}
}

// drivers are those that the classes name.
func (in Input) drivers(classes rook.Children) rook.Children {
	var drivers rook.Children
	for _, t := range DriverTypes {
		if slices.ContainsFunc(rook.Of[*storagev1.StorageClass](classes), func(class *storagev1.StorageClass) bool { return class.Provisioner == in.driverName(t) }) {
			drivers = append(drivers, in.Driver(t))
		}
	}
	return drivers
}
