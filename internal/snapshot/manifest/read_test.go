package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const clean = `apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {since: "2026-01-31", "1": "yes"}
spec:
  unschedulable: true
`

const asJSON = `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "labels": {"since": "2026-01-31", ` +
	`"1": "yes"}}, "spec": {"unschedulable": true}}`

func read(text string) (*Reader, error) {
	r := &Reader{Stdin: strings.NewReader(text)}
	return r, r.Read("-")
}

func TestAFileAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	want, err := read(clean)
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"a byte order mark":  "\ufeff" + clean,
		"UTF-16":             utf16,
		"a Latin-1 comment":  "# caf\xe9\n" + clean,
		"empty documents":    "---\n# nothing\n---\n" + clean + "...\n--- # the end\n",
		"a bare yes":         strings.Replace(clean, "true", "yes", 1),
		"a bare date or key": strings.Replace(clean, `"2026-01-31", "1"`, `2026-01-31, 1`, 1),
		"an overridden merge": strings.Replace(clean, "  unschedulable: true",
			"  <<: {unschedulable: false}\n  unschedulable: true", 1),
		"JSON":           asJSON,
		"JSON with tabs": strings.ReplaceAll(asJSON, ", ", ",\n\t"),
		"flow YAML":      strings.ReplaceAll(asJSON, `"kind"`, "kind"),
		"a List":         `{"apiVersion": "v1", "kind": "List", "items": [` + asJSON + `]}`,
		"a NodeList": `{"apiVersion": "v1", "kind": "NodeList", "items": [{` +
			strings.TrimPrefix(asJSON, `{"apiVersion": "v1", "kind": "Node", `) + `]}`,
		"a JSON array": "[" + asJSON + "]",
	} {
		got, err := read(text)
		require.NoError(t, err, name)
		require.Len(t, got.Documents, 1, name)
		require.Equal(t, want.Documents[0].Object, got.Documents[0].Object, name)
	}
}

func TestNoObjectIsLost(t *testing.T) {
	for _, text := range []string{asJSON + "\n" + asJSON, asJSON + "\n---\n" + asJSON, clean + "--- " + asJSON} {
		got, err := read(text)
		require.NoError(t, err)
		require.Len(t, got.Documents, 2)
	}
}

func TestWhatCannotBeReadNamesTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for _, level := range "123456789" {
		bomb += "a" + string(level) + ": &a" + string(level) + " [" + strings.Repeat("*a"+string(level-1)+", ", 9) +
			"]\n"
	}
	for text, says := range map[string]string{
		clean + clean:                                     `line 8: the key "apiVersion" repeats that of line 1`,
		`{"kind": "Node", "kind": "Node"}`:                `duplicate field "kind"`,
		strings.Replace(clean, "  name", "\tname", 1):     "line 4 is indented with a tab",
		strings.Replace(clean, "kind", "Kind", 1):         `needs the keys "apiVersion" and "kind"`,
		strings.Replace(clean, ": a", ": {{ .Name }}", 1): "is this a template",
		"apiVersion: v1\nkind: List\nItems: []":           `needs a list under "items"`,
		"just some words":                                 "not a Kubernetes object",
		"a: &a [*a]":                                      "contains itself",
		bomb:                                              "aliases repeat more than the limit of 32 MiB",
	} {
		_, err := read(text)
		require.ErrorContains(t, err, says)
	}
}

func TestAliasesCountOverAllInputs(t *testing.T) {
	text := clean + "a: &a " + strings.Repeat("x", 1<<10) + "\nb: [*a, *a]\n"
	r := &Reader{repeated: aliases{bytes: maxAliased - 3<<10}}
	require.NoError(t, r.stream("first", strings.NewReader(text)))
	require.Len(t, r.Documents[0].Object["b"], 2)
	require.ErrorContains(t, r.stream("second", strings.NewReader(text)), "second: line 9: with the alias *a")
}

func TestInputPastTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.yaml")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Truncate(path, maxBytes+1))
	r := &Reader{}
	require.ErrorIs(t, r.Read(path), errTooLarge)
	require.Zero(t, r.bytes)

	r = &Reader{Stdin: strings.NewReader(clean), bytes: maxBytes - 10}
	require.ErrorIs(t, r.Read("-"), errTooLarge)
}

func TestDirectories(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a.yaml", "b.YML", "README.md", "kustomization.yaml", "sub/c.json", ".git/d.yaml"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(asJSON), 0o600))
	}
	flat, deep := &Reader{}, &Reader{Recursive: true}
	require.NoError(t, flat.Read(dir))
	require.NoError(t, deep.Read(dir))
	require.Len(t, flat.Documents, 2)
	require.Len(t, flat.Notes, 3, "the README, the kustomization and the directory")
	require.Len(t, deep.Documents, 3)
}
