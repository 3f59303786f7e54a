package gate

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/content"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// step is the way from one state to another.
type step struct {
	from, to state
	// outcome has the first state's children as its live ones.
	outcome pipeline.Outcome
	site    *fit.Site
	harms   finding.List
	// refusal, if set, is why no approval releases it.
	refusal *finding.Finding
}

func (j *judge) weigh(from, to state) step {
	s := step{from: from, to: to, outcome: to.out}
	s.outcome.Children, s.outcome.Live = to.children, slices.Clone(j.asked.Live)
	for i, live := range s.outcome.Live {
		if granted := from.children.Find(live); granted != nil {
			s.outcome.Live[i] = content.From(live, granted)
		}
	}
	s.site = fit.ForEdit(j.snapshot, s.outcome)
	if !same(from.children, to.children) {
		was, now, written := s.outcome.Live.Cluster(), to.children.Cluster(), &to.out.Cluster.Spec
		pools, recoded := poolHarm(written, s.outcome.Live, to.children)
		image, refused := imageHarm(was, now)
		s.harms = slices.Concat(
			j.keysHarm(s.outcome.Live, to),
			j.strandHarm(s.site), j.mountHarm(s.outcome.Live, to.children), pools, j.diskHarm(was, now), j.serviceHarm(from, to), droppedPools(from.children, to.children),
			gatewayHarm(s.outcome.Live, to.children), j.withheldHarm(s.site), image, j.settingsHarm(was, now, s.site.MayServe(), reflect.DeepEqual(from.spec, to.spec)),
		)
		s.refusal = cmp.Or(j.refusal(was, now), recoded, refused)
		if s.refusal != nil && len(s.harms) == 0 {
			s.harms = finding.List{*s.refusal}
		}
	}
	return s
}

// strandHarm does not let go of an edit just because the node of the daemon that it strands has left for now.
func (j *judge) strandHarm(site *fit.Site) finding.List {
	found := site.Strands()
	if len(found) == 0 && slices.ContainsFunc(spec.Held(j.asked.Raw), func(h ocsv1.HeldChange) bool { return h.Reason == string(finding.WouldStrand) }) {
		if names, kind := site.Unjudged(); len(names) > 0 {
			found = append(found, finding.New(finding.Error, finding.WouldStrand, "spec.placement",
				"This edit was found to strand a daemon, and cannot be judged again while %s is without a node.", text.List(names)).For(kind))
		}
	}
	return found
}

// restarts counts them by kind, as in "3 mon".
func (s step) restarts() []string {
	counts := map[daemon.Kind]int{}
	for _, r := range s.site.Restarts() {
		counts[r.Daemon]++
	}
	var list []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), rook.CompareKinds) {
		list = append(list, fmt.Sprint(counts[kind], " ", kind))
	}
	return list
}
