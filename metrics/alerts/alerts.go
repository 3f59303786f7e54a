// Package alerts holds Roost's alerting rules, as Prometheus rule files.
package alerts

import _ "embed"

var (
	// Roost has the rules on the operator's own metrics.
	//
	//go:embed roost.yaml
	Roost string
	// Ceph has those on the metrics of Ceph's mgr.
	//
	//go:embed ceph.yaml
	Ceph string
)
