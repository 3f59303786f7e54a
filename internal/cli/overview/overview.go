// Package overview gathers what "roost status" shows of one cluster.
package overview

import (
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/analysis/mounting"
	"github.com/roost-operator/roost/internal/change/forecast"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/change/operation"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// Overview is one cluster at a glance. Its sizes are in bytes.
type Overview struct {
	// Phase and Reason are from the StorageCluster's status, and are empty for plain Rook.
	Phase   ocsv1.Phase `json:"phase,omitempty"`
	Reason  string      `json:"reason,omitempty"`
	Message string      `json:"message,omitempty"`
	// Steps are set only while the cluster is being created, or its CSI drivers start.
	Steps []Step `json:"steps,omitempty"`
	// IsNew says that Rook has yet to start the mons, mgrs and OSDs.
	IsNew bool `json:"-"`
	// External says that Ceph's daemons run outside Kubernetes.
	External bool     `json:"external,omitempty"`
	Health   Health   `json:"health"`
	Capacity Capacity `json:"capacity"`
	Versions Versions `json:"versions"`
	// FailureDomain is the level, such as zone, that Domains are of.
	FailureDomain string             `json:"failureDomain,omitempty"`
	Domains       []Domain           `json:"domains"`
	Down          []DownDaemon       `json:"down"`
	CSI           []Driver           `json:"csi"`
	Held          []ocsv1.HeldChange `json:"held"`
	// RollingSince is when a rollout that has not finished began.
	RollingSince string      `json:"rollingSince,omitempty"`
	Operations   []Operation `json:"operations"`
	// Errors and Warnings count the other findings of "roost check".
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
}

// Health is what Rook last heard from Ceph.
type Health struct {
	// Status is empty if Ceph has not reported.
	Status    string       `json:"status"`
	CheckedAt string       `json:"checkedAt,omitempty"`
	Checks    finding.List `json:"checks"`
}

// Versions are those that run.
type Versions struct {
	// Ceph has several during an upgrade.
	Ceph []string `json:"ceph"`
	Rook string   `json:"rook,omitempty"`
}

// Driver is one CSI driver.
type Driver struct {
	Name             string `json:"name"`
	Serving          bool   `json:"serving"`
	NodePlugins      int    `json:"nodePlugins"`
	NodePluginsReady int    `json:"nodePluginsReady"`
}

// Operation is a StorageOperation that has not ended, or has failed.
type Operation struct {
	Name    string       `json:"name"`
	Action  opsv1.Action `json:"action"`
	Phase   opsv1.Phase  `json:"phase"`
	Reason  opsv1.Reason `json:"reason"`
	Message string       `json:"message"`
}

// Of returns the overview of a cluster as it runs, whatever edit is held.
func Of(observed snapshot.Snapshot, state desired.State) Overview {
	a := assess.Of(observed, state)
	live := state
	if !state.PlainRook {
		live.Resources = nil
	}
	model := fit.NewClusterModel(observed, live)
	o := Overview{
		Health: Health{Checks: append(finding.List{}, a.Health...)}, Capacity: CapacityOf(model),
		Versions: versionsOf(observed, model), FailureDomain: string(model.FailureDomain()),
		CSI: driversOf(a.Volumes, observed.Workloads), Held: []ocsv1.HeldChange{},
		RollingSince: gate.RollingSince(state.Live), Operations: operationsIn(observed, state.Cluster.Namespace),
	}
	o.Domains, o.Down = daemonsOf(model)
	o.External = model.Modelled.External()
	if reported := model.Reported(); reported != nil && !state.Inactive {
		o.Health.Status, o.Health.CheckedAt = reported.Health, reported.LastChecked
	}
	for _, f := range a.Findings {
		switch f.Severity {
		case finding.Error:
			o.Errors++
		case finding.Warning:
			o.Warnings++
		default:
		}
	}
	if state.PlainRook {
		return o
	}
	stored := spec.Status(state.Raw)
	o.Phase = stored.Phase
	if ready := meta.FindStatusCondition(stored.Conditions, ocsv1.ConditionReady); ready != nil {
		o.Reason, o.Message = ready.Reason, ready.Message
	}
	if isCreating(a.Model.State) || waitsForDrivers(a.Model.State, o) {
		o.Steps, o.IsNew = stepsOf(observed, a, o), !hasStarted(state)
	}
	for _, hold := range forecast.Of(observed, state).Holds {
		o.Held = append(o.Held, hold.Status())
	}
	return o
}

// cephRelease finds the number in "ceph version 20.2.4 (...) tentacle (stable)".
var cephRelease = regexp.MustCompile(`\d+\.\d+\.\d+`)

func versionsOf(observed snapshot.Snapshot, model *fit.ClusterModel) Versions {
	releases := sets.New[string]()
	if reported := model.Reported(); reported != nil && reported.Versions != nil {
		for version := range reported.Versions.Overall {
			releases.Insert(cephRelease.FindString(version))
		}
	}
	if cluster := model.Modelled.Cluster(); releases.Len() == 0 && cluster != nil && cluster.Status.CephVersion != nil {
		releases.Insert(cephRelease.FindString(cluster.Status.CephVersion.Version))
	}
	versions := Versions{Ceph: sets.List(releases.Delete(""))}
	if installed := model.InstalledRook(observed).Version; installed != nil {
		versions.Rook = installed.String()
	}
	return versions
}

func driversOf(volumes mounting.Health, workloads *snapshot.CSIWorkloads) []Driver {
	drivers := []Driver{}
	for _, name := range slices.Sorted(maps.Keys(volumes.Serving)) {
		driver := Driver{Name: name, Serving: volumes.Serving[name]}
		if workloads != nil && workloads.Drivers[name].NodePlugins != nil {
			plugins := workloads.Drivers[name].NodePlugins
			driver.NodePlugins, driver.NodePluginsReady = plugins.Desired, plugins.Ready
		}
		drivers = append(drivers, driver)
	}
	return drivers
}

func operationsIn(observed snapshot.Snapshot, namespace string) []Operation {
	operations := []Operation{}
	for _, op := range observed.Operations {
		if phase := op.Status.Phase; op.Namespace == namespace && (!phase.Ended() || phase == opsv1.PhaseFailed) {
			reason, message := operation.Summary(op.Status)
			operations = append(operations, Operation{op.Name, op.Spec.Action, phase, reason, message})
		}
	}
	return operations
}
