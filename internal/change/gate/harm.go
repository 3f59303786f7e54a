package gate

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// transition is the change from one revision to another.
type transition struct {
	from, to revision
	// desired is the second revision's state, with the first revision's resources as its live ones.
	desired desired.State
	model   *fit.ClusterModel
	harms   finding.List
	// rejection, if set, is why no approval releases it.
	rejection *finding.Finding
}

func (e *evaluator) evaluate(from, to revision) transition {
	t := transition{from: from, to: to, desired: to.desired}
	t.desired.Resources = to.resources
	t.desired.Live = slices.Clone(e.desired.Live)
	for i, live := range t.desired.Live {
		if accepted := from.resources.Find(live); accepted != nil {
			t.desired.Live[i] = children.WithContentOf(live, accepted)
		}
	}
	t.model = fit.ForEdit(e.observed, t.desired)
	if !e.same(from.resources, to.resources) {
		was := t.desired.Live.Cluster()
		now := to.resources.Cluster()
		written := &to.desired.Cluster.Spec
		pools, recoded := poolHarm(written, t.desired.Live, to.resources)
		image, refused := imageHarm(was, now)
		t.harms = slices.Concat(
			e.keysHarm(t.desired.Live, to),
			e.strandHarm(t.model), e.mountHarm(t.desired.Live, to.resources), pools, e.diskHarm(was, now),
			e.serviceHarm(from, to), droppedPools(from.resources, to.resources),
			gatewayHarm(t.desired.Live, to.resources), e.deferredHarm(t.model), image,
			e.settingsHarm(was, now, t.model.MayServe(), reflect.DeepEqual(from.spec, to.spec)),
		)
		t.rejection = cmp.Or(e.unsafeEncryptionChange(was, now), recoded, refused)
		if t.rejection != nil && len(t.harms) == 0 {
			t.harms = finding.List{*t.rejection}
		}
	}
	return t
}

// strandHarm finds the daemons that an edit would leave without a node. An edit that was held for this stays held while
// the daemon's node is down.
func (e *evaluator) strandHarm(model *fit.ClusterModel) finding.List {
	found := model.StrandedDaemons()
	if len(found) == 0 && slices.ContainsFunc(spec.Held(e.desired.Raw), func(h ocsv1.HeldChange) bool {
		return h.Reason == string(finding.WouldStrand)
	}) {
		if names, kind := model.DownAndAffected(); len(names) > 0 {
			found = append(found, finding.New(finding.Error, finding.WouldStrand, "spec.placement",
				"This edit was found to leave a daemon without a node. Roost cannot evaluate it again while %s is "+
					"down.", text.List(names)).For(kind))
		}
	}
	return found
}

// restarts counts them by kind, as in "3 mon".
func (t transition) restarts() []string {
	counts := map[daemon.Kind]int{}
	for _, r := range t.model.Restarts() {
		counts[r.Daemon]++
	}
	var list []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), rook.CompareKinds) {
		list = append(list, fmt.Sprint(counts[kind], " ", kind))
	}
	return list
}
