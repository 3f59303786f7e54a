package finding

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryReasonIsDocumented(t *testing.T) {
	source, err := os.ReadFile("reasons.go")
	require.NoError(t, err)
	page, err := os.ReadFile("../../docs/findings.md")
	require.NoError(t, err)
	reasons := regexp.MustCompile(`Reason = "(\w+)"`).FindAllSubmatch(source, -1)
	require.NotEmpty(t, reasons)
	for _, reason := range reasons {
		require.Contains(t, string(page), "`"+string(reason[1])+"`")
	}
}
