// Package pipeline decides what becomes of a StorageCluster. It has no client and no clock, and both
// the operator and the CLI call it, so that they cannot disagree.
package pipeline

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

// Snapshot is what is known of a Kubernetes cluster.
type Snapshot struct {
	// Clusters are kept as they were written, so that a misspelt field can be reported.
	Clusters []*unstructured.Unstructured
	Nodes    []corev1.Node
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
	// OtherRook is the Rook resources with pods of the kinds that Roost does not write. The operator does not read them.
	OtherRook []rook.Object
	// Pods are Ceph's, of any namespace. With AllPods, no other pod is missing either.
	Pods    []corev1.Pod
	AllPods bool
	// Volumes are the persistent volumes. With AllVolumes, none that is free or Ceph's is missing.
	Volumes    []corev1.PersistentVolume
	AllVolumes bool
	// MissingKinds are Rook's kinds that the API server does not have.
	MissingKinds []string
}

// Outcome is what Roost makes of one StorageCluster.
type Outcome struct {
	Cluster *ocsv1.StorageCluster
	// Raw is Cluster as it was written.
	Raw *unstructured.Unstructured
	// Orders are its annotations.
	Orders spec.Orders
	// PlainRook says that there is no StorageCluster. Cluster then has only a namespace, and Children are as they were written.
	PlainRook bool
	Findings  finding.List
	// Waiting says that another StorageCluster has the namespace.
	Waiting bool
	// Live and Daemons are the namespace's Rook resources and Ceph Deployments as they are.
	Live    rook.Children
	Daemons []appsv1.Deployment
	// Options are those that it was decided with.
	Options Options

	// Draft, if set, is the outcome that an error has stopped. It is for explaining, never for applying.
	Draft *Outcome

	// The rest is empty if there is an error finding.

	Topology  topology.Topology
	Placement placement.Resolution
	// Children is the Rook resources as they should be. Own is the same without the settings that a takeover has carried over.
	Children, Own rook.Children
	// Pods is what Rook makes of Children.
	Pods []rook.Pod
	// Held, if set, is why Children must not be written for now.
	Held *finding.Finding
}

// Run decides what becomes of one of the snapshot's StorageClusters.
func Run(snapshot Snapshot, raw *unstructured.Unstructured, options Options) Outcome {
	out := Outcome{Raw: raw}
	out.Cluster, out.Findings = spec.Decode(raw)
	out.Live = childrenIn(snapshot.Rook, raw.GetNamespace())
	out.Daemons = snapshot.daemonsIn(raw.GetNamespace())
	out.Options, out.Options.CephImage = options, cmp.Or(options.CephImage, DefaultCephImage)

	if active := activeCluster(snapshot.Clusters, raw, out.Live); active != raw.GetName() {
		out.Waiting = true
		out.Findings.Add(finding.Error, finding.AnotherClusterActive, "metadata.namespace",
			"Rook runs one Ceph cluster in a namespace, and in %s that is StorageCluster %s. This one waits, and takes over when "+
				"that one is gone. To run both, move one to another namespace.", raw.GetNamespace(), active)
	}
	out.decide(snapshot)
	var unclear finding.List
	out.Orders, unclear = spec.ReadOrders(out.Cluster.Annotations)
	out.report(unclear)
	// Nothing is labelled while there is an error.
	out.Findings = slices.DeleteFunc(out.Findings.Sorted(), func(f finding.Finding) bool { return f.Reason == finding.RacksAssigned && out.Children == nil })
	return out
}

func (out *Outcome) report(found ...finding.List) (failed bool) {
	out.Findings = append(out.Findings, slices.Concat(found...)...)
	return out.Findings.Has(finding.Error)
}

func (out *Outcome) decide(snapshot Snapshot) {
	s := &out.Cluster.Spec
	unread := slices.Clone(out.Findings)
	names, naming := namesFor(out.Cluster, out.Live)
	if out.Waiting {
		naming = nil // the names are the active cluster's
	}
	fields, rules := apartFrom(unread, spec.Check(s)), apartFrom(unread, placement.Check(s))
	failed := out.report(fields, rules, naming)
	tooLarge := slices.ContainsFunc(fields, func(f finding.Finding) bool { return f.Reason == finding.LimitExceeded })
	if unread.Has(finding.Error) || rules.Has(finding.Error) || tooLarge || len(s.StorageDeviceSets) == 0 || failed && s.Arbiter.Enable {
		return
	}

	live := readLive(out, names)
	topo, found := decideTopology(s, snapshot, live.layout)
	resolved, duplicates := placement.Resolve(placement.Input{
		Spec: s, Topology: topo, Filesystem: names.Filesystem(), AntiAffinity: out.Options.AntiAffinity,
	})
	// An error elsewhere in the spec does not make a duplicate go away.
	if failed {
		out.report(duplicates)
		return
	}
	dataDir, sharing := live.dataDir(out.Cluster, snapshot)
	own := render.Children(render.Input{
		Cluster: out.Cluster, Names: names, Layout: topo.Layout, Placement: resolved,
		CephImage: out.Options.CephImage, DataDir: dataDir, PoolDeviceClass: live.poolDeviceClass(s),
	})
	children := carry(out.Cluster, own, out.Live)
	pods := rook.Predict(children, rook.Runtime{OSDTopology: osdTopology(topo, snapshot.NodesUnknown)})
	holds := slices.Concat(missingRook(snapshot.MissingKinds), unmanaged(out.Cluster, out.Live, children))
	if out.report(found, sharing, duplicates, resolved.Audit(pods), live.checkEdit(s, children), live.checkDomains(topo, snapshot.NodesUnknown), holds) {
		out.Draft = new(*out)
		out.Draft.Topology, out.Draft.Placement, out.Draft.Children, out.Draft.Own, out.Draft.Pods = topo, resolved, children, own, pods
		return
	}
	out.Topology, out.Placement, out.Children, out.Own, out.Pods = topo, resolved, children, own, pods
	if len(holds) > 0 {
		out.Held = &holds[0]
	}
}

func decideTopology(s *ocsv1.StorageClusterSpec, snapshot Snapshot, live topology.Layout) (topology.Topology, finding.List) {
	storage, mons := placement.StorageNodes(s, snapshot.Nodes, nil), placement.MonNodes(s, snapshot.Nodes)
	disks, problems := topology.ReadDisks(topology.DiskInput{
		Spec: s, Classes: snapshot.Classes, ClassesPartial: snapshot.Offline, Nodes: storage, MonNodes: mons, Live: live.Disks,
	})
	limits := func(terms []corev1.NodeSelectorTerm) bool { return len(terms) > 0 }
	if slices.ContainsFunc(slices.Collect(maps.Values(disks)), limits) {
		storage = placement.StorageNodes(s, storage, disks)
	}
	topo, found := topology.Decide(topology.Input{
		Spec: s, Nodes: storage, NodeRules: placement.StorageNodeRules(s), MonNodes: mons, AllNodes: snapshot.Nodes,
		NodesUnknown: snapshot.NodesUnknown, Classes: snapshot.Classes, Disks: disks, Live: live,
	})
	return topo, append(problems, found...)
}

// osdTopology is a label that Rook may tie a portable OSD to. Which value it takes shows only at run time.
func osdTopology(topo topology.Topology, nodesUnknown bool) rook.Label {
	if nodesUnknown {
		return rook.Label{Key: corev1.LabelTopologyZone, Value: "unknown"}
	}
	for i := range topo.Nodes {
		if label := rook.OSDTopology(topo.Nodes[i].Labels); label.Key != "" {
			return label
		}
	}
	return rook.Label{}
}

func missingRook(kinds []string) finding.List {
	if len(kinds) == 0 {
		return nil
	}
	return finding.List{finding.New(finding.Warning, finding.RookMissing, "",
		"This cluster lacks Rook's CRDs for %s. Install Rook; Roost carries on as soon as they are there.", text.List(kinds))}
}

func (s Snapshot) daemonsIn(namespace string) []appsv1.Deployment {
	return slices.DeleteFunc(slices.Clone(s.Daemons), func(d appsv1.Deployment) bool { return d.Namespace != namespace })
}

func childrenIn(all []rook.Object, namespace string) rook.Children {
	children := slices.DeleteFunc(slices.Clone(all), func(o rook.Object) bool { return o.GetNamespace() != namespace })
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
