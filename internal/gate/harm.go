package gate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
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
			s.outcome.Live[i] = withSpec(live, specJSON(granted))
		}
	}
	s.site = fit.ForEdit(j.snapshot, s.outcome)
	if !same(from.children, to.children) {
		s.harms = slices.Concat(j.strandHarm(s.site), poolHarm(s.outcome.Live, to.children), j.diskHarm(s.outcome.Live.Cluster(), to.children.Cluster()), j.serviceHarm(from, to),
			imageHarm(s.outcome.Live.Cluster(), to.children.Cluster()))
		s.refusal = j.refusal(s.outcome.Live.Cluster(), to.children.Cluster())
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

func poolHarm(from, to rook.Children) finding.List {
	var found finding.List
	before := rook.Pools(from)
	for _, now := range rook.Pools(to) {
		i := slices.IndexFunc(before, func(was rook.Pool) bool { return was.Name == now.Name })
		if i < 0 {
			continue
		}
		switch was := before[i]; {
		case was.FailureDomain != now.FailureDomain:
			found.Add(finding.Error, finding.DataWillMove, "spec.failureDomain",
				"The pools keep copies apart by %s and would do so by %s, which makes Ceph move data. Undo the change to stay with %[1]s.", was.FailureDomain, now.FailureDomain)
		case was.DeviceClass != now.DeviceClass || was.Size > now.Size:
			found.Add(finding.Error, finding.DataWillMove, "spec.failureDomain",
				"The pool %s would go from %d copies on the class %q to %d on %q, which makes Ceph move or drop data.", now.Name, was.Size, was.DeviceClass, now.Size, now.DeviceClass)
		}
	}
	return found.Sorted()
}

var versionTag = regexp.MustCompile(`^[^@]*:v?(\d\d)([.@-][^/]*)?$`)

// imageHarm knows a version only where the image's tag is one.
func imageHarm(from, to *cephv1.CephCluster) finding.List {
	release := func(cluster *cephv1.CephCluster) (major int) {
		if match := versionTag.FindStringSubmatch(cluster.Spec.CephVersion.Image); match != nil {
			major, _ = strconv.Atoi(match[1]) // two digits
		}
		return major
	}
	if from == nil || release(to) == 0 || release(to) >= release(from) {
		return nil
	}
	return finding.List{finding.New(finding.Error, finding.CephDowngrade, "",
		"Ceph would go back from release %d to %d, which it does not support, and Rook does not stop. Give the operator a newer --ceph-image.", release(from), release(to))}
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
