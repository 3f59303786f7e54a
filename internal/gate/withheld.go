package gate

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// withheld is what the operator would add unasked: it neither exists nor was granted, although the spec on record gives it now. It waits for a rollout.
type withheld struct {
	// parts are services with daemons of their own. children are any others, on a cluster from a Roost that made none of them.
	parts    []spec.Part
	children []string
}

func (j *judge) findWithheld(children rook.Children) (w withheld) {
	for _, child := range children {
		if j.asked.Live.Cluster() == nil || j.record.Children[rook.Describe(child)] != "" || j.asked.Live.Find(child) != nil {
			continue
		}
		switch child.(type) {
		case *cephv1.CephObjectStore:
			w.parts = append(w.parts, spec.PartObjectStore, spec.PartObjectUsers)
		case *cephv1.CephRBDMirror:
			w.parts = append(w.parts, spec.PartMirror)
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
	parts := map[daemon.Kind]spec.Part{daemon.RGW: spec.PartObjectStore, daemon.RBDMirror: spec.PartMirror}
	for _, f := range site.Check().Findings {
		if part := parts[f.Daemon]; f.Reason == finding.Unschedulable && slices.Contains(j.withheld.parts, part) {
			f.Severity, f.Message = finding.Error, f.Message+" To do without it, set "+part.StrategyField()+" to ignore."
			found = append(found, f)
		}
	}
	return found
}
