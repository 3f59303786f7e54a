// Package preview tells what an edit of a StorageCluster would change, restart and strand.
package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/analysis/mounting"
	"github.com/roost-operator/roost/internal/analysis/restart"
	"github.com/roost-operator/roost/internal/change/forecast"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec/fields"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// Edit is a StorageCluster before and after.
type Edit struct {
	// Snapshot is the cluster with the edit applied, and Desired the state that follows.
	Snapshot snapshot.Snapshot
	Desired  desired.State
	// Stored is nil if the StorageCluster is new, or unknown.
	Stored, Edited *unstructured.Unstructured
}

// Preview is what the edit would do.
type Preview struct {
	// Fields are those of the spec that the edit changes.
	Fields  []string          `json:"fields"`
	Changes []children.Change `json:"changes"`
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
	decision := forecast.Of(edit.Snapshot, edit.Desired)
	removed := decision.Remove
	for _, hold := range decision.Holds {
		removed = slices.Concat(removed, hold.Remove)
	}
	p, err := edit.preview(removed)
	p.Findings = decision.Findings(p.Findings)
	if state := edit.Desired; state.Resources != nil {
		p.Findings = append(p.Findings,
			mounting.Check(state.Mounting, nil, state.Resources, state.Live).Findings...).Sorted()
	}
	for _, hold := range decision.Holds {
		p.Held = append(p.Held, hold.Status())
	}
	return p, err
}

// OfHold previews what releasing a held change would do.
func OfHold(observed snapshot.Snapshot, hold gate.Hold) (Preview, error) {
	p, err := Edit{observed, hold.Desired, hold.Before, hold.Desired.Raw}.preview(hold.Remove)
	p.Findings = append(slices.DeleteFunc(p.Findings, func(f finding.Finding) bool {
		return f.Reason == finding.WouldStrand
	}), hold.Harms...).Sorted()
	return p, err
}

// preview returns a preview whose only findings are those of the fit check.
func (e Edit) preview(removed rook.Resources) (Preview, error) {
	state := e.Desired
	p := Preview{
		Held:     []ocsv1.HeldChange{},
		Fields:   []string{},
		Changes:  []children.Change{},
		Restarts: []Restart{},
		Stranded: []fit.Daemon{},
		New:      []fit.Daemon{},
	}
	var changed []fields.Path
	if e.Stored != nil {
		changed = fields.Changed(e.Stored.Object["spec"], e.Edited.Object["spec"])
	}
	for _, field := range changed {
		p.Fields = append(p.Fields, field.String())
	}
	if state.Resources == nil {
		return p, nil
	}
	changes, err := children.Changes(state.Live, state.Resources)
	if err != nil {
		return p, err
	}
	p.Changes = append(p.Changes, changes...)
	p.Racks = state.Topology.NewRacks
	for _, object := range removed {
		p.Changes = append(p.Changes, children.Change{
			Action: children.Delete, Kind: rook.Kind(object), Name: object.GetName(),
		})
	}

	model := fit.ForEdit(e.Snapshot, state)
	report := model.Check()
	p.Assumed, p.Findings = model.Assumed(), report.Findings
	p.Restarts = append(p.Restarts, e.restarts(model, changed)...)
	for _, d := range report.Daemons {
		restarts := slices.ContainsFunc(p.Restarts, func(r Restart) bool {
			return r.Daemon == d.Daemon && slices.Contains(r.Names, d.Name)
		})
		if restarts && d.State == fit.Pending && d.From != "" {
			p.Stranded = append(p.Stranded, d)
		} else if d.New && !d.Daemon.PerNode() {
			p.New = append(p.New, d)
		}
	}
	return p, nil
}

func (e Edit) restarts(model *fit.ClusterModel, changed []fields.Path) []Restart {
	type group struct {
		daemon daemon.Kind
		set    string
	}
	var list []Restart
	numbers := map[group]int{}
	for _, r := range model.Restarts() {
		g := group{r.Daemon, model.SetName(r.After)}
		if _, seen := numbers[g]; !seen {
			before := ruletext.Of(r.Before.Spec, placement.Rules{})
			after := ruletext.Of(r.After.Spec, placement.Rules{})
			numbers[g] = len(list)
			list = append(list, Restart{
				Daemon:  g.daemon,
				Set:     g.set,
				Fields:  []string{},
				Added:   ruletext.Without(after, before),
				Removed: ruletext.Without(before, after),
			})
		}
		all := &list[numbers[g]]
		all.Names = append(all.Names, r.Name)
		for _, aspect := range r.Aspects {
			if !slices.Contains(all.Aspects, aspect) {
				all.Aspects = append(all.Aspects, aspect)
			}
		}
	}
	if len(list) == 0 || e.Stored == nil {
		return list
	}
	was, now := e.Stored.Object["spec"], e.Edited.Object["spec"]
	stored := e.resourcesOf(was)
	for _, field := range fields.Coarsened(changed) {
		// To find which restarts a field causes, apply it alone to the old spec, and leave it out of the new spec.
		for _, r := range slices.Concat(
			restart.Predict(stored, e.resourcesOf(field.Copied(now, was)), model.Restartable()),
			restart.Predict(e.resourcesOf(field.Copied(was, now)), model.Resources, model.Restartable()),
		) {
			n, restarts := numbers[group{r.Daemon, model.SetName(r.After)}]
			if restarts && !slices.Contains(list[n].Fields, field.String()) {
				list[n].Fields = append(list[n].Fields, field.String())
			}
		}
	}
	return list
}

func (e Edit) resourcesOf(spec any) rook.Resources {
	return desired.Compute(e.Snapshot, fields.WithSpec(e.Edited, spec), e.Desired.Options).Resources
}
