package schedule

import (
	"math"
	"slices"

	"k8s.io/utils/ptr"
)

// pending is one pod that wants a node.
type pending struct {
	*shape
	workload *Workload
	claims   []*claim
	// inherited are the volumes of the job that came before it.
	inherited []*volume
	// refusedAt is the podIndex's count of changes when it was last refused.
	refusedAt int
}

func (s *Simulator) pendingOf(w *Workload) *pending {
	return &pending{shape: s.shapeOf(w.Pod), workload: w, claims: s.volumes.newClaims(w.Claims), refusedAt: -1}
}

// tally counts pods by domain.
type tally struct {
	topo   *topology
	counts []int32
	pods   []*placedPod
	// least is the smallest count that a hard spread constraint compares with.
	least int32
}

func (t tally) at(node int) int32 {
	if domain := t.topo.domain[node]; domain != noDomain {
		return t.counts[domain]
	}
	return 0
}

// tallies lends out the memory of tallies, which last only until the next attempt.
type tallies struct {
	buffers [][]int32
	lent    int
}

func (s *Simulator) tally(topo *topology, pods []*placedPod, counts func(*placedPod) bool) tally {
	t := &s.tallies
	if t.lent == len(t.buffers) {
		t.buffers = append(t.buffers, make([]int32, len(s.nodes.list)))
	}
	made := tally{topo: topo, counts: t.buffers[t.lent][:len(topo.members)], pods: pods}
	t.lent++
	clear(made.counts)
	for _, o := range pods {
		if domain := topo.domain[o.node]; domain != noDomain && (counts == nil || counts(o)) {
			made.counts[domain]++
		}
	}
	s.work += len(pods)/8 + len(made.counts)/64
	return made
}

// attempt is the evaluation of one pod against the current nodes. It is invalid once the next attempt is made.
type attempt struct {
	*pending
	*rules
	sim                       *Simulator
	together, apart, repelled []tally
	counts                    []tally
	// first says that no pod meets its affinity but itself, so that it may start anywhere.
	first bool
}

func (s *Simulator) newAttempt(p *pending) *attempt {
	a, c := &s.attempt, &s.podIndex
	*a = attempt{
		pending:  p,
		rules:    p.rules,
		sim:      s,
		together: a.together[:0],
		apart:    a.apart[:0],
		repelled: a.repelled[:0],
		counts:   a.counts[:0],
	}
	s.tallies.lent, s.work = 0, s.work+maxCandidates
	// A peer has to meet all the terms of an affinity, and any one of an anti-affinity.
	meetsAll := func(sh *shape) bool {
		return !slices.ContainsFunc(a.affinity, func(t term) bool { return !c.among(sh, t.peers) })
	}
	a.first = meetsAll(p.shape)
	for _, t := range a.affinity {
		counted := s.tally(t.topo, t.peers.members, func(o *placedPod) bool { return meetsAll(o.shape) })
		a.together = append(a.together, counted)
		a.first = a.first && !slices.ContainsFunc(counted.counts, func(n int32) bool { return n > 0 })
	}
	for _, t := range a.antiAffinity {
		a.apart = append(a.apart, s.tally(t.topo, t.peers.members, nil))
	}
	for _, r := range c.antiAffinities {
		if len(r.holders) > 0 && c.among(p.shape, r.peers) {
			a.repelled = append(a.repelled, s.tally(r.topo, r.holders, nil))
		}
	}
	for i := range a.spread {
		a.counts = append(a.counts, a.countSpread(i))
	}
	return a
}

func (a *attempt) countSpread(i int) tally {
	c := &a.pod.Spec.TopologySpreadConstraints[i]
	t := a.spread[i]
	members := a.spread[i].peers.members
	// To the scheduler, an empty selector matches the new pod and no other. A pod without a choice needs no preference.
	if t.peers.selector.Empty() || !isHard(c) && len(a.reach.usable) < 2 {
		members = nil
	}
	if !isHard(c) {
		return a.sim.tally(t.topo, members, nil)
	}
	counted := a.sim.tally(t.topo, members, func(o *placedPod) bool { return a.reach.counted[i].has(o.node) })
	if domains := a.reach.domains[i]; len(domains) >= int(ptr.Deref(c.MinDomains, 1)) {
		counted.least = math.MaxInt32
		for _, domain := range domains {
			counted.least = min(counted.least, counted.counts[domain])
			if counted.least == 0 {
				break
			}
		}
	}
	return counted
}

// failedFilter is an obstacle without its details.
type failedFilter struct {
	cause Cause
	// index is that of the pod's term, constraint, demand or volume.
	index int
	claim *claim
}

// fits reports whether the pod fits a node that has passed its node filter.
func (a *attempt) fits(node int) bool {
	a.sim.work++
	return a.check(node, func(failedFilter) bool { return false })
}

// check reports what keeps the pod off a node, beyond its node filter, until report returns false. It returns false if
// it was stopped.
func (a *attempt) check(node int, report func(failedFilter) bool) bool {
	return a.checkVolumes(node, report) && checkRoom(a.demands, node, report) && a.checkPeers(node, report) &&
		a.checkSpread(node, report)
}

func (a *attempt) checkVolumes(node int, report func(failedFilter) bool) bool {
	for i := range len(a.bound) + len(a.inherited) {
		if !a.volume(i).nodes.has(node) && !report(failedFilter{cause: VolumeElsewhere, index: i}) {
			return false
		}
	}
	_, unmet := meet(a.claims, node)
	return unmet == nil || report(failedFilter{cause: NoFreeVolume, claim: unmet})
}

func (a *attempt) volume(i int) *volume {
	if i < len(a.bound) {
		return a.bound[i]
	}
	return a.inherited[i-len(a.bound)]
}

func checkRoom(demands []demand, node int, report func(failedFilter) bool) bool {
	for i, d := range demands {
		if d.amount > d.free(node) && !report(failedFilter{cause: Resources, index: i}) {
			return false
		}
	}
	return true
}

func (a *attempt) checkPeers(node int, report func(failedFilter) bool) bool {
	for i, t := range a.together {
		alone := t.topo.domain[node] == noDomain || t.at(node) == 0 && !a.first
		if alone && !report(failedFilter{cause: PodAffinity, index: i}) {
			return false
		}
	}
	for i, t := range a.apart {
		if t.at(node) > 0 && !report(failedFilter{cause: PodAntiAffinity, index: i}) {
			return false
		}
	}
	for i, t := range a.repelled {
		if t.at(node) > 0 && !report(failedFilter{cause: Repelled, index: i}) {
			return false
		}
	}
	return true
}

func (a *attempt) checkSpread(node int, report func(failedFilter) bool) bool {
	for i, t := range a.counts {
		c := &a.pod.Spec.TopologySpreadConstraints[i]
		skew := t.at(node) - t.least
		if a.sim.podIndex.among(a.shape, a.spread[i].peers) {
			skew++
		}
		if isHard(c) && skew > c.MaxSkew && !report(failedFilter{cause: Spread, index: i}) {
			return false
		}
	}
	return true
}
