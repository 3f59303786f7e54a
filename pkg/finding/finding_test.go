package finding_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/finding"
)

func TestSortedPutsErrorsFirstAndDropsRepeats(t *testing.T) {
	info := finding.New(finding.Info, finding.NoEffect, "spec.a", "a")
	failure := finding.New(finding.Error, finding.InvalidValue, "spec.z", "z")
	require.Equal(t, finding.List{failure, info}, finding.List{info, failure, info}.Sorted())
}
