// Package metrics is Roost's Prometheus collectors. Its dashboard and alerts lie beside them.
package metrics

import (
	"cmp"
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// Below Prometheus's own default, so that a slow answer is an error and not a hung scrape.
const scrapeTimeout = 8 * time.Second

// Cluster is what there is to export about one StorageCluster.
type Cluster struct {
	Findings finding.List
	// PodsWithDuplicates, PodsDiffering and CannotReschedule count pods.
	PodsWithDuplicates              map[daemon.Kind]map[finding.RuleField]int
	PodsDiffering, CannotReschedule map[daemon.Kind]int
	// OSDSkew is by device class.
	OSDSkew map[string]int
	Held    []ocsv1.HeldChange
	// Rolling says that the cluster has the turn.
	Rolling bool
	// DaemonsWanted are those that Rook's resources ask for, and DaemonsUp those that run.
	DaemonsWanted, DaemonsUp map[daemon.Kind]int
	Conditions               []metav1.Condition
	// DriversServing says of each CSI driver whether it provisions, and mounts on some node.
	DriversServing map[string]bool
}

// Clusters returns every StorageCluster as it is now.
type Clusters func(context.Context) (map[types.NamespacedName]Cluster, error)

// NewClusterCollector returns a collector that asks at each scrape and remembers nothing, so no series outlives its cause.
func NewClusterCollector(current Clusters) prometheus.Collector { return collector{current} }

// Findings returns the findings of every StorageCluster as they are now.
type Findings func(context.Context) (map[types.NamespacedName]finding.List, error)

// NewCollector is NewClusterCollector for the series that follow from findings alone.
func NewCollector(current Findings) prometheus.Collector {
	return NewClusterCollector(func(ctx context.Context) (map[types.NamespacedName]Cluster, error) {
		lists, err := current(ctx)
		clusters := map[types.NamespacedName]Cluster{}
		for name, list := range lists {
			clusters[name] = Cluster{Findings: list}
		}
		return clusters, err
	})
}

type collector struct{ current Clusters }

func (collector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range aboutCluster {
		out <- desc
	}
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	clusters, err := c.current(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(findings, err)
		return
	}
	for name, cluster := range clusters {
		cluster.export(func(desc *prometheus.Desc, value int, labels ...string) {
			out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), append([]string{name.Namespace, name.Name}, labels...)...)
		})
	}
}

type emitter func(desc *prometheus.Desc, value int, labels ...string)

func (c Cluster) export(emit emitter) {
	c.exportFindings(emit)
	c.exportPods(emit)
	c.exportStatus(emit)
}

func (c Cluster) exportFindings(emit emitter) {
	byReason, byRule, homeless := map[[2]string]int{}, map[[3]string]int{}, sets.New[daemon.Kind]()
	for _, f := range c.Findings {
		if f.Reason == finding.Unschedulable && f.Daemon != "" {
			homeless.Insert(f.Daemon)
		}
		if byReason[[2]string{string(f.Severity), string(f.Reason)}]++; f.IsDuplicate() {
			byRule[[3]string{cmp.Or(string(f.Daemon), "all"), string(f.Duplicate.Rule), string(f.Duplicate.Resolution)}]++
		}
	}
	for labels, count := range byReason {
		emit(findings, count, labels[:]...)
	}
	for labels, count := range byRule {
		emit(duplicates, count, labels[:]...)
	}
	for kind := range homeless {
		emit(unschedulable, 1, string(kind))
	}
}

func (c Cluster) exportPods(emit emitter) {
	for kind, fields := range c.PodsWithDuplicates {
		for field, count := range fields {
			emit(podDuplicates, count, string(kind), string(field))
		}
	}
	for desc, counts := range map[*prometheus.Desc]map[daemon.Kind]int{
		podsDiffering: c.PodsDiffering, cannotReschedule: c.CannotReschedule, daemonsWanted: c.DaemonsWanted, daemonsUp: c.DaemonsUp,
	} {
		for kind, count := range counts {
			emit(desc, count, string(kind))
		}
	}
	for driver, serving := range c.DriversServing {
		emit(driverServing, map[bool]int{true: 1}[serving], driver)
	}
	for class, skew := range c.OSDSkew {
		emit(osdSkew, skew, class)
	}
}

func (c Cluster) exportStatus(emit emitter) {
	for _, state := range c.Conditions {
		if value, known := map[metav1.ConditionStatus]int{metav1.ConditionTrue: 1, metav1.ConditionFalse: 0}[state.Status]; known {
			emit(condition, value, state.Type, state.Reason)
		}
	}
	byHold := map[[2]string]int{}
	for _, change := range c.Held {
		byHold[[2]string{string(change.Source), change.Reason}]++
	}
	for labels, count := range byHold {
		emit(held, count, labels[:]...)
	}
	if c.Rolling {
		emit(rolling, 1)
	}
}
