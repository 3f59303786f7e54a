package plan

import (
	"slices"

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

// Restarts returns the daemons that Rook restarts when it is handed the desired resources in place of the live ones.
// A live resource that is not among the desired ones stays as it is.
func Restarts(live, desired rook.Children, instances []rook.Instance) []Restart {
	if live.Cluster() == nil || desired.Cluster() == nil {
		return nil
	}
	desired = slices.Concat(desired, slices.DeleteFunc(slices.Clone(live), func(o rook.Object) bool { return desired.Find(o) != nil }))
	was, now := rook.NewPredictor(live), rook.NewPredictor(desired)
	var restarts []Restart
	note := func(i rook.Instance, before, after rook.Pod) {
		if aspects := rook.Differences(before, after); len(aspects) > 0 {
			restarts = append(restarts, Restart{i, aspects, before, after})
		}
	}
	wasOn, nowOn := map[string][]rook.Pod{}, map[string][]rook.Pod{}
	for _, i := range instances {
		before, known := was.Template(i)
		if after, kept := now.Template(i); known && kept && !i.Daemon.PerNode() {
			note(i, before, after)
			wasOn[i.Node()], nowOn[i.Node()] = append(wasOn[i.Node()], before), append(nowOn[i.Node()], after)
		}
	}
	for _, i := range instances {
		if i.Daemon.PerNode() && i.Node() != "" {
			before, known := nodePod(i.Daemon, live, wasOn[i.Node()])
			if after, kept := nodePod(i.Daemon, desired, nowOn[i.Node()]); known && kept {
				note(i, before, after)
			}
		}
	}
	return restarts
}

func nodePod(kind daemon.Kind, children rook.Children, neighbours []rook.Pod) (rook.Pod, bool) {
	for _, pod := range rook.NodePods(children.Cluster(), neighbours, rook.Runtime{}) {
		if pod.Daemon == kind {
			return pod, true
		}
	}
	return rook.Pod{}, false
}
