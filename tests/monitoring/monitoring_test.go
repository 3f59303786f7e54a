//go:build monitoring

// Package monitoring tries the alerts and the dashboard with the real promtool, Prometheus and Alertmanager. "make
// test-monitoring" runs it.
package monitoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	promapi "github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestEveryAlertFiresAndClearsUnderPromtool(t *testing.T) {
	for _, args := range [][]string{
		{"check", "rules", "roost.yaml", "ceph.yaml"}, {"test", "rules", "roost_test.yaml", "ceph_test.yaml"},
	} {
		promtool := exec.CommandContext(t.Context(), cluster.Prometheus("promtool"), args...)
		promtool.Dir = cluster.Path("metrics", "alerts")
		output, err := promtool.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
}

type suite struct {
	*testing.T
	*cluster.Cluster
}

func (s suite) kubectl(args ...string) string {
	s.Helper()
	output, err := s.Kubectl(s.Context(), args...)
	require.NoError(s, err)
	return output
}

func (s suite) eventually(check func() error) {
	s.Helper()
	require.NoError(s, cluster.Eventually(s.Context(), check))
}

func (s suite) address() string {
	address, err := cluster.FreeAddress(s.Context())
	require.NoError(s, err)
	return address
}

func (s suite) file(name, content string) string {
	path := filepath.Join(s.Dir, name)
	require.NoError(s, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// applied waits for an object that the operator makes, and returns its spec.
func (s suite) applied(namespace, object string) (spec string) {
	s.eventually(func() (err error) {
		spec, err = s.Kubectl(s.Context(), "get", object, "--namespace", namespace, "-o", "jsonpath={.spec}")
		return err
	})
	return spec
}

// notification is what Alertmanager sends to a receiver about one alert.
type notification struct {
	Status              string
	Labels, Annotations map[string]string
}

// startAlertmanager returns its address, and a way to wait for what it passes on.
func (s suite) startAlertmanager() (string, func(status, alert string) notification) {
	var lock sync.Mutex
	var received []notification
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		var message struct{ Alerts []notification }
		assert.NoError(s, json.NewDecoder(request.Body).Decode(&message))
		lock.Lock()
		defer lock.Unlock()
		received = append(received, message.Alerts...)
	}))
	s.Cleanup(receiver.Close)
	address := s.address()
	config := s.file("alertmanager.yaml",
		`{route: {receiver: test, group_by: [alertname], group_wait: 0s, group_interval: 1s},
	  receivers: [{name: test, webhook_configs: [{send_resolved: true, url: "`+receiver.URL+`"}]}]}`)
	_, err := s.Cluster.Run(cluster.Path(".cache", "bin", "alertmanager"), "--config.file", config, "--storage.path",
		s.Dir, "--web.listen-address", address, "--cluster.listen-address=")
	require.NoError(s, err)
	return address, func(status, alert string) (found notification) {
		s.Helper()
		s.eventually(func() error {
			lock.Lock()
			defer lock.Unlock()
			i := slices.IndexFunc(received, func(n notification) bool {
				return n.Status == status && n.Labels["alertname"] == alert
			})
			if i < 0 {
				return fmt.Errorf("%s is not %s among %v", alert, status, received)
			}
			found = received[i]
			return nil
		})
		return found
	}
}

// startPrometheus stands in for the Prometheus operator: it makes the configuration from the objects that Roost has
// applied, with shorter intervals.
func (s suite) startPrometheus(target, alertmanager string) promv1.API {
	var monitor monitoringv1.ServiceMonitorSpec
	require.NoError(s, yaml.Unmarshal([]byte(s.applied("roost-system", "servicemonitor/roost-operator-metrics")),
		&monitor))
	endpoint := monitor.Endpoints[0]
	require.Equal(s, endpoint.Port,
		s.kubectl("get", "services", "--namespace", "roost-system", "--selector",
			labels.Set(monitor.Selector.MatchLabels).String(), "-o", "jsonpath={..ports[*].name}"))

	s.kubectl("create", "serviceaccount", "prometheus")
	s.kubectl("create", "clusterrolebinding", "prometheus", "--clusterrole", "roost-metrics-reader", "--serviceaccount",
		"default:prometheus")
	token, err := s.Token(s.Context(), "default", "prometheus")
	require.NoError(s, err)
	config := s.file("prometheus.yaml",
		fmt.Sprintf(`{global: {scrape_interval: 2s, evaluation_interval: 1s}, rule_files: [%q, %q],
	  alerting: {alertmanagers: [{static_configs: [{targets: [%q]}]}]},
	  scrape_configs: [{job_name: roost-operator-metrics, scheme: %s, metrics_path: %s, honor_labels: %t,
	  tls_config: {insecure_skip_verify: %t}, bearer_token_file: %q,
	    static_configs: [{targets: [%q], labels: {namespace: roost-system}}]}]}`,
			s.file("roost.yaml", s.applied("roost-system", "prometheusrule/roost-operator-metrics")),
			s.file("ceph.yaml", s.applied(fixture.Namespace, "prometheusrule/roost-ceph")),
			alertmanager, *endpoint.Scheme, endpoint.Path, endpoint.HonorLabels, *endpoint.TLSConfig.InsecureSkipVerify,
			s.file("token", token), target))
	address := s.address()
	_, err = s.Cluster.Run(cluster.Prometheus("prometheus"), "--config.file", config, "--storage.tsdb.path",
		filepath.Join(s.Dir, "tsdb"), "--web.listen-address", address, "--rules.alert.resend-delay=2s")
	require.NoError(s, err)
	connection, err := promapi.NewClient(promapi.Config{Address: "http://" + address})
	require.NoError(s, err)
	return promv1.NewAPI(connection)
}

func (s suite) awaitResult(prometheus promv1.API, query string) {
	s.Helper()
	s.eventually(func() error { return cluster.HasResult(s.Context(), prometheus, query) })
}

func TestADuplicateReachesAlertmanagerAndResolves(t *testing.T) {
	c, err := cluster.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	s := suite{t, c}
	require.NoError(t, errors.Join(c.InstallRookCRDs(),
		c.InstallAPIs(children.APIServiceMonitor, children.APIPrometheusRule),
		c.AddNodes(t.Context(), fixture.ThreeZones())))
	s.kubectl("apply", "-f", cluster.Path("config", "operator", "service.yaml"))
	s.kubectl("create", "namespace", fixture.Namespace)
	require.NoError(t, c.Client.Create(t.Context(),
		fixture.Cluster(`{placement: {all: {tolerations: [{key: infra, operator: Exists}]}}}`)))
	target := s.address()
	operator, err := c.StartOperator(t.Context(), "--secure-metrics-bind-address", target)
	require.NoError(t, err)
	alertmanager, await := s.startAlertmanager()
	prometheus := s.startPrometheus(target, alertmanager)
	s.awaitResult(prometheus,
		`roost_cluster_condition{namespace="openshift-storage", condition="PlacementDuplicates"} == 0 unless on () `+
			`ALERTS{alertname=~"RoostDuplicates.*|RoostOperatorDown"}`)

	place := func(mon string) {
		s.kubectl("patch", "storagecluster", fixture.Name, "--namespace", fixture.Namespace, "--type=merge",
			`--patch={"spec": {"placement": {"mon": `+mon+`}}}`)
	}
	for alert, c := range map[string]struct{ severity, toleration string }{
		"RoostDuplicatesDropped":   {"info", `{"key": "infra", "operator": "Exists"}`},
		"RoostDuplicatesReachPods": {"warning", `{"key": "infra", "value": "yes"}`},
	} {
		place(`{"tolerations": [` + c.toleration + `]}`)
		fired := await("firing", alert)
		require.Equal(t, map[string]string{
			"alertname":      alert,
			"severity":       c.severity,
			"namespace":      fixture.Namespace,
			"storagecluster": fixture.Name,
			"daemon":         "mon",
			"field":          "tolerations",
		}, fired.Labels)
		require.Contains(t, fired.Annotations["description"], "In openshift-storage/storage, tolerations of mon")
		place(`null`)
		await("resolved", alert)
	}

	s.everyPanelIsAQuery(prometheus)
	operator.Stop()
	s.awaitResult(prometheus, `ALERTS{alertname="RoostOperatorDown", namespace="roost-system"}`)
}

func (s suite) everyPanelIsAQuery(prometheus promv1.API) {
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr string }
		}
	}
	written, err := os.ReadFile(cluster.Path("metrics", "dashboard.json"))
	require.NoError(s, errors.Join(err, json.Unmarshal(written, &dashboard)))
	// A slow scrape leaves every series stale until the next one.
	s.eventually(func() error {
		empty := sets.New("Clusters not ready", "Changes held", "Conditions that are true", "Findings",
			"Daemons missing", "Leader", "Reconciles", "Memory")
		for _, panel := range dashboard.Panels {
			for _, target := range panel.Targets {
				query := strings.ReplaceAll(target.Expr, "$namespace", ".+")
				result, _, _, err := prometheus.Query(s.Context(), query, time.Now())
				require.NoError(s, err, target.Expr)
				if samples, _ := result.(model.Vector); len(samples) > 0 {
					empty.Delete(panel.Title)
				}
			}
		}
		if empty.Len() > 0 {
			return fmt.Errorf("these panels are empty: %v", sets.List(empty))
		}
		return nil
	})
}
