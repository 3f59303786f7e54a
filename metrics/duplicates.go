// Package metrics is Roost's Prometheus collectors.
package metrics

import (
	"cmp"
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"

	"github.com/roost-operator/roost/pkg/finding"
)

// Below Prometheus's own default, so that a slow answer is an error and not a hung scrape.
const scrapeTimeout = 8 * time.Second

var duplicates = prometheus.NewDesc("roost_placement_duplicates",
	"Placement rules that are written twice. Dropped ones reach the pods once; kept ones need a decision.",
	[]string{"namespace", "storagecluster", "daemon", "field", "resolution"}, nil)

// Findings returns the findings of every StorageCluster as they are now.
type Findings func(context.Context) (map[types.NamespacedName]finding.List, error)

// NewCollector returns a collector that asks at each scrape and remembers nothing, so no series outlives its cause.
func NewCollector(current Findings) prometheus.Collector { return collector{current} }

type collector struct{ current Findings }

func (collector) Describe(out chan<- *prometheus.Desc) { out <- duplicates }

func (c collector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	clusters, err := c.current(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(duplicates, err)
		return
	}
	counts := map[[5]string]float64{}
	for cluster, findings := range clusters {
		for _, f := range findings {
			if f.IsDuplicate() {
				daemon := cmp.Or(string(f.Daemon), "all")
				counts[[5]string{cluster.Namespace, cluster.Name, daemon, string(f.Duplicate.Rule), string(f.Duplicate.Resolution)}]++
			}
		}
	}
	for labels, count := range counts {
		out <- prometheus.MustNewConstMetric(duplicates, prometheus.GaugeValue, count, labels[:]...)
	}
}
