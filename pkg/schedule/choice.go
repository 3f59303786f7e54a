package schedule

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// strategy is how a trial chooses among the nodes that fit. A scheduler's scoring depends on its configuration and on
// pods that Roost does not see, so the trials use each strategy in turn.
type strategy int

const (
	// spreading is the nearest to the default scheduler.
	spreading strategy = iota
	packing
	arbitrary
)

var strategies = []strategy{spreading, packing, arbitrary}

const (
	// Like the scheduler on a large cluster, a trial stops looking once it has enough nodes.
	maxCandidates = 12
	// softSlack is how far past its maxSkew a soft spread constraint is taken to hold, when nothing else pulls on the
	// pod. Without it, some trial would put every disk of a zone on one node, which no scheduler does.
	softSlack = 1
)

type chooser struct {
	random   *rand.Rand
	strategy strategy
}

func (c chooser) choose(a *attempt) (node int, found bool) {
	nodes := c.followSoftSpread(a, c.draw(a))
	byLoad := func(x, y int) int { return cmp.Compare(a.sim.load(x), a.sim.load(y)) }
	switch {
	case len(nodes) == 0:
		return 0, false
	case c.strategy == spreading:
		return slices.MinFunc(nodes, func(x, y int) int {
			return cmp.Or(cmp.Compare(a.softCount(x), a.softCount(y)), byLoad(x, y))
		}), true
	case c.strategy == packing:
		return slices.MaxFunc(nodes, byLoad), true
	default:
		return nodes[c.random.IntN(len(nodes))], true
	}
}

// draw goes through the nodes in strides, since neighbours by name tend to share a zone and so a refusal.
func (c chooser) draw(a *attempt) []int {
	usable := a.reach.usable
	nodes := make([]int, 0, maxCandidates)
	if len(usable) == 0 {
		return nil
	}
	at := c.random.IntN(len(usable))
	stride := 1 + c.random.IntN(len(usable))
	for gcd(stride, len(usable)) != 1 {
		stride++
	}
	for i := 0; i < len(usable) && len(nodes) < maxCandidates; i, at = i+1, (at+stride)%len(usable) {
		if a.fits(usable[at]) {
			nodes = append(nodes, usable[at])
		}
	}
	return nodes
}

func (chooser) followSoftSpread(a *attempt, nodes []int) []int {
	if len(a.soft) != 1 || len(nodes) == 0 || a.reach.hasOtherPreferences {
		return nodes
	}
	least := a.softCount(slices.MinFunc(nodes, func(x, y int) int {
		return cmp.Compare(a.softCount(x), a.softCount(y))
	}))
	return slices.DeleteFunc(nodes, func(node int) bool {
		return a.softCount(node) > least+a.pod.Spec.TopologySpreadConstraints[a.soft[0]].MaxSkew+softSlack
	})
}

// softCount is how many pods the soft spread constraints count around a node.
func (a *attempt) softCount(node int) (count int32) {
	for _, i := range a.soft {
		count += a.counts[i].at(node)
	}
	return count
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
