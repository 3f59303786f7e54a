package schema_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/spec/schema"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestTheCRDsRulesApplyOffline(t *testing.T) {
	found, err := schema.Validate(t.Context(), fixture.Cluster(`{}`))
	require.NoError(t, err)
	require.Empty(t, found)

	found, err = schema.Validate(t.Context(), fixture.Cluster(`{failureDomain: planet}`))
	require.NoError(t, err)
	require.Len(t, found, 1)
	require.Equal(t, "spec.failureDomain", found[0].Field)
}
