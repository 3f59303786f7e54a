//go:build ceph

package ceph

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	promapi "github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
)

// alertSeries are those from which alerts can tell Ceph's health, its quorum, an OSD that is down, and a cluster or pool that fills up.
// How full each OSD is comes only from ceph-exporter, so the mgr tells of that by OSD_NEARFULL in ceph_health_detail.
var alertSeries = []string{
	"ceph_health_status", "ceph_health_detail", "ceph_mon_quorum_status", "ceph_mon_metadata", "ceph_mgr_status", "ceph_mds_metadata",
	"ceph_osd_up", "ceph_osd_in", "ceph_osd_metadata", "ceph_osd_nearfull_ratio", "ceph_osd_full_ratio",
	"ceph_cluster_total_bytes", "ceph_cluster_total_used_raw_bytes", "ceph_pool_metadata", "ceph_pool_stored", "ceph_pool_max_avail", "ceph_pool_percent_used",
	"ceph_pg_total", "ceph_pg_active", "ceph_pg_degraded", "ceph_pg_undersized",
}

func (s site) prometheusFindsCephsSeries() {
	free := func() string {
		address, err := cluster.FreeAddress(s.Context())
		require.NoError(s, err)
		return address
	}
	mgr, own, folder := free(), free(), s.TempDir()
	s.background(cluster.Path(".cache", "bin", "kubectl"), "port-forward", "--namespace", s.namespace, "--address=127.0.0.1",
		"service/"+rook.App(daemon.Mgr), mgr[strings.Index(mgr, ":")+1:]+":http-metrics")
	config := filepath.Join(folder, "prometheus.yaml")
	require.NoError(s, os.WriteFile(config, fmt.Appendf(nil, "scrape_configs: [{job_name: mgr, scrape_interval: 5s, static_configs: [{targets: [%q]}]}]", mgr), 0o600))
	s.background(cluster.Path(".cache", "prometheus", "bin", "prometheus"), "--config.file", config, "--storage.tsdb.path", folder, "--web.listen-address", own)

	connection, err := promapi.NewClient(promapi.Config{Address: "http://" + own})
	require.NoError(s, err)
	// Each of these must give a result.
	queries := append(slices.Clone(alertSeries), "sum(ceph_mon_quorum_status) == 3", "sum(ceph_osd_up) == 3", "ceph_health_status < 2")
	for _, query := range queries {
		s.eventually(func() error {
			result, _, _, err := promv1.NewAPI(connection).Query(s.Context(), query, time.Now())
			if samples, _ := result.(model.Vector); err == nil && len(samples) == 0 {
				err = errors.New("nothing for " + query)
			}
			return err
		})
	}
}
