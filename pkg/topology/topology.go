// Package topology turns storage nodes into failure domains, and sizes Ceph to fit them.
package topology

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// fullCopies is the size of every pool that has room for it.
const fullCopies = 3

// Input is what the topology is decided from.
type Input struct {
	Spec *ocsv1.StorageClusterSpec
	// Nodes are the storage nodes, whatever their taints or health.
	Nodes []corev1.Node
	// NodeRules are the fields of the spec that choose the storage nodes, least specific first.
	NodeRules []string
	// MonNodes are those that the user's rules allow the mons, and AllNodes are all of the cluster's.
	MonNodes, AllNodes []corev1.Node
	// Classes are the storage classes, and Disks is what ReadDisks made of them.
	Classes []storagev1.StorageClass
	Disks   Disks
	// NodesUnknown says that the input left the nodes out, which is not the same as having none.
	NodesUnknown bool
	// NodesPlanned is how many nodes the cluster was installed to have at least, or zero if that is unknown.
	NodesPlanned int
	// Live is the layout of the Ceph that already runs, or zero.
	Live Layout
}

// Layout is the decisions that outlast a change of nodes. Were they taken afresh each time,
// a lost node would move data or restart daemons just when the cluster can least afford it.
type Layout struct {
	FailureDomain ocsv1.FailureDomain `json:"failureDomain"`
	// Copies is the size of the pools.
	Copies int `json:"copies"`
	Mons   int `json:"mons"`
	Mgrs   int `json:"mgrs"`
	// MonsShareDomains says that the mons outnumber the failure domains.
	MonsShareDomains bool `json:"monsShareDomains,omitempty"`
	// DataZones and ArbiterZone are set on a stretch cluster.
	DataZones   []string `json:"dataZones,omitempty"`
	ArbiterZone string   `json:"arbiterZone,omitempty"`
	// AzureRegions is set where the failure domains are Azure's availability zones.
	AzureRegions []string `json:"azureRegions,omitempty"`
	Disks        Disks    `json:"disks,omitempty"`
}

// Topology is a layout and the nodes that it lies on.
type Topology struct {
	Layout
	// Nodes are the storage nodes by name, with NewRacks applied. It is empty if they are unknown.
	Nodes []corev1.Node
	// NewRacks is the rack to label each node with, by node name.
	NewRacks map[string]string

	// azure says that a zone label which is a number is a fault domain.
	azure bool
}

// Key returns the node label whose values are the failure domains. It is empty when each OSD is its own.
func (l Layout) Key() string {
	switch l.FailureDomain {
	case ocsv1.FailureDomainZone:
		return corev1.LabelTopologyZone
	case ocsv1.FailureDomainRack:
		return rook.LabelRack
	case ocsv1.FailureDomainHost:
		return corev1.LabelHostname
	default:
		return ""
	}
}

// Domains returns the failure domains that these nodes are in, sorted.
func (l Layout) Domains(nodes []corev1.Node) []string { return values(nodes, l.Key()) }

// Decide chooses the failure domain and the numbers of copies, mons and mgrs.
// An error finding means that Ceph should not be built or changed this way.
func Decide(in Input) (Topology, finding.List) {
	nodes := nodeindex.Sorted(in.Nodes)
	t := Topology{Layout: Layout{Disks: in.Disks}, Nodes: nodes, azure: in.azure()}
	if in.Spec.Arbiter.Enable {
		t.stretch(in)
		return t, t.report(in)
	}
	t.FailureDomain = cmp.Or(in.Spec.FailureDomain, in.Live.FailureDomain, in.choose())
	switch {
	case t.FailureDomain == ocsv1.FailureDomainRack:
		t.NewRacks = assignRacks(nodes, max(fullCopies, spec.LargestReplica(in.Spec)))
		t.Nodes = withRacks(nodes, t.NewRacks)
	case t.FailureDomain == ocsv1.FailureDomainZone && in.Live.FailureDomain == t.FailureDomain:
		t.AzureRegions = in.Live.AzureRegions
	case t.FailureDomain == ocsv1.FailureDomainZone && t.azure:
		t.AzureRegions = zonedRegions(nodes)
		t.Nodes = nodeindex.Where(t.Nodes, nodeindex.About("in no fault domain"), func(node *corev1.Node) bool {
			return !faultDomainLabel.MatchString(node.Labels[corev1.LabelTopologyZone])
		})
	}
	t.Nodes = within(t.Nodes, t.confine())
	t.fit(in)
	return t, t.report(in)
}

func (in Input) azure() bool {
	return onAzure(in.Nodes) || slices.ContainsFunc(spec.Claims(in.Spec), func(claim spec.Claim) bool {
		class := storageclass.Find(in.Classes, claim.Class)
		return class != nil && isAzureDisk(class)
	})
}

// zones returns the zones that these nodes are in. Azure's fault domains are not among them.
func (in Input) zones(nodes []corev1.Node) []string {
	if in.azure() {
		zones, _ := splitZones(nodes)
		return zones
	}
	return values(nodes, corev1.LabelTopologyZone)
}

func (in Input) choose() ocsv1.FailureDomain {
	switch hosts := len(in.Nodes); {
	case hosts == 1:
		return ocsv1.FailureDomainOSD
	case hosts == 2 || in.Spec.FlexibleScaling:
		return ocsv1.FailureDomainHost
	case hosts == 0 || len(in.zones(in.Nodes)) >= fullCopies:
		return ocsv1.FailureDomainZone
	default:
		return ocsv1.FailureDomainRack
	}
}

// fit lowers numbers for a cluster that starts small, and never for one that has lost nodes.
func (t *Topology) fit(in Input) {
	t.Copies, t.Mons, t.Mgrs = fullCopies, spec.MonCount(in.Spec), spec.MgrCount(in.Spec)
	if t.FailureDomain == ocsv1.FailureDomainOSD {
		t.Copies = min(t.Copies, spec.OSDCount(in.Spec))
	}
	if !in.NodesUnknown {
		hosts := max(len(t.Nodes), 1)
		if t.FailureDomain == ocsv1.FailureDomainHost {
			t.Copies = min(t.Copies, max(hosts, 2)) // on a single host, one copy is not what "host" was asked for
		}
		// Mons may have more nodes than the OSDs. That they have fewer is a mistake to report, not a reason to run fewer.
		hosts = max(hosts, len(t.monNodes(in)))
		oddHosts := hosts - 1 + hosts%2
		t.Mons = min(t.Mons, max(oddHosts, in.Live.Mons))
		t.Mgrs = min(t.Mgrs, max(hosts, in.Live.Mgrs))
	}
	// Another copy takes room, so a grown cluster gets it only on request.
	if in.Live.Copies > 0 && (in.Spec.FailureDomain == "" || in.Live.Copies > t.Copies) {
		t.Copies = in.Live.Copies
	}

	wide := t.FailureDomain == ocsv1.FailureDomainZone || t.FailureDomain == ocsv1.FailureDomainRack
	t.MonsShareDomains = wide && t.Mons > fullCopies && t.Mons > len(t.Domains(t.monNodes(in)))
	if wide && t.Mons > fullCopies && t.Mons == in.Live.Mons && t.FailureDomain == in.Live.FailureDomain {
		t.MonsShareDomains = in.Live.MonsShareDomains
	}
}

// monNodes are the nodes that both the rules and the disks allow the mons.
func (t Topology) monNodes(in Input) []corev1.Node {
	return within(withRacks(in.MonNodes, t.NewRacks), t.ForMons(in.Spec))
}

func values(nodes []corev1.Node, key string) []string {
	return nodeindex.Values(nodes, nodeindex.About("domains", key), func(node *corev1.Node) string { return label(node, key) })
}

// sizes counts the nodes of each domain, and under "" those that are in none.
func sizes(nodes []corev1.Node, key string) map[string]int {
	return nodeindex.Tally(nodes, nodeindex.About("domain sizes", key), func(node *corev1.Node) string { return label(node, key) })
}

func label(node *corev1.Node, key string) string {
	if key == corev1.LabelHostname {
		// Every real node has this label; a node written by hand for an offline check may not.
		return cmp.Or(node.Labels[key], node.Name)
	}
	return node.Labels[key]
}
