// Package whatif tells what becomes of Ceph when nodes are drained, lost or tainted.
package whatif

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

// Result is what would happen.
type Result struct {
	// Nodes are those that the scenario touches.
	Nodes []string `json:"nodes"`
	// Assumed counts the daemons whose node is not known, and was taken from a simulation.
	Assumed int        `json:"assumed"`
	Quorum  Survival   `json:"quorum"`
	Pools   []Survival `json:"pools"`
	// Moves are the daemons that lose their node. One that has nowhere to go is pending.
	Moves []fit.Daemon `json:"moves"`
	// Replacements are the mons that Rook makes in place of pending ones, if the others keep their quorum.
	Replacements []fit.Daemon `json:"replacements"`
	Findings     finding.List `json:"-"`
}

// Run plays a scenario on the daemons as they run or, where none does, as they would.
func Run(site *fit.Site, scenario Scenario) (Result, error) {
	changed, err := scenario.apply(site)
	if err != nil {
		return Result{}, err
	}
	before := site.Assuming(site.AsIs())
	result := Result{Nodes: changed.touched, Assumed: before.Assumed(), Moves: []fit.Daemon{}, Replacements: []fit.Daemon{}}
	after := before.On(changed.nodes)
	moved := after.Move(changed.evicts)
	result.Findings = moved.Findings

	atOnce, inTheEnd := map[string]bool{}, map[string]bool{}
	var stayers []string
	for _, d := range moved.Daemons {
		// The scheduler may also send a daemon that tolerates everything to a lost node.
		if changed.lost.Has(d.Node) && !d.Daemon.PerNode() {
			d.State, d.From, d.Node, stayers = fit.Pending, cmp.Or(d.From, d.Node), "", append(stayers, d.Name)
		}
		inTheEnd[d.Name] = d.State != fit.Pending
		atOnce[d.Name] = inTheEnd[d.Name] && d.From == ""
		if d.From != "" && !d.Daemon.PerNode() {
			result.Moves = append(result.Moves, d)
		}
	}
	if len(stayers) > 0 {
		result.Findings.Add(finding.Warning, finding.NowhereToGo, "spec.placement",
			"%s would be on a lost node for good, by a toleration of %s without seconds. Narrow that toleration.", text.List(stayers), corev1.TaintNodeUnreachable)
	}
	result.Quorum, result.Pools = quorum(before, atOnce, inTheEnd), pools(before, atOnce, inTheEnd)
	settled := after.Assuming(moved.Daemons)
	if result.Quorum.Survives {
		result.Replacements = append(result.Replacements, settled.Replacements()...)
	}
	if len(scenario.Taints) > 0 {
		// A taint that evicts nothing shows only at the next restart.
		result.Findings = append(result.Findings, newlyStuck(before, settled)...)
	}
	result.Findings = slices.Concat(result.Findings, result.verdicts()).Sorted()
	return result, nil
}

func newlyStuck(before, after *fit.Site) finding.List {
	known := before.Check().Findings
	return slices.DeleteFunc(after.Check().Findings, func(f finding.Finding) bool {
		return f.Reason != finding.CannotReschedule || slices.Contains(known, f)
	})
}

func (r Result) verdicts() finding.List {
	var found finding.List
	switch q := r.Quorum; {
	case !q.Survives:
		found.Add(finding.Error, finding.QuorumLost, "", "Only %d of %d mons would be up, and a quorum takes %d. Ceph would stop until a node is back.", q.AfterMoves, q.Size, q.Needed)
	case q.AtOnce < q.Needed:
		found.Add(finding.Warning, finding.QuorumLost, "", "Only %d of %d mons would be up at first, and a quorum takes %d. Ceph would stop until they have moved.", q.AtOnce, q.Size, q.Needed)
	}
	var stopped, paused []string
	for _, pool := range r.Pools {
		if !pool.Survives {
			stopped = append(stopped, pool.Name)
		} else if pool.AtOnce < pool.Needed {
			paused = append(paused, pool.Name)
		}
	}
	if len(stopped) > 0 {
		found.Add(finding.Error, finding.TooFewCopies, "", "Some data in %s could have too few copies up, and Ceph would not serve it until it has recovered or a node is back.", text.List(stopped))
	}
	if len(paused) > 0 {
		found.Add(finding.Warning, finding.TooFewCopies, "", "Some data in %s could have too few copies up, and Ceph would not serve it until the OSDs have moved.", text.List(paused))
	}
	return found
}
