// Package fit asks pkg/schedule about Ceph's daemons, and puts the answers in terms of the StorageCluster.
// Like the pipeline it has no client and no clock, and both the operator and the CLI call it.
package fit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/suggest"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Site is one Ceph cluster and the nodes that it stands on, or would. It is not safe for concurrent use.
type Site struct {
	pipeline.Outcome
	// Subject is the resources whose pods are asked about: the children or, while the spec has an error, the live ones.
	Subject   rook.Children
	Predictor *rook.Predictor
	// Instances are the daemons that exist.
	Instances []rook.Instance
	// Nodes have the labels that Roost and the kubelet would give them.
	Nodes        []corev1.Node
	NodesUnknown bool

	snapshot pipeline.Snapshot
	nodes    map[string]*corev1.Node
	// others are the pods that are not this Ceph's.
	others []corev1.Pod
	// halfMade are the canaries and prepare jobs that have a volume, and no daemon on it yet.
	halfMade []*corev1.Pod
	// assumed are the names of the instances that do not exist, or not where they are said to be.
	assumed sets.Set[string]
	// serving takes Ceph for established, whatever Rook says.
	serving bool
	// vacant and settled are kept for the next question: one without any of Ceph's pods, and one with all.
	vacant, settled *schedule.Simulator
}

// NewSite gathers what bears on the pods of an outcome.
func NewSite(snapshot pipeline.Snapshot, out pipeline.Outcome) *Site {
	s := &Site{Outcome: out, Subject: out.Children, NodesUnknown: snapshot.NodesUnknown, snapshot: snapshot}
	if out.Children == nil && !out.Waiting {
		s.Subject = out.Live
	}
	s.Predictor = rook.NewPredictor(s.Subject)
	snapshot.LabelRacks(out)
	s.setNodes(withHostLabels(snapshot.Nodes))
	var own []corev1.Pod
	// A toolbox may be anyone's.
	hasToolbox := len(rook.Of[*appsv1.Deployment](out.Live)) > 0
	for _, pod := range snapshot.Pods {
		if kind, ceph := rook.KindOf(pod.Labels); ceph && pod.Namespace == s.Namespace() && (kind != daemon.Toolbox || hasToolbox) {
			own = append(own, pod)
		} else {
			s.others = append(s.others, pod)
		}
	}
	slices.SortFunc(own, func(a, b corev1.Pod) int { return cmp.Compare(a.Name, b.Name) })
	if !out.Waiting {
		s.Instances = rook.Instances(s.Subject, own, out.Daemons, s.nodes)
		s.findHalfMade(own)
	}
	return s
}

// Namespace is Ceph's.
func (s *Site) Namespace() string { return s.Cluster.Namespace }

// Node returns nil for a node that the cluster does not have.
func (s *Site) Node(name string) *corev1.Node { return s.nodes[name] }

func (s *Site) setNodes(nodes []corev1.Node) {
	s.Nodes, s.nodes = nodes, nodeindex.Answer(nodes, nodeindex.About("by name"), func() map[string]*corev1.Node {
		byName := make(map[string]*corev1.Node, len(nodes))
		for i := range nodes {
			byName[nodes[i].Name] = &nodes[i]
		}
		return byName
	})
}

// withHostLabels mends nodes that were written by hand. Every real one has the label.
func withHostLabels(nodes []corev1.Node) []corev1.Node {
	lacks := func(node *corev1.Node) bool { return node.Labels[corev1.LabelHostname] == "" }
	if nodeindex.Any(nodes, nodeindex.About("without a host label"), lacks) {
		nodes = slices.Clone(nodes)
		for i, node := range nodes {
			if lacks(&node) {
				nodes[i].Labels = labels.Merge(node.Labels, labels.Set{corev1.LabelHostname: node.Name})
			}
		}
	}
	return nodes
}

// Given returns the rules that a pod's own are traced to.
func (s *Site) Given(pod rook.Pod) placement.Rules {
	if s.fromSpec() {
		return s.Placement.Given(pod)
	}
	return placement.WrittenInRook(s.Subject, pod)
}

func (s *Site) fromSpec() bool { return s.Children != nil && !s.PlainRook }

// simulator has the daemons on their nodes, and takes other pods below this priority for evicted.
// Canaries and prepare jobs are left out, to be placed anew.
func (s *Site) simulator(evictsBelow int32) *schedule.Simulator {
	cluster := schedule.Cluster{
		Nodes: s.Nodes, Pods: slices.Grow(slices.Clip(s.others), len(s.Instances)), Yields: yieldsBelow(evictsBelow),
		Classes: s.snapshot.Classes, Volumes: s.volumes(), VolumesPartial: !s.snapshot.AllVolumes,
	}
	for _, i := range s.Instances {
		cluster.Pods = append(cluster.Pods, *i.Pod)
	}
	return schedule.New(cluster, s.Namespace())
}

// established reports whether Ceph has ever come up. Without a word from Rook its daemons tell, and files may leave those out.
func (s *Site) established() bool {
	cluster := s.Live.Cluster()
	return cluster != nil && (s.serving || cluster.Status.ObservedGeneration > 0 || cluster.Status.Phase == cephv1.ConditionConnected || cluster.Status.Phase == "" && (len(s.Instances) > 0 || s.snapshot.Offline && !s.PlainRook))
}

// Templates returns the pods that people place: the daemons and the prepare jobs.
func (s *Site) Templates() []rook.Pod {
	return slices.DeleteFunc(slices.Clone(s.Predictor.Pods()), func(pod rook.Pod) bool {
		return pod.Daemon != daemon.OSDPrepare && !slices.Contains(rook.LongLived, pod.Daemon)
	})
}

// FailureDomain is that of the pools, or empty if there are none.
func (s *Site) FailureDomain() ocsv1.FailureDomain {
	if pools := rook.Pools(s.Subject); len(pools) > 0 {
		return ocsv1.FailureDomain(pools[0].FailureDomain)
	}
	return ""
}

// ErrNoNodes refuses a question about nodes.
var ErrNoNodes = errors.New("the input has no nodes; add a dump, or the output of \"kubectl get nodes -o yaml\", with another -f")

// CheckNode refuses a name that no node has.
func (s *Site) CheckNode(name string) error {
	if s.nodes[name] != nil {
		return nil
	}
	if nearest, found := suggest.Nearest(name, slices.Sorted(maps.Keys(s.nodes))); found {
		return fmt.Errorf("there is no node %q; did you mean %s?", name, nearest)
	}
	if s.NodesUnknown {
		return ErrNoNodes
	}
	return fmt.Errorf("there is no node %q among the %d that are known", name, len(s.nodes))
}

// clone is for making another site from this one.
func (s *Site) clone() *Site {
	next := *s
	next.vacant, next.settled = nil, nil
	return &next
}
