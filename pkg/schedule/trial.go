package schedule

import (
	"cmp"
	"math/rand/v2"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// trial is one way in which scheduling can go. It changes the simulator until it is undone.
type trial struct {
	*Simulator
	chooser
	waiting []*pending
	placed  []placed
	// unplacedCompanions are the companions that found no room.
	unplacedCompanions []unplacedCompanion
	// added and removed are what there is to undo.
	added, removed []*placedPod
}

type placed struct {
	*placedPod
	workload *Workload
}

type unplacedCompanion struct {
	Companion
	node int
}

// play gives the same trial for the same number.
func (s *Simulator) play(templates []*pending, number int) *trial {
	t := &trial{
		Simulator: s, chooser: chooser{rand.New(rand.NewPCG(uint64(number), 0)), strategies[number%len(strategies)]},
	}
	byStage := slices.SortedStableFunc(slices.Values(templates), func(a, b *pending) int {
		return cmp.Compare(a.workload.Stage, b.workload.Stage)
	})
	var arrivals []*pending
	for stage := byStage[0].workload.Stage; len(byStage)+len(arrivals) > 0; stage++ {
		if len(arrivals) == 0 {
			stage = byStage[0].workload.Stage
		}
		for ; len(byStage) > 0 && byStage[0].workload.Stage == stage; byStage = byStage[1:] {
			for range byStage[0].workload.Count {
				arrivals = append(arrivals, new(*byStage[0]))
			}
		}
		// The first trial keeps the order that it was given.
		if number > 0 {
			t.random.Shuffle(len(arrivals), func(i, j int) { arrivals[i], arrivals[j] = arrivals[j], arrivals[i] })
		}
		t.waiting = append(arrivals, t.waiting...)
		t.drain()
		arrivals = t.endJobs()
	}
	return t
}

// drain tries the waiting pods again and again, as the scheduler does, until none of them finds a node.
func (t *trial) drain() {
	for before := -1; before != t.podIndex.changes; {
		before = t.podIndex.changes
		refused := map[*Workload]int{}
		t.waiting = slices.DeleteFunc(t.waiting, func(p *pending) bool {
			if !p.workload.Surge {
				t.remove(t.residents[p.workload.Replaces])
			}
			own := p.pod == p.workload.Pod
			at, was := refused[p.workload]
			if p.refusedAt == t.podIndex.changes || own && was && at == t.podIndex.changes {
				return false
			}
			if t.place(p) {
				return true
			}
			p.refusedAt = t.podIndex.changes
			if own {
				refused[p.workload] = p.refusedAt
			}
			return false
		})
	}
}

func (t *trial) place(p *pending) bool {
	node, found := t.choose(t.newAttempt(p))
	if !found {
		return false
	}
	picked, _ := meet(p.claims, node)
	for _, v := range picked {
		v.taken = true
	}
	now := placed{t.add(p.shape, node), p.workload}
	now.volumes = slices.Concat(picked, p.inherited)
	t.placed = append(t.placed, now)
	t.remove(t.residents[p.workload.Replaces])
	if !now.isJob() {
		for _, c := range p.workload.Companions {
			t.placeCompanion(c, node)
		}
	}
	return true
}

func (p placed) isJob() bool { return p.workload.Then != nil && p.pod == p.workload.Pod }

func (t *trial) placeCompanion(c Companion, node int) {
	sh := t.shapeOf(c.Pod)
	if sh.alike == nil {
		sh.alike = t.podIndex.track(peers{
			selector:          labels.SelectorFromSet(c.Pod.Labels),
			namespaces:        []string{t.namespace},
			namespaceSelector: labels.Nothing(),
		})
	}
	switch {
	case slices.ContainsFunc(sh.alike.members, func(o *placedPod) bool { return o.node == node }):
	case checkRoom(sh.demands, node, func(failedFilter) bool { return false }):
		t.add(sh, node)
	case !slices.Contains(t.unplacedCompanions, unplacedCompanion{c, node}):
		t.unplacedCompanions = append(t.unplacedCompanions, unplacedCompanion{c, node})
	}
}

// endJobs returns the pods that follow the jobs.
func (t *trial) endJobs() []*pending {
	var next []*pending
	for _, p := range slices.Backward(t.placed) {
		if p.isJob() {
			t.unbind(p.placedPod)
			next = append(next, &pending{
				shape:     t.shapeOf(p.workload.Then(t.nodes.list[p.node])),
				workload:  p.workload,
				inherited: p.volumes,
				refusedAt: -1,
			})
		}
	}
	t.placed = slices.DeleteFunc(t.placed, placed.isJob)
	slices.Reverse(next)
	return next
}

func (t *trial) add(sh *shape, node int) *placedPod {
	o := &placedPod{shape: sh, node: node}
	t.bind(o)
	t.added = append(t.added, o)
	return o
}

func (t *trial) remove(resident *placedPod) {
	if resident != nil && resident.bound {
		t.unbind(resident)
		t.removed = append(t.removed, resident)
	}
}

func (t *trial) undo() {
	for _, o := range slices.Backward(t.added) {
		if o.bound {
			t.unbind(o)
		}
		for _, v := range o.volumes {
			v.taken = false
		}
	}
	for _, o := range t.removed {
		t.bind(o)
	}
}

// left counts the pods without a node, by group.
func (t *trial) left() map[string]int {
	counts := map[string]int{}
	for _, p := range t.waiting {
		counts[p.workload.Group]++
	}
	for _, c := range t.unplacedCompanions {
		counts[c.Group]++
	}
	return counts
}

func (t *trial) refusal(group string) Refusal {
	if i := slices.IndexFunc(t.waiting, func(p *pending) bool { return p.workload.Group == group }); i >= 0 {
		p := t.waiting[i]
		return Refusal{p.workload, p.pod, t.explain(t.newAttempt(p), t.nodes.all.list)}
	}
	var refusal Refusal
	for _, c := range t.unplacedCompanions {
		if demands := t.shapeOf(c.Pod).demands; c.Group == group {
			verdict := NodeVerdict{Node: t.nodes.list[c.node]}
			checkRoom(demands, c.node, func(h failedFilter) bool {
				verdict.Obstacles = append(verdict.Obstacles, demands[h.index].obstacle(c.node))
				return true
			})
			refusal.Pod = c.Pod
			refusal.Nodes = append(refusal.Nodes, verdict)
		}
	}
	return refusal
}

func (t *trial) placements() []Placement {
	objects := func(volumes []*volume) (list []*corev1.PersistentVolume) {
		for _, v := range volumes {
			list = append(list, v.PersistentVolume)
		}
		return list
	}
	var list []Placement
	for _, p := range t.placed {
		list = append(list, Placement{p.workload, p.pod, t.nodes.list[p.node], objects(p.volumes)})
	}
	for _, p := range t.waiting {
		list = append(list, Placement{p.workload, p.pod, nil, objects(p.inherited)})
	}
	return list
}
