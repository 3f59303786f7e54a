package gate

import (
	"slices"

	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// withheld is what the operator would add unasked: it neither exists nor was granted, although the spec on record gives it now. It waits for a rollout.
type withheld struct {
	// parts are services with daemons of their own. children are any others, on a cluster from a Roost that made none of them.
	parts    []catalog.Part
	children []string
}

func (j *judge) findWithheld(children rook.Children) (w withheld) {
	for _, child := range children {
		if j.asked.Live.Cluster() == nil || j.record.Children[rook.Describe(child)] != "" || j.asked.Live.Find(child) != nil {
			continue
		}
		if e := catalog.Runs(rook.Typed(child)); e.Need == catalog.ForReady {
			if w.parts = append(w.parts, e.Service.Part); e.Kind == daemon.RGW {
				w.parts = append(w.parts, catalog.PartObjectUsers)
			}
		}
		if !j.record.Services {
			w.children = append(w.children, rook.Describe(child))
		}
	}
	return w
}

func (j *judge) isWithheld(child rook.Object) bool {
	return (slices.Contains(j.withheld.parts, pipeline.PartOf(child)) || slices.Contains(j.withheld.children, rook.Describe(child))) && j.asked.Live.Find(child) == nil
}

func (j *judge) withoutWithheld(children rook.Children) rook.Children {
	return slices.DeleteFunc(slices.Clone(children), j.isWithheld)
}

// withheldHarm keeps a service that nobody has asked for from staying Pending, which would also stop every other cluster's rollout.
func (j *judge) withheldHarm(site *fit.Site) (found finding.List) {
	if !slices.ContainsFunc(site.Children, j.isWithheld) {
		return nil
	}
	for _, f := range site.Check().Findings {
		if service := catalog.Of(f.Daemon).Service; service != nil && f.Reason == finding.Unschedulable && slices.Contains(j.withheld.parts, service.Part) {
			f.Severity, f.Message = finding.Error, f.Message+" To do without it, set "+service.Part.StrategyField()+" to ignore."
			found = append(found, f)
		}
	}
	return found
}
