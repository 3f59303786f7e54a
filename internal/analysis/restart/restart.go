// Package restart predicts which daemons Rook restarts when its resources change.
package restart

import (
	"fmt"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// Restart is a daemon whose pod template changes.
type Restart struct {
	rook.Instance
	Aspects []rook.Aspect
	// Before and After are its templates, without its host or an OSD's zone.
	Before, After rook.Pod
}

// Predict returns the daemons that Rook restarts when it is given the desired resources in place of the live ones.
// A live resource that is not among the desired ones stays as it is.
func Predict(live, desired rook.Resources, instances []rook.Instance) []Restart {
	if live.Cluster() == nil || desired.Cluster() == nil {
		return nil
	}
	desired = slices.Concat(desired, slices.DeleteFunc(slices.Clone(live), func(o rook.Object) bool {
		return desired.Find(o) != nil
	}))
	was := rook.NewPredictor(live)
	now := rook.NewPredictor(desired)
	// Daemons of one template change alike, and so do the exporters of nodes with the same daemons.
	changes, onNode := map[templateKey]*Restart{}, map[string][]*Restart{}
	var restarts []Restart
	note := func(i rook.Instance, change *Restart) {
		if change != nil && len(change.Aspects) > 0 {
			restarts = append(restarts, Restart{i, slices.Clone(change.Aspects), change.Before, change.After})
		}
	}
	encryption := compareEncryption(live.Cluster(), desired.Cluster())
	for _, i := range instances {
		key := templateKey{
			i.Daemon, was.SetOf(i), now.SetOf(i), i.Pod.Labels[rook.LabelPartOf], i.Pod.Labels[rook.LabelMonZone],
		}
		if _, done := changes[key]; !done && !i.Daemon.PerNode() {
			before, known := was.Template(i)
			after, kept := now.Template(i)
			changes[key] = between(before, after, known && kept)
		}
		if change := changes[key]; change != nil {
			own := *change
			if encryption.rebuilds(i) {
				own.Aspects = append(slices.Clone(own.Aspects), rook.AspectEncryption)
			}
			note(i, &own)
			onNode[i.Node()] = append(onNode[i.Node()], change)
		}
	}
	ofNodePods := map[string]*Restart{}
	for _, i := range instances {
		if i.Daemon.PerNode() && i.Node() != "" {
			key := fmt.Sprint(i.Daemon, onNode[i.Node()])
			if _, done := ofNodePods[key]; !done {
				ofNodePods[key] = nodePodChange(i.Daemon, live.Cluster(), desired.Cluster(), onNode[i.Node()])
			}
			note(i, ofNodePods[key])
		}
	}
	return restarts
}

type templateKey struct {
	daemon                           daemon.Kind
	setBefore, setAfter, owner, zone string
}

// between returns a restart without its instance, or nil unless there are both templates.
func between(before, after rook.Pod, both bool) *Restart {
	if !both {
		return nil
	}
	return &Restart{Aspects: rook.Differences(before, after), Before: before, After: after}
}

func nodePodChange(kind daemon.Kind, live, desired *cephv1.CephCluster, neighbours []*Restart) *Restart {
	was := make([]rook.Pod, len(neighbours))
	now := make([]rook.Pod, len(neighbours))
	for i, change := range neighbours {
		was[i], now[i] = change.Before, change.After
	}
	before, known := nodePod(kind, live, was)
	after, kept := nodePod(kind, desired, now)
	return between(before, after, known && kept)
}

func nodePod(kind daemon.Kind, cluster *cephv1.CephCluster, neighbours []rook.Pod) (rook.Pod, bool) {
	for _, pod := range rook.NodePods(cluster, neighbours, rook.Runtime{}) {
		if pod.Daemon == kind {
			return pod, true
		}
	}
	return rook.Pod{}, false
}
