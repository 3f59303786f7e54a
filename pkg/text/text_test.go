package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/pkg/text"
)

func TestLists(t *testing.T) {
	for want, names := range map[string]string{
		"": "", "a": "a", "a and b": "a b", "a, b, c, d, e and 2 more": "a b c d e f g",
	} {
		require.Equal(t, want, text.List(strings.Fields(names)))
	}
}

func TestTruncateKeepsValidText(t *testing.T) {
	require.Equal(t, "ä...", text.Truncate("ääää", 6))
}

func TestACommandKeepsUsersTextAsText(t *testing.T) {
	require.Equal(t, `echo '$(id)' 'a b'`, text.Command([]string{"echo", "$(id)", "a b"}))
}

func TestNearest(t *testing.T) {
	for written, want := range map[string]string{"msd": "mds", "RBD_Mirror": "rbd-mirror", "toolbox": ""} {
		got, found := text.Nearest(written, []string{"osd", "mds", "rbd-mirror"})
		require.Equal(t, []any{want, want != ""}, []any{got, found}, written)
	}
}
