// Package metrics is Roost's Prometheus collectors. Its dashboard and alerts lie beside them.
package metrics

import (
	"cmp"
	"fmt"
	"maps"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// Cluster is what there is to export about one StorageCluster.
type Cluster struct {
	Findings finding.List
	// PodsWithDuplicates, PodsDiffering and CannotReschedule count pods.
	PodsWithDuplicates              map[daemon.Kind]map[finding.RuleField]int
	PodsDiffering, CannotReschedule map[daemon.Kind]int
	// OSDSkew is by device class.
	OSDSkew map[string]int
	Held    []ocsv1.HeldChange
	// Rolling says that the cluster has the rollout lock.
	Rolling bool
	// DaemonsWanted are those that Rook's resources ask for, and DaemonsUp those that run.
	DaemonsWanted, DaemonsUp map[daemon.Kind]int
	Conditions               []metav1.Condition
	// DriversServing says of each CSI driver whether it provisions, and mounts on some node.
	DriversServing map[string]bool
	// Err is why the cluster could not be read. It fails every scrape, so that stale figures never look current.
	Err error
}

// ClusterCollector exports what the last reconcile of each StorageCluster found. A scrape computes nothing.
type ClusterCollector struct {
	lock     sync.Mutex
	clusters map[types.NamespacedName]Cluster
}

// NewClusterCollector returns a collector without any cluster.
func NewClusterCollector() *ClusterCollector {
	return &ClusterCollector{clusters: map[types.NamespacedName]Cluster{}}
}

// Set replaces every series of a cluster. Nothing may write to the cluster's maps afterwards.
func (c *ClusterCollector) Set(name types.NamespacedName, cluster Cluster) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.clusters[name] = cluster
}

// Delete removes every series of a cluster.
func (c *ClusterCollector) Delete(name types.NamespacedName) {
	c.lock.Lock()
	defer c.lock.Unlock()
	delete(c.clusters, name)
}

// Describe implements prometheus.Collector.
func (*ClusterCollector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range aboutCluster {
		out <- desc
	}
}

// Collect implements prometheus.Collector.
func (c *ClusterCollector) Collect(out chan<- prometheus.Metric) {
	c.lock.Lock()
	clusters := maps.Clone(c.clusters)
	c.lock.Unlock()
	for name, cluster := range clusters {
		if cluster.Err != nil {
			out <- prometheus.NewInvalidMetric(findings, fmt.Errorf("reading %s: %w", name, cluster.Err))
			continue
		}
		cluster.export(func(desc *prometheus.Desc, value int, labels ...string) {
			labels = append([]string{name.Namespace, name.Name}, labels...)
			out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), labels...)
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
	byReason := map[[2]string]int{}
	byRule := map[[3]string]int{}
	unplaced := sets.New[daemon.Kind]()
	for _, f := range c.Findings {
		if f.Reason == finding.Unschedulable && f.Daemon != "" {
			unplaced.Insert(f.Daemon)
		}
		byReason[[2]string{string(f.Severity), string(f.Reason)}]++
		if f.IsDuplicate() {
			byRule[[3]string{
				cmp.Or(string(f.Daemon), "all"), string(f.Duplicate.Rule), string(f.Duplicate.Resolution),
			}]++
		}
	}
	for labels, count := range byReason {
		emit(findings, count, labels[:]...)
	}
	for labels, count := range byRule {
		emit(duplicates, count, labels[:]...)
	}
	for kind := range unplaced {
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
		podsDiffering:    c.PodsDiffering,
		cannotReschedule: c.CannotReschedule,
		daemonsWanted:    c.DaemonsWanted,
		daemonsUp:        c.DaemonsUp,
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
		value, known := map[metav1.ConditionStatus]int{metav1.ConditionTrue: 1, metav1.ConditionFalse: 0}[state.Status]
		if known {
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
