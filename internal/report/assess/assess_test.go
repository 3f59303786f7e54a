package assess_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/scene"
)

func TestADraftExplainsASpecWithAnError(t *testing.T) {
	s := scene.New(`{failureDomain: zone}`, "a zone=a", "b zone=a", "c zone=b")
	plain := assess.Of(s.Snapshot, s.Desired())
	drafted := assess.OrDraft(s.Snapshot, s.Desired())
	require.True(t, plain.Findings.Has(finding.Error))
	require.Empty(t, plain.Fit.Daemons)
	require.NotEmpty(t, drafted.Fit.Daemons)
	require.Equal(t, plain.Findings, drafted.Findings)
}
