package schedule

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Verdict is what becomes of a set of pods.
type Verdict string

const (
	// Fits says that every pod had a node in every trial.
	Fits Verdict = "fits"
	// AtRisk says that it depends on the order of the pods and on the scheduler's choices.
	AtRisk Verdict = "at-risk"
	// Pending says that some pod was left without a node in every trial.
	Pending Verdict = "pending"
)

// Tally is the fewest and the most pods that a trial left without a node.
type Tally struct{ Least, Most int }

// Verdict sums the tally up.
func (t Tally) Verdict() Verdict {
	switch {
	case t.Least > 0:
		return Pending
	case t.Most > 0:
		return AtRisk
	default:
		return Fits
	}
}

// Result is what the trials came to. Together the groups can be Pending when each alone is only AtRisk.
type Result struct {
	Tally
	Trials int
	// Groups has those that are not sure to fit.
	Groups map[string]Shortfall
	// Example is the first trial of those that left the fewest pods without a node, and Worst of those that left the
	// most.
	Example, Worst []Placement
}

// Shortfall is a group whose pods may not all fit.
type Shortfall struct {
	Tally
	// Refusal is from the trial that left the fewest of them without a node, but some.
	Refusal Refusal
}

// Refusal is why one pod has no node.
type Refusal struct {
	// Workload is nil for a companion.
	Workload *Workload
	// Pod is the workload's own, or the one that followed its job.
	Pod   *corev1.Pod
	Nodes []NodeVerdict
}

// Placement is where one pod ended up. Node is nil if it has none.
type Placement struct {
	Workload *Workload
	Pod      *corev1.Pod
	Node     *corev1.Node
	// Volumes are the free ones that it was given.
	Volumes []*corev1.PersistentVolume
}

const (
	maxTrials = 600
	// A few pods can be placed in only a few ways. While all have found a node, this many trials for each are enough.
	trialsPerPod = 50
	// maxWork is about the number of times that a pod is compared with a node, in all the trials together.
	maxWork = 1_000_000
)

// Solve schedules the workloads many times over, in different orders and with different choices among the nodes that
// fit. An outcome that none of the trials meets is missed. Large inputs get fewer trials, and at least three.
func (s *Simulator) Solve(workloads []Workload) Result {
	result := Result{Groups: map[string]Shortfall{}}
	closest, example, worst := map[string]closestTrial{}, 0, 0
	templates := make([]*pending, len(workloads))
	pods := 0
	for i := range workloads {
		templates[i] = s.pendingOf(&workloads[i])
		pods += workloads[i].Count
	}
	enough := func() bool { return s.work >= maxWork || result.Most == 0 && result.Trials >= trialsPerPod*pods }
	for s.work = 0; len(workloads) > 0 && result.Trials < maxTrials &&
		(result.Trials < len(strategies) || !enough()); result.Trials++ {
		t := s.play(templates, result.Trials)
		total := 0
		for group, left := range t.left() {
			total += left
			w, g := closest[group], result.Groups[group]
			w.failures++
			if w.failures == 1 || left < w.left {
				w.trial, w.left = result.Trials, left
			}
			g.Most = max(g.Most, left)
			closest[group], result.Groups[group] = w, g
		}
		if total > result.Most {
			result.Most, worst = total, result.Trials
		}
		if result.Trials == 0 || total < result.Least {
			result.Least, example = total, result.Trials
		}
		t.undo()
	}
	if result.Trials > 0 {
		s.replay(templates, &result, closest, example, worst)
	}
	return result
}

// closestTrial is the trial that left the fewest pods of a group without a node, but at least one. failures counts
// the trials that left any.
type closestTrial struct{ trial, left, failures int }

// replay plays the few trials again that a result describes, since putting obstacles in words is slow.
func (s *Simulator) replay(templates []*pending, result *Result, closest map[string]closestTrial, example, worst int) {
	replays := map[int][]string{example: nil, worst: nil}
	for _, group := range slices.Sorted(maps.Keys(closest)) {
		replays[closest[group].trial] = append(replays[closest[group].trial], group)
	}
	for number, groups := range replays {
		t := s.play(templates, number)
		for _, group := range groups {
			g := result.Groups[group]
			g.Refusal = t.refusal(group)
			if closest[group].failures == result.Trials {
				g.Least = closest[group].left
			}
			result.Groups[group] = g
		}
		if number == example {
			result.Example = t.placements()
		}
		if number == worst {
			result.Worst = t.placements()
		}
		t.undo()
	}
}
