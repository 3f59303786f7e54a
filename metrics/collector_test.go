package metrics

import (
	"context"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/roost-operator/roost/pkg/finding"
)

func TestFindingsAreCountedBySeverityAndReason(t *testing.T) {
	found := finding.List{{Severity: finding.Error, Reason: finding.Unschedulable}, {Severity: finding.Error, Reason: finding.Unschedulable}}
	collector := NewCollector(func(context.Context) (map[types.NamespacedName]finding.List, error) {
		return map[types.NamespacedName]finding.List{{Namespace: "ns", Name: "storage"}: found}, nil
	})
	require.NoError(t, testutil.CollectAndCompare(collector, strings.NewReader(`
# HELP roost_findings Findings about a StorageCluster, as "roost check" prints them.
# TYPE roost_findings gauge
roost_findings{namespace="ns",reason="Unschedulable",severity="error",storagecluster="storage"} 2
`)))
	found = nil
	require.Zero(t, testutil.CollectAndCount(collector))
}
