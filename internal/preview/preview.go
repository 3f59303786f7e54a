// Package preview tells what an edit of a StorageCluster would change, restart and strand.
package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/fields"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/gate"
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
	Assumed int `json:"assumed"`
	// Held is what the operator would not hand to Rook at once. The rest of a preview is about the whole edit.
	Held     []ocsv1.HeldChange `json:"held"`
	Findings finding.List       `json:"-"`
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
	decision := gate.Foresee(edit.Snapshot, edit.Outcome)
	removed := decision.Remove
	for _, hold := range decision.Holds {
		removed = slices.Concat(removed, hold.Remove)
	}
	p, err := edit.preview(removed)
	p.Findings = decision.FindingsBeside(p.Findings)
	if out := edit.Outcome; out.Children != nil {
		p.Findings = append(p.Findings, out.Mounting.Check(nil, out.Children, out.Live).Findings...).Sorted()
	}
	for _, hold := range decision.Holds {
		p.Held = append(p.Held, hold.Status())
	}
	return p, err
}

// OfHold previews what releasing a held change would do.
func OfHold(snapshot pipeline.Snapshot, hold gate.Hold) (Preview, error) {
	p, err := Edit{snapshot, hold.Outcome, hold.Before, hold.Outcome.Raw}.preview(hold.Remove)
	p.Findings = append(slices.DeleteFunc(p.Findings, func(f finding.Finding) bool { return f.Reason == finding.WouldStrand }), hold.Harms...).Sorted()
	return p, err
}

// preview has only the findings about the fit.
func (e Edit) preview(removed rook.Children) (Preview, error) {
	out := e.Outcome
	p := Preview{Held: []ocsv1.HeldChange{}, Fields: []string{}, Changes: []plan.Change{}, Restarts: []Restart{}, Stranded: []fit.Daemon{}, New: []fit.Daemon{}}
	var changed []fields.Path
	if e.Stored != nil {
		changed = fields.Changed(e.Stored.Object["spec"], e.Edited.Object["spec"])
	}
	for _, field := range changed {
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
	for _, child := range removed {
		p.Changes = append(p.Changes, plan.Change{Action: plan.Delete, Kind: rook.Kind(child), Name: child.GetName()})
	}

	site := fit.ForEdit(e.Snapshot, out)
	report := site.Check()
	p.Assumed, p.Findings = site.Assumed(), report.Findings
	p.Restarts = append(p.Restarts, e.restarts(site, changed)...)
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

func (e Edit) restarts(site *fit.Site, changed []fields.Path) []Restart {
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
	was, now := e.Stored.Object["spec"], e.Edited.Object["spec"]
	stored := e.children(was)
	for _, field := range fields.Coarsened(changed) {
		// Trying a field shows what it does: alone on the old spec, and left out of the new one.
		for _, r := range slices.Concat(
			plan.Restarts(stored, e.children(field.Copied(now, was)), site.Restartable()),
			plan.Restarts(e.children(field.Copied(was, now)), site.Children, site.Restartable()),
		) {
			if n, restarts := numbers[group{r.Daemon, site.SetName(r.After)}]; restarts && !slices.Contains(list[n].Fields, field.String()) {
				list[n].Fields = append(list[n].Fields, field.String())
			}
		}
	}
	return list
}

func (e Edit) children(spec any) rook.Children {
	return pipeline.Run(e.Snapshot, fields.WithSpec(e.Edited, spec), e.Outcome.Options).Children
}
