// Package metrics is Roost's Prometheus collectors.
package metrics

import (
	"cmp"
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// Below Prometheus's own default, so that a slow answer is an error and not a hung scrape.
const scrapeTimeout = 8 * time.Second

func gauge(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, append([]string{"namespace", "storagecluster"}, labels...), nil)
}

var (
	findings   = gauge("roost_findings", "Findings about a StorageCluster, as \"roost check\" prints them.", "severity", "reason")
	duplicates = gauge("roost_placement_duplicates",
		"Placement rules that are written twice. Dropped ones reach the pods once; kept ones need a decision.", "daemon", "field", "resolution")
	podDuplicates    = gauge("roost_pods_with_duplicates", "Ceph's pods that have a rule twice, finished ones included.", "daemon", "field")
	podsDiffering    = gauge("roost_pods_differing", "Ceph's pods whose rules are not those that Roost predicts.", "daemon")
	cannotReschedule = gauge("roost_daemons_cannot_reschedule", "Daemons that run now, and would stay Pending if their pods were deleted.", "daemon")
	osdSkew          = gauge("roost_osd_skew", "How many more OSDs the fullest failure domain has than the emptiest.", "device_class")
	held             = gauge("roost_changes_held", "Changes that Roost has not handed to Rook, as in status.held.", "source", "reason")
	rolling          = gauge("roost_rollout_in_progress", "1 for the cluster that has the turn to take a change that comes from the operator.")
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
	// Rolling says that the cluster has the turn.
	Rolling bool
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
	for _, desc := range []*prometheus.Desc{findings, duplicates, podDuplicates, podsDiffering, cannotReschedule, osdSkew, held, rolling} {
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

func (c Cluster) export(emit func(desc *prometheus.Desc, value int, labels ...string)) {
	byReason, byRule := map[[2]string]int{}, map[[3]string]int{}
	for _, f := range c.Findings {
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
	for kind, fields := range c.PodsWithDuplicates {
		for field, count := range fields {
			emit(podDuplicates, count, string(kind), string(field))
		}
	}
	for desc, counts := range map[*prometheus.Desc]map[daemon.Kind]int{podsDiffering: c.PodsDiffering, cannotReschedule: c.CannotReschedule} {
		for kind, count := range counts {
			emit(desc, count, string(kind))
		}
	}
	for class, skew := range c.OSDSkew {
		emit(osdSkew, skew, class)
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
