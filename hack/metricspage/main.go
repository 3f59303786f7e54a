// Command metricspage prints the page that it is given, with its tables of metrics and alerts up to date.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"strings"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/desired/monitoring"
	"github.com/roost-operator/roost/metrics"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: metricspage docs/monitoring.md")
	}
	written, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(withTable(withTable(string(written), "metrics", metricsTable()), "alerts", alertsTable()))
}

// withTable replaces the paragraph after a marker.
func withTable(page, name, table string) string {
	marker := "<!-- \"make generate\" writes this table of " + name + ". -->\n\n"
	before, rest, found := strings.Cut(page, marker)
	if !found {
		log.Fatalf("the page lacks the line %s", marker)
	}
	_, after, _ := strings.Cut(rest, "\n\n")
	return before + marker + table + "\n" + after
}

func metricsTable() string {
	table := "| Metric | Other labels | Value |\n|---|---|---|\n"
	for _, metric := range metrics.Catalog() {
		labels := ""
		if len(metric.Labels) > 0 {
			labels = "`" + strings.Join(metric.Labels, "`, `") + "`"
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", metric.Name, labels, metric.Help)
	}
	return table
}

func alertsTable() string {
	table := "| Alert | Severity | After | Meaning |\n|---|---|---|---|\n"
	for _, rule := range monitoring.Rules() {
		if wait := cmp.Or(ptr.Deref(rule.For, ""), monitoringv1.Duration("at once")); rule.Alert != "" {
			table += fmt.Sprintf("| [`%s`](runbooks.md#%s) | %s | %s | %s |\n", rule.Alert, strings.ToLower(rule.Alert),
				rule.Labels["severity"], wait, rule.Annotations["summary"])
		}
	}
	return table
}
