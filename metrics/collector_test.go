package metrics

import (
	"errors"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/roost-operator/roost/pkg/finding"
)

func TestFindingsAreCountedBySeverityAndReason(t *testing.T) {
	found := finding.List{
		{Severity: finding.Error, Reason: finding.Unschedulable},
		{Severity: finding.Error, Reason: finding.Unschedulable},
	}
	collector := NewClusterCollector()
	name := types.NamespacedName{Namespace: "ns", Name: "storage"}
	collector.Set(name, Cluster{Findings: found})
	require.NoError(t, testutil.CollectAndCompare(collector, strings.NewReader(`
# HELP roost_findings Findings about a StorageCluster, as "roost check" prints them.
# TYPE roost_findings gauge
roost_findings{namespace="ns",reason="Unschedulable",severity="error",storagecluster="storage"} 2
`)))
	collector.Set(name, Cluster{})
	require.Zero(t, testutil.CollectAndCount(collector), "a fixed finding leaves no series")
	collector.Set(name, Cluster{Findings: found})
	collector.Delete(name)
	require.Zero(t, testutil.CollectAndCount(collector))
}

func TestAClusterThatCannotBeReadFailsTheScrape(t *testing.T) {
	collector := NewClusterCollector()
	registry := prometheus.NewPedanticRegistry()
	require.NoError(t, registry.Register(collector))
	name := types.NamespacedName{Namespace: "ns", Name: "storage"}
	collector.Set(name, Cluster{Err: errors.New("forbidden")})
	_, err := registry.Gather()
	require.ErrorContains(t, err, "reading ns/storage: forbidden")
	collector.Set(name, Cluster{})
	_, err = registry.Gather()
	require.NoError(t, err)
}
