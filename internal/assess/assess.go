// Package assess joins all that Roost can say of a cluster: about its spec, the fit of its pods, and the pods that run.
package assess

import (
	"slices"

	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/fit"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/platform"
	"github.com/roost-operator/roost/internal/running"
	"github.com/roost-operator/roost/pkg/finding"
)

// Assessment is the same in the operator and in the CLI, given the same snapshot.
type Assessment struct {
	Site    *fit.Site
	Fit     fit.Report
	Running running.Report
	Volumes csi.Health
	// Findings are those of the outcome, of the gate, of the platform and of the three reports.
	Findings finding.List
}

// Of assesses an outcome on the snapshot that it came from.
func Of(snapshot pipeline.Snapshot, out pipeline.Outcome) Assessment {
	return With(snapshot, out, gate.Foresee(snapshot, out))
}

// With is Of for a caller that has the gate's decision already.
func With(snapshot pipeline.Snapshot, out pipeline.Outcome, decision gate.Decision) Assessment {
	a := Assessment{Site: fit.NewSite(snapshot, out)}
	a.Fit, a.Running = a.Site.Check(), running.Check(a.Site, snapshot.Pods)
	if out.Children != nil {
		a.Volumes = out.Mounting.Check(snapshot.Workloads, out.Children, out.Live)
	}
	a.Findings = slices.Concat(decision.FindingsBeside(a.Fit.Findings), a.Running.Findings, a.Volumes.Findings, platform.Check(snapshot, out)).Sorted()
	return a
}

// OrDraft is Of, with the pods of the draft where an error has stopped the outcome. They help most just then.
// The findings stay the outcome's own.
func OrDraft(snapshot pipeline.Snapshot, out pipeline.Outcome) Assessment {
	a := Of(snapshot, out)
	if out.Draft != nil && !out.Waiting {
		a.Site = fit.NewSite(snapshot, *out.Draft)
		a.Fit = a.Site.Check()
	}
	return a
}
