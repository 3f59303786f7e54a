package whatif

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

// Survival is the mons of the quorum, or the copies of a pool's worst-hit data.
type Survival struct {
	Name   string `json:"name,omitempty"`
	Size   int    `json:"size"`
	Needed int    `json:"needed"`
	// AtOnce is how many are up right after the event, and AfterMoves once the daemons have their new nodes.
	AtOnce     int  `json:"atOnce"`
	AfterMoves int  `json:"afterMoves"`
	Survives   bool `json:"survives"`
}

func quorum(site *fit.Site, atOnce, inTheEnd map[string]bool) Survival {
	var q Survival
	for _, i := range site.Instances {
		if i.Daemon.IsMon() {
			q.Size++
			if atOnce[i.Name] {
				q.AtOnce++
			}
			if inTheEnd[i.Name] {
				q.AfterMoves++
			}
		}
	}
	q.Needed = q.Size/2 + 1
	q.Survives = q.AfterMoves >= q.Needed
	return q
}

func pools(site *fit.Site, atOnce, inTheEnd map[string]bool) []Survival {
	list := []Survival{}
	for _, pool := range rook.Pools(site.Subject) {
		s := Survival{Name: pool.Name, Size: pool.Size, Needed: pool.MinSize, AtOnce: copies(site, pool, atOnce), AfterMoves: copies(site, pool, inTheEnd)}
		s.Survives = s.AfterMoves >= s.Needed
		list = append(list, s)
	}
	return list
}

// copies is the fewest that any of a pool's data can have up. Roost does not know where CRUSH put which
// data, so a domain with one OSD down counts as a lost copy.
func copies(site *fit.Site, pool rook.Pool, up map[string]bool) int {
	hostsUp := map[string]map[string]bool{}
	for _, i := range site.Instances {
		if class := i.Pod.Labels[rook.LabelDeviceClass]; i.Daemon != daemon.OSD || pool.DeviceClass != "" && cmp.Or(class, pool.DeviceClass) != pool.DeviceClass {
			continue
		}
		domain, host := location(site, i, pool.FailureDomain), location(site, i, "host")
		if hostsUp[domain] == nil {
			hostsUp[domain] = map[string]bool{}
		}
		othersUp, seen := hostsUp[domain][host]
		hostsUp[domain][host] = up[i.Name] && (othersUp || !seen)
	}
	var left []int
	for _, hosts := range hostsUp {
		held := min(pool.PerDomain, len(hosts))
		for _, isUp := range hosts {
			if !isUp {
				held--
			}
		}
		left = append(left, max(held, 0))
	}
	slices.Sort(left)
	total := 0
	for _, held := range left[:min(len(left), pool.Size/pool.PerDomain)] {
		total += held
	}
	return total
}

// location is an OSD's place at one level of CRUSH. A pod from a simulation lacks the label that says so.
func location(site *fit.Site, i rook.Instance, level string) string {
	if told := i.Pod.Labels[rook.LabelLocationPrefix+level]; told != "" {
		return told
	}
	if level == "osd" || level == "host" && i.Pod.Labels["portable"] == "true" {
		return i.Name
	}
	node := cmp.Or(site.Node(i.Node()), &corev1.Node{})
	return cmp.Or(node.Labels[cmp.Or(shortLabels[level], "topology.rook.io/"+level)], i.Name)
}
