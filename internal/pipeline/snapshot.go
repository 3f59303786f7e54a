package pipeline

import (
	"cmp"
	"slices"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// Snapshot is what is known of a Kubernetes cluster.
type Snapshot struct {
	// Clusters are kept as they were written, so that a misspelt field can be reported.
	Clusters []*unstructured.Unstructured
	Nodes    []corev1.Node
	// Index, if set, keeps what is learnt of Nodes, for this snapshot and others that have the same.
	Index *nodeindex.Index
	// NodesUnknown says that offline input had no nodes.
	NodesUnknown bool
	Classes      []storagev1.StorageClass
	// Offline says that the snapshot comes from files, which may leave out a storage class.
	Offline bool
	// Neighbours may be empty once the namespace has its CephCluster.
	Neighbours Neighbours
	// Rook is the Rook resources of every namespace that has one of Clusters.
	Rook []rook.Object
	// Daemons are the Deployments of Ceph's daemons in those namespaces.
	Daemons []appsv1.Deployment
	// Others are the toolboxes and Routes of those namespaces, and all the snapshot classes and the objects of CSI.
	Others []rook.Object
	// Pods are Ceph's and those of Rook's operator, of any namespace. With AllPods, no other pod is missing either.
	Pods    []corev1.Pod
	AllPods bool
	// Volumes are the persistent volumes. With AllVolumes, none that is free or Ceph's is missing.
	Volumes    []corev1.PersistentVolume
	AllVolumes bool
	// MissingKinds are Rook's kinds that the API server does not have, and ForbiddenKinds those that may not be read.
	MissingKinds, ForbiddenKinds []string
	// APIs says which of the optional ones it has. One that is not in the map is unknown, and so are its objects.
	APIs map[API]bool
	// Connections and KMS have, by namespace, the Secret of an external Ceph and the ConfigMap of a key management service.
	// A namespace that is not in the map is unknown. A ConfigMap that is missing is nil.
	Connections map[string]external.Details
	KMS         map[string]map[string]string
	// Secrets says, by NAMESPACE/NAME, whether each Secret that a spec names exists. One that is not in the map is unknown.
	Secrets map[string]bool
	// CRDs is what the CRDs of Rook and ceph-csi-operator say of how those were installed.
	CRDs CRDs
	// Workloads is the state of the CSI pods, or nil if that is unknown.
	Workloads *csi.Workloads
	// Platform is zero unless OpenShift has said what it runs on.
	Platform ocsv1.PlatformStatus
	// Namespaces are those of Clusters and of the CSI drivers.
	Namespaces map[string]Namespace
}

// Namespace is what a cluster administrator has said of one, as the values of its labels.
type Namespace struct {
	UID        types.UID `json:"-"`
	Privileged Consent   `json:"privileged,omitempty"`
	Monitored  Consent   `json:"monitored,omitempty"`
	// PodSecurity is the Pod Security Standard that it enforces.
	PodSecurity string `json:"podSecurity,omitempty"`
}

// CRDs is what is read from other operators' CRDs. Each field is false if it is unknown.
type CRDs struct {
	// RookOutdated says that a CephCluster has no field for the type of its CSI keys.
	RookOutdated bool `json:"rookOutdated,omitempty"`
	// CSIFromHelm says that a Helm chart has installed ceph-csi-operator.
	CSIFromHelm bool `json:"csiFromHelm,omitempty"`
}

// Consent is the value of such a label. Any but these two says nothing.
type Consent string

// The values that count.
const (
	Given   Consent = "true"
	Refused Consent = "false"
)

// API is a kind that a cluster may lack.
type API string

// The optional APIs.
const (
	APIDriver         API = "Driver"
	APISnapshotClass  API = "VolumeSnapshotClass"
	APIRoute          API = "Route"
	APIServiceMonitor API = "ServiceMonitor"
	APIPrometheusRule API = "PrometheusRule"
	APIConstraints    API = "SecurityContextConstraints"
	APIInfrastructure API = "Infrastructure"
)

// has takes a guess at an API that is unknown.
func (s Snapshot) has(api API, guess bool) bool {
	if has, known := s.APIs[api]; known {
		return has
	}
	return guess
}

// Put takes children in, in place of their namesakes, as if they had been applied.
func (s *Snapshot) Put(children ...rook.Object) {
	s.Drop(children...)
	for _, child := range children {
		switch class, isClass := child.(*storagev1.StorageClass); {
		case isClass:
			s.Classes = append(s.Classes, *class)
		case rook.IsRooks(child):
			s.Rook = append(s.Rook, child)
		default:
			s.Others = append(s.Others, child)
		}
	}
}

// Drop takes the namesakes of these children out.
func (s *Snapshot) Drop(children ...rook.Object) {
	meant := func(o rook.Object) bool {
		child := rook.Children(children).Find(o)
		return child != nil && child.GetNamespace() == o.GetNamespace()
	}
	s.Rook, s.Others = slices.DeleteFunc(slices.Clone(s.Rook), meant), slices.DeleteFunc(slices.Clone(s.Others), meant)
	s.Classes = slices.DeleteFunc(slices.Clone(s.Classes), func(class storagev1.StorageClass) bool { return meant(&class) })
}

// beside returns what could be in the way of a namespace's children that are not Rook's.
func (s Snapshot) beside(namespace string) rook.Children {
	found := slices.DeleteFunc(slices.Clone(s.Others), func(o rook.Object) bool { return o.GetNamespace() != namespace && o.GetNamespace() != "" })
	for i := range s.Classes {
		found = append(found, &s.Classes[i])
	}
	return found
}

// liveOf returns the namespace's Rook resources, and those of other kinds that are this StorageCluster's.
func (s Snapshot) liveOf(cluster metav1.Object) rook.Children {
	live := childrenIn(s.Rook, cluster.GetNamespace())
	return append(live, sorted(slices.DeleteFunc(s.beside(cluster.GetNamespace()), func(o rook.Object) bool {
		if o.GetNamespace() == "" {
			return !Managed(o) || o.GetLabels()[render.LabelNamespace] != cluster.GetNamespace()
		}
		_, isConfig := o.(*csiv1.OperatorConfig)
		return isConfig || !Managed(o) && !MadeFor(cluster, o)
	}))...)
}

func (s Snapshot) daemonsIn(namespace string) []appsv1.Deployment {
	return slices.DeleteFunc(slices.Clone(s.Daemons), func(d appsv1.Deployment) bool { return d.Namespace != namespace })
}

func childrenIn(all []rook.Object, namespace string) rook.Children {
	return sorted(slices.DeleteFunc(slices.Clone(all), func(o rook.Object) bool { return o.GetNamespace() != namespace }))
}

func sorted(children rook.Children) rook.Children {
	slices.SortFunc(children, func(a, b rook.Object) int { return cmp.Or(cmp.Compare(rook.Kind(a), rook.Kind(b)), olderFirst(a, b)) })
	return children
}

// LabelRacks gives the nodes the racks that an outcome assigns. The operator does so once, for whichever cluster needs them first.
func (s *Snapshot) LabelRacks(out Outcome) {
	if len(out.Topology.NewRacks) == 0 {
		return
	}
	s.Nodes = slices.Clone(s.Nodes)
	for i, node := range s.Nodes {
		if rack, assigned := out.Topology.NewRacks[node.Name]; assigned {
			s.Nodes[i].Labels = labels.Merge(node.Labels, labels.Set{rook.LabelRack: rack})
		}
	}
}

// CSI is what is known of the drivers, for the Ceph that has these live children.
func (s Snapshot) CSI(namespace string, live rook.Children) csi.Input {
	homes := sets.New[string]()
	for i := range s.Pods {
		if s.Pods[i].Labels[rook.LabelApp] == rook.OperatorApp {
			homes.Insert(s.Pods[i].Namespace)
		}
	}
	_, known := s.APIs[APIDriver]
	return csi.Input{
		Namespace: namespace, RookNamespaces: sets.List(homes), Existing: s.Others, Classes: rook.Of[*storagev1.StorageClass](live),
		Complete: known, NoAPI: !s.has(APIDriver, true), Owned: Managed, OperatorFromHelm: s.CRDs.CSIFromHelm,
	}
}

// DriverNamespaces returns the namespaces in which the CSI drivers of a namespace's Ceph may run:
// its own, Rook's, and those of the Drivers that its StorageClasses name.
func (s Snapshot) DriverNamespaces(namespace string) sets.Set[string] {
	homes := sets.New(namespace).Insert(s.CSI(namespace, nil).RookNamespaces...)
	named := sets.New[string]()
	for i := range s.Classes {
		if s.Classes[i].Labels[render.LabelNamespace] == namespace {
			named.Insert(s.Classes[i].Provisioner)
		}
	}
	for _, driver := range rook.Of[*csiv1.Driver](s.Others) {
		if named.Has(driver.Name) {
			homes.Insert(driver.Namespace)
		}
	}
	return homes.Delete("")
}

// WithClusters returns a snapshot with these StorageClusters in place of their namesakes.
func (s Snapshot) WithClusters(clusters ...*unstructured.Unstructured) Snapshot {
	replaced := func(old *unstructured.Unstructured) bool {
		return slices.ContainsFunc(clusters, func(c *unstructured.Unstructured) bool {
			return c.GetNamespace() == old.GetNamespace() && c.GetName() == old.GetName()
		})
	}
	s.Clusters = append(slices.DeleteFunc(slices.Clone(s.Clusters), replaced), clusters...)
	s.Neighbours.Clusters = append(slices.DeleteFunc(slices.Clone(s.Neighbours.Clusters), replaced), clusters...)
	return s
}
