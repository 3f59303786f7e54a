package metrics

import "github.com/prometheus/client_golang/prometheus"

// NewLeaderCollector returns a collector of roost_operator_info, which it reports once the channel is closed.
func NewLeaderCollector(version string, elected <-chan struct{}) prometheus.Collector {
	return leader{version, elected}
}

type leader struct {
	version string
	elected <-chan struct{}
}

func (leader) Describe(out chan<- *prometheus.Desc) { out <- operatorInfo }

func (l leader) Collect(out chan<- prometheus.Metric) {
	select {
	case <-l.elected:
		out <- prometheus.MustNewConstMetric(operatorInfo, prometheus.GaugeValue, 1, l.version)
	default:
	}
}
