package cluster

import (
	"context"
	"errors"
	"time"

	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
)

// Prometheus returns the path of one of its programs.
func Prometheus(program string) string { return Path(".cache", "prometheus", "usr", "bin", program) }

// HasResult fails unless a query gives a sample now.
func HasResult(ctx context.Context, prometheus promv1.API, query string) error {
	result, _, _, err := prometheus.Query(ctx, query, time.Now())
	if samples, _ := result.(model.Vector); err == nil && len(samples) == 0 {
		err = errors.New("nothing for " + query)
	}
	return err
}
