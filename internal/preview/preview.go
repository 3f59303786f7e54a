// Package preview tells what an edit of a StorageCluster would change, restart and strand.
package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/ruletext"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/placement"
	"github.com/roost-operator/roost/pkg/plan"
	"github.com/roost-operator/roost/pkg/rook"
)

// Edit is a StorageCluster before and after.
type Edit struct {
	// Snapshot is the cluster with the edit applied, and Outcome what comes of it.
	Snapshot pipeline.Snapshot
	Outcome  pipeline.Outcome
	// Stored is nil if the StorageCluster is new, or unknown.
	Stored, Edited *unstructured.Unstructured
}

// Preview is what the edit would do.
type Preview struct {
	// Fields are those of the spec that the edit changes.
	Fields  []string      `json:"fields"`
	Changes []plan.Change `json:"changes"`
	// Racks has the rack that each node would be labelled with.
	Racks    map[string]string `json:"racks,omitempty"`
	Restarts []Restart         `json:"restarts"`
	// Stranded are the daemons that would restart and find no node. New are those that Rook would add.
	Stranded []fit.Daemon `json:"stranded"`
	New      []fit.Daemon `json:"new"`
	// Assumed counts the daemons whose node is not known, and was taken from a simulation.
	Assumed  int          `json:"assumed"`
	Findings finding.List `json:"-"`
}

// Restart is the daemons of one kind, or of one device set, that would restart.
type Restart struct {
	Daemon daemon.Kind `json:"daemon"`
	Set    string      `json:"set,omitempty"`
	Names  []string    `json:"names"`
	// Fields are the edited ones that cause it. There are none if the cause is elsewhere, as in the operator's flags.
	Fields  []string      `json:"fields"`
	Aspects []rook.Aspect `json:"aspects"`
	// Added and Removed are scheduling rules.
	Added   []string `json:"added,omitempty"`
	Removed []string `json:"removed,omitempty"`
}

// Of previews an edit. If the new spec has an error, the operator changes nothing, and so does the preview.
func Of(edit Edit) (Preview, error) {
	out := edit.Outcome
	p := Preview{Fields: []string{}, Changes: []plan.Change{}, Restarts: []Restart{}, Stranded: []fit.Daemon{}, New: []fit.Daemon{}, Findings: out.Findings}
	fields := changedFields(edit.Stored, edit.Edited)
	for _, field := range fields {
		p.Fields = append(p.Fields, field.String())
	}
	if out.Children == nil {
		return p, nil
	}
	changes, err := plan.Changes(out.Live, out.Children)
	if err != nil {
		return p, err
	}
	p.Changes, p.Racks = append(p.Changes, changes...), out.Topology.NewRacks

	site := edit.site()
	report := site.Check()
	p.Assumed, p.Findings = site.Assumed(), slices.Concat(p.Findings, report.Findings).Sorted()
	p.Restarts = append(p.Restarts, edit.restarts(site, fields)...)
	for _, d := range report.Daemons {
		restarts := slices.ContainsFunc(p.Restarts, func(r Restart) bool { return r.Daemon == d.Daemon && slices.Contains(r.Names, d.Name) })
		if restarts && d.State == fit.Pending && d.From != "" {
			p.Stranded = append(p.Stranded, d)
		} else if d.New && !d.Daemon.PerNode() {
			p.New = append(p.New, d)
		}
	}
	return p, nil
}

// site has the daemons that run. Where files give Rook's resources without their pods, it has those that they would make.
func (e Edit) site() *fit.Site {
	site := fit.NewSite(e.Snapshot, e.Outcome)
	if !e.Snapshot.Offline || e.Outcome.Live.Cluster() == nil {
		return site
	}
	live := e.Outcome
	live.Children = nil
	before := fit.NewSite(e.Snapshot, live)
	return before.Assuming(before.AsIs()).Edited(e.Snapshot, e.Outcome)
}

func (e Edit) restarts(site *fit.Site, fields []path) []Restart {
	type group struct {
		daemon daemon.Kind
		set    string
	}
	var list []Restart
	numbers := map[group]int{}
	for _, r := range site.Restarts() {
		g := group{r.Daemon, site.SetName(r.After)}
		if _, seen := numbers[g]; !seen {
			before, after := ruletext.Of(r.Before.Spec, placement.Rules{}), ruletext.Of(r.After.Spec, placement.Rules{})
			numbers[g], list = len(list), append(list, Restart{
				Daemon: g.daemon, Set: g.set, Fields: []string{}, Aspects: r.Aspects, Added: ruletext.Without(after, before), Removed: ruletext.Without(before, after),
			})
		}
		list[numbers[g]].Names = append(list[numbers[g]].Names, r.Name)
	}
	if len(list) == 0 || e.Stored == nil {
		return list
	}
	stored := e.children(e.Stored)
	for _, field := range coarsened(fields) {
		// Trying a field shows what it does: alone on the old spec, and left out of the new one.
		for _, r := range slices.Concat(
			plan.Restarts(stored, e.children(field.copied(e.Edited, e.Stored)), site.Instances),
			plan.Restarts(e.children(field.copied(e.Stored, e.Edited)), site.Children, site.Instances),
		) {
			if n, restarts := numbers[group{r.Daemon, site.SetName(r.After)}]; restarts && !slices.Contains(list[n].Fields, field.String()) {
				list[n].Fields = append(list[n].Fields, field.String())
			}
		}
	}
	return list
}

func (e Edit) children(cluster *unstructured.Unstructured) rook.Children {
	return pipeline.Run(e.Snapshot, cluster, e.Outcome.Options).Children
}
