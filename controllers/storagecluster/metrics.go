package storagecluster

import (
	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/internal/report/status"
	"github.com/roost-operator/roost/metrics"
)

// metricsOf returns what a reconcile has learnt, for the scrapes until the next one.
func metricsOf(state desired.State, a assess.Assessment, written ocsv1.StorageClusterStatus) metrics.Cluster {
	wanted, up := status.CountDaemons(state)
	return metrics.Cluster{
		Findings:           a.Findings,
		CannotReschedule:   a.Fit.CannotReschedule,
		PodsWithDuplicates: a.LivePods.Duplicates,
		PodsDiffering:      a.LivePods.Differing,
		OSDSkew:            a.LivePods.Skew,
		DaemonsWanted:      wanted,
		DaemonsUp:          up,
		Conditions:         written.Conditions,
		DriversServing:     a.Volumes.Serving,
		Held:               written.Held,
		Rolling:            !state.Inactive && gate.RollingSince(state.Live) != "",
	}
}
