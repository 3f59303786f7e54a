package overview

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// Step is one stage of a new cluster's creation.
type Step struct {
	Name  string    `json:"name"`
	State StepState `json:"state"`
	// Count is of the step's daemons, resources or drivers.
	Count
	// WaitsFor is set for the step that is under way.
	WaitsFor string `json:"waitsFor,omitempty"`
}

// StepState says how far a step is.
type StepState string

// The states. At most one step is Waiting.
const (
	Done    StepState = "done"
	Waiting StepState = "waiting"
	Later   StepState = "later"
)

// stepsOf returns the steps of a cluster's creation in Rook's order.
func stepsOf(observed snapshot.Snapshot, a assess.Assessment, o Overview) []Step {
	state := a.Model.State
	written := Step{Name: "Rook's resources", Count: Count{Total: 1}, WaitsFor: o.Message}
	if state.Live.Cluster() != nil {
		written.Up = 1
	} else if o.Phase == "" {
		written.WaitsFor = "Roost's operator has not seen this StorageCluster. If this lasts, check that it runs."
	}
	steps := []Step{written}
	if !state.Resources.External() {
		for _, kind := range []daemon.Kind{daemon.Mon, daemon.Mgr, daemon.OSD} {
			steps = append(steps, daemonStep(a, o, kind))
		}
	}
	steps = append(steps, resourceStep(state), driverStep(a, o))
	next := Waiting
	for i := range steps {
		step := &steps[i]
		if step.State = Done; step.Up < step.Total {
			step.State, next = next, Later
		}
		if step.State == Waiting {
			step.WaitsFor = cmp.Or(missingImage(observed, state.Cluster.Namespace), step.WaitsFor)
		} else {
			step.WaitsFor = ""
		}
	}
	return steps
}

// isCreating reports whether Roost is creating a cluster's Ceph.
func isCreating(state desired.State) bool {
	if state.Resources == nil || state.Cluster.DeletionTimestamp != nil || len(state.Adoptable) > 0 {
		return false
	}
	available := meta.FindStatusCondition(spec.Status(state.Raw).Conditions, ocsv1.ConditionAvailable)
	if available == nil {
		return !hasStarted(state)
	}
	return state.Live.Cluster() == nil || slices.Contains(status.CreatingReasons, available.Reason)
}

// hasStarted reports whether Rook has started the mons, mgrs and OSDs, or has connected to an external Ceph.
func hasStarted(state desired.State) bool {
	cluster := state.Live.Cluster()
	if cluster == nil {
		return false
	}
	_, generation := children.ProgressOf(cluster)
	return generation > 0
}

// waitsForDrivers reports whether a cluster waits only for its CSI drivers to start.
func waitsForDrivers(state desired.State, o Overview) bool {
	return state.Resources != nil && o.Phase == ocsv1.PhaseProgressing && slices.Contains([]finding.Reason{
		finding.CSIOperatorMissing, finding.ProvisionerUnavailable, finding.NodePluginUnavailable,
	}, finding.Reason(o.Reason))
}

func daemonStep(a assess.Assessment, o Overview, kind daemon.Kind) Step {
	step := Step{Name: map[daemon.Kind]string{daemon.Mon: "Mons", daemon.Mgr: "Mgrs", daemon.OSD: "OSDs"}[kind]}
	isKind := func(other daemon.Kind) bool { return other == kind || kind == daemon.Mon && other.IsMon() }
	for _, domain := range o.Domains {
		step.Up += domain.Daemons[kind].Up
	}
	for _, d := range a.Fit.Daemons {
		if isKind(d.Daemon) {
			step.Total++
		}
	}
	var starting []string
	for _, d := range o.Down {
		if isKind(d.Daemon) {
			starting = append(starting, d.Name)
		}
	}
	blocker := slices.IndexFunc(a.Findings, func(f finding.Finding) bool {
		return f.Reason == finding.PodsRefused || f.Reason == finding.PodSecurityRefuses ||
			isKind(f.Daemon) && f.Reason == finding.Unschedulable || kind == daemon.OSD &&
			f.Reason == finding.DiskNotUsed
	})
	switch {
	case blocker >= 0:
		step.WaitsFor = a.Findings[blocker].Message
	case len(starting) > 0:
		step.WaitsFor = "Starting: " + text.List(starting) + "."
	default:
		step.WaitsFor = o.Message
	}
	return step
}

func resourceStep(state desired.State) Step {
	step := Step{Name: "Pools and services"}
	var pending []string
	for _, object := range state.Resources {
		if !rook.IsRookKind(object) {
			continue
		}
		step.Total++
		if live := state.Live.Find(object); live != nil {
			if _, generation := children.ProgressOf(live); generation > 0 {
				step.Up++
				continue
			}
		}
		pending = append(pending, rook.Describe(object))
	}
	step.WaitsFor = "Rook is creating " + text.List(pending) + "."
	return step
}

func driverStep(a assess.Assessment, o Overview) Step {
	step := Step{Name: "CSI drivers", WaitsFor: a.Volumes.Blocker.Message}
	if o.Reason == status.ReasonConfiguringCSI {
		step.Total, step.WaitsFor = max(len(a.Model.Mounting.Drivers), 1), o.Message
		return step
	}
	for _, driver := range a.Model.Mounting.Drivers {
		step.Total++
		if a.Volumes.Serving[driver.Name] {
			step.Up++
		}
	}
	return step
}

// missingImage returns a sentence about the pods in the namespace that cannot pull their image, or "".
func missingImage(observed snapshot.Snapshot, namespace string) string {
	var names []string
	for i := range observed.Pods {
		if pod := &observed.Pods[i]; pod.Namespace == namespace && snapshot.StateOf(pod) == snapshot.PodImageMissing {
			names = append(names, pod.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("The pod %[1]s cannot pull its image. Run \"kubectl -n %[2]s describe pod %[1]s\".",
		slices.Min(names), namespace)
}
