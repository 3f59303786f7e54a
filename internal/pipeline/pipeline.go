// Package pipeline decides what becomes of a StorageCluster. It has no client and no clock, and both
// the operator and the CLI call it, so that they cannot disagree.
package pipeline

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/topology"
)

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
	// Live is the namespace's Rook resources and the cluster's other children, as they are. Daemons are Ceph's Deployments.
	Live    rook.Children
	Daemons []appsv1.Deployment
	// Options are those that it was decided with.
	Options Options

	// Draft, if set, is the outcome that an error has stopped. It is for explaining, never for applying.
	Draft *Outcome

	// The rest is empty if there is an error finding.

	Topology  topology.Topology
	Placement placement.Resolution
	// Children is the resources as they should be. Own is the same without what a takeover or a reconcileStrategy keeps of the live ones.
	Children, Own rook.Children
	// Pods is what Rook makes of Children.
	Pods []rook.Pod
	// Connection is set for an external Ceph whose Secret is in order.
	Connection *external.Details
	Growth     Growth
	// Mounting is what applications need of CSI and of the nodes to use the StorageClasses.
	Mounting csi.Mounting
	// Held, if set, is why Children must not be written for now.
	Held *finding.Finding
}

// Run decides what becomes of one of the snapshot's StorageClusters.
func Run(snapshot Snapshot, raw *unstructured.Unstructured, options Options) Outcome {
	out := Outcome{Raw: raw}
	out.Cluster, out.Findings = spec.Decode(raw)
	out.Live = snapshot.liveOf(raw)
	out.Daemons = snapshot.daemonsIn(raw.GetNamespace())
	out.Options, out.Options.CephImage = options, cmp.Or(options.CephImage, DefaultCephImage)

	out.report(out.rotateBeforeUpgrade())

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

// TooLarge reports whether the spec is past a limit, so that looking further at it could take long.
func (out *Outcome) TooLarge() bool {
	return slices.ContainsFunc(out.Findings, func(f finding.Finding) bool { return f.Reason == finding.LimitExceeded })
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
	hollow := len(s.StorageDeviceSets) == 0 && !s.ExternalStorage.Enable
	if unread.Has(finding.Error) || rules.Has(finding.Error) || out.TooLarge() || hollow || failed && s.Arbiter.Enable {
		return
	}

	live := readLive(out, names)
	var topo topology.Topology
	var found finding.List
	if !s.ExternalStorage.Enable {
		topo, found = decideTopology(s, snapshot, live.layout)
	}
	resolved, duplicates := placement.Resolve(placement.Input{
		Spec: s, Topology: topo, Filesystem: names.Filesystem(), ObjectStore: names.ObjectStore(), AntiAffinity: out.Options.AntiAffinity,
	})
	// An error elsewhere in the spec does not make a duplicate go away.
	if out.report(duplicates); failed {
		return
	}
	out.report(found)
	out.Topology, out.Placement = topo, resolved
	out.makeChildren(snapshot, live, names)
	if out.Findings.Has(finding.Error) {
		out.Held = nil
		out.Draft = new(*out)
		out.Topology, out.Placement, out.Children, out.Own, out.Pods = topology.Topology{}, placement.Resolution{}, nil, nil, nil
	}
}

func (out *Outcome) makeChildren(snapshot Snapshot, live running, names render.Names) {
	s := &out.Cluster.Spec
	in := render.Input{Cluster: out.Cluster, Names: names, Layout: out.Topology.Layout, Placement: out.Placement, CephImage: out.Options.CephImage}
	var sharing, selecting, keys, frozen, growing finding.List
	if !s.ExternalStorage.Enable {
		in.DataDir, sharing = live.dataDir(out.Cluster, snapshot)
		in.PoolDeviceClass = live.poolDeviceClass(s)
	}
	around, holds := out.surround(&in, snapshot)
	out.Own, selecting = out.selectChildren(in, snapshot)
	installed := snapshot.rookOf(out)
	out.Own, keys = out.withKeys(out.Own, installed)
	asked, _ := out.withKeys(carry(out.Cluster, out.Own, out.Live), installed)
	out.Children, frozen = out.freeze(asked)

	runtime := rook.Runtime{OSDTopology: osdTopology(out.Topology, snapshot.NodesUnknown)}
	out.Pods = rook.Predict(out.Children, runtime)
	// What is left alone need not have the spec's rules.
	placed := slices.DeleteFunc(slices.Clone(out.Pods), func(pod rook.Pod) bool { return out.LeavesAlone(sourceOf(pod, out.Children)) })
	out.report(sharing, around, selecting, frozen, out.Placement.Audit(placed), live.checkEdit(s, asked))
	secrets := out.checkSecrets(snapshot)
	out.report(keys, out.checkRook(installed), out.checkCephImage(), checkWrittenKMS(s), secrets)
	if out.Connection != nil {
		out.Mounting.ExternalKeyType = out.Connection.NodeKeyType
		out.Mounting.MissingSecrets = slices.DeleteFunc(slices.Clone(secrets), func(f finding.Finding) bool { return f.Severity == finding.Info })
	}
	if !s.ExternalStorage.Enable {
		out.Growth, growing = live.growth(out.Cluster, snapshot, out.Children.Cluster())
		out.report(growing, live.checkDomains(out.Topology, snapshot.NodesUnknown), checkPoolsFit(s, out.Topology, out.Live, out.Children), checkOwnDisks(s, out.Children))
	}
	holds = slices.Concat(missingRook(snapshot.MissingKinds), unmanaged(out.Cluster, out.Live, out.Children), out.ignoredCluster(), holds)
	if out.report(holds); len(holds) > 0 {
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
		NodesUnknown: snapshot.NodesUnknown, Classes: snapshot.Classes, Disks: disks, Live: live, NodesPlanned: nodesPlanned(snapshot.Platform),
	})
	return topo, append(problems, found...)
}

// osdTopology is a label that Rook may tie a portable OSD to. Which value it takes shows only at run time.
func osdTopology(topo topology.Topology, nodesUnknown bool) rook.Label {
	if nodesUnknown {
		return rook.Label{Key: corev1.LabelTopologyZone, Value: "unknown"}
	}
	return nodeindex.Answer(topo.Nodes, nodeindex.About("OSD topology"), func() (label rook.Label) {
		for i := 0; i < len(topo.Nodes) && label.Key == ""; i++ {
			label = rook.OSDTopology(topo.Nodes[i].Labels)
		}
		return label
	})
}

func missingRook(kinds []string) finding.List {
	if len(kinds) == 0 {
		return nil
	}
	return finding.List{finding.New(finding.Warning, finding.RookMissing, "",
		"This cluster lacks Rook's CRDs for %s. Install Rook; Roost carries on as soon as they are there.", text.List(kinds))}
}
