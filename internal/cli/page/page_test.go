package page_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/cli/page"
)

func TestUsersTextCannotEndTheScript(t *testing.T) {
	var html strings.Builder
	require.NoError(t, page.Write(&html, []page.Cluster{{Title: "</script><b>title"}}))
	require.Contains(t, html.String(), "title")
	require.NotContains(t, html.String(), "<b>title")
}
