package operator

import (
	"crypto/tls"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"

	"github.com/roost-operator/roost/tests/cluster"
)

func TestMetricsNeedAuthorizationAndReloadACertificateThatComesLater(t *testing.T) {
	s, dir := newSuite(t), t.TempDir()
	address, err := cluster.FreeAddress(t.Context())
	require.NoError(t, err)
	standby, err := shared.StartOperator(t.Context(), "--secure-metrics-bind-address", address, "--metrics-cert-dir",
		dir)
	require.NoError(t, err)
	t.Cleanup(standby.Stop)

	tokens := map[string]string{}
	for _, account := range []string{"reader", "stranger"} {
		s.kubectl("create", "serviceaccount", account)
		tokens[account], err = shared.Token(t.Context(), s.namespace, account)
		require.NoError(t, err)
	}
	s.kubectl("create", "clusterrolebinding", s.namespace, "--clusterrole", "roost-metrics-reader", "--serviceaccount",
		s.namespace+":reader")
	for account, want := range map[string]int{
		"nobody": http.StatusUnauthorized, "stranger": http.StatusForbidden, "reader": http.StatusOK,
	} {
		var page string
		s.eventually(func() (err error) {
			var status int
			status, page, err = cluster.Scrape(t.Context(), address, tokens[account],
				&tls.Config{InsecureSkipVerify: true})
			if err == nil && status != want {
				err = fmt.Errorf("%s got %d", account, status)
			}
			return err
		})
		require.NotContains(t, page, "roost_", "a standby has none")
		require.Equal(t, want == http.StatusOK, len(page) > 1000)
	}

	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	require.NoError(t, err)
	pool, err := cert.NewPoolFromBytes(certificate)
	require.NoError(t, err)
	_, _, err = cluster.Scrape(t.Context(), address, "", &tls.Config{RootCAs: pool})
	require.ErrorContains(t, err, "certificate")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600))
	_, _, err = cluster.Scrape(t.Context(), address, "", &tls.Config{RootCAs: pool})
	require.NoError(t, err)
}
