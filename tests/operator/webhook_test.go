package operator

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

func startWebhook(t *testing.T) *cluster.Operator {
	t.Helper()
	flags, configuration, err := shared.Webhook(t.Context())
	require.NoError(t, err)
	// This one is a standby, which answers too.
	server, err := shared.StartOperator(t.Context(), flags...)
	require.NoError(t, err)
	t.Cleanup(server.Stop)
	require.NoError(t, shared.Client.Create(t.Context(), configuration))
	t.Cleanup(func() { require.NoError(t, shared.Client.Delete(context.Background(), configuration)) })
	return server
}

func (s suite) manifest(spec string) string {
	s.Helper()
	storage := fixture.Cluster(spec)
	storage.SetNamespace(s.namespace)
	data, err := json.Marshal(storage)
	require.NoError(s, err)
	return s.file(string(data))
}

func (s suite) file(content string) string {
	s.Helper()
	path := filepath.Join(s.TempDir(), "manifest.yaml")
	require.NoError(s, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestTheWebhookRefusesErrorsPrintsTheRestAndFailsOpen(t *testing.T) {
	const misspelt = `{placement: {mon: {toleration: [{key: a}]}}}`
	s := newSuite(t)
	server := startWebhook(t)
	apply := func(spec string, flags ...string) (string, error) {
		return shared.Kubectl(t.Context(), append([]string{"apply", "-f", s.manifest(spec)}, flags...)...)
	}
	s.eventually(func() error {
		if output, _ := apply(misspelt, "--dry-run=server"); !strings.Contains(output,
			`denied the request: error UnknownField at spec.placement.mon.toleration`) {
			return errors.New(output)
		}
		return nil
	})
	output, err := apply(`{labelSelector: {matchLabels: {pool: none}}}`, "--dry-run=server")
	require.NoError(t, err, "the nodes may be labelled later")
	require.Contains(t, output, "Warning: error NotEnoughDomains")

	_, err = apply(`{storageDeviceSets: [{count: 2}]}`)
	require.NoError(t, err)
	s.await(fixture.Name, ocsv1.ConditionReady, "False/WaitingForRook")
	const edit = `{enableCephTools: true, placement: {mon: {tolerations: [{key: a}, {key: a}]}}}`
	var planned struct{ Findings finding.List }
	_, stdout, _ := s.roost("", "plan", "-f", s.manifest(edit), "-o", "json")
	require.NoError(t, json.Unmarshal([]byte(stdout), &planned))
	require.Greater(t, len(planned.Findings), 3)
	for _, flags := range [][]string{{"--dry-run=server"}, nil} {
		output, err = apply(edit, flags...)
		require.NoError(t, err, "an edit that is refused could not be approved")
		for _, f := range planned.Findings {
			require.Contains(t, output, f.Message)
		}
		require.Equal(t, len(planned.Findings), strings.Count(output, "Warning: "))
	}
	_, err = apply(`{storageDeviceSets: [{count: 2, portable: false}]}`)
	require.ErrorContains(t, err, "ImmutableField")

	server.Stop()
	_, err = apply(misspelt)
	require.NoError(t, err)
	s.await(fixture.Name, ocsv1.ConditionStalled, "True/UnknownField")
}
