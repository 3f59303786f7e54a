package external

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/tests/fixture"
)

func read(details string) Details { return Read(fixture.ExternalSecret(details)) }

func edited(from, to string) string { return strings.Replace(fixture.ExternalDetails, from, to, 1) }

func TestTheScriptsOutputIsReadHoweverItWasSaved(t *testing.T) {
	clean := read(fixture.ExternalDetails)
	require.Empty(t, clean.Problem)
	require.Empty(t, clean.Skipped)
	require.Len(t, clean.Objects, 9)
	require.Equal(t, "[192.0.2.1 192.0.2.2] 9283 images files 192.0.2.3 8080",
		fmt.Sprintf("%v %d %s %s %s %d", clean.Mgrs, clean.MetricsPort, clean.Block["pool"], clean.Files["fsName"],
			clean.GatewayHost, clean.GatewayPort))

	fromPowerShell, err := unicode.UTF16(unicode.LittleEndian,
		unicode.UseBOM).NewEncoder().String(fixture.ExternalDetails)
	require.NoError(t, err)
	for _, saved := range []string{
		fromPowerShell, "WARNING: Multiple data pools detected: ['a', 'b']\nUsing the data-pool: 'a'\n\n" +
			fixture.ExternalDetails, "\ufeff" + fixture.ExternalDetails,
		strings.ReplaceAll(fixture.ExternalDetails, "\n", "\r\n") + "\r\n",
	} {
		require.Equal(t, clean, read(saved))
	}
	require.Equal(t, clean, Read(&corev1.Secret{StringData: map[string]string{SecretKey: fixture.ExternalDetails}}))
}

func TestAProblemNamesItsCauseAndNoKey(t *testing.T) {
	for details, says := range map[string]string{
		"":                            "is invalid at byte",
		fixture.ExternalDetails[:480]: "is invalid at byte",
		"export ROOK_EXTERNAL_USER_SECRET=" + fixture.Key:                  "the script's whole output",
		base64.StdEncoding.EncodeToString([]byte(fixture.ExternalDetails)): "in base64 once",
		`{"userKey": "` + fixture.Key + `"}`:                               "not a JSON list",
		`[]`: "no entry for the ConfigMap " +
			"rook-ceph-mon-endpoints",
		edited(`"userKey"`, `"key"`):                                      "rook-ceph-operator-creds has no userKey",
		edited(`"name": "rook-csi-rbd-node"`, `"name": "rook-csi-other"`): "no entry for the Secret rook-csi-rbd-node",
		edited(`"rgw-admin-ops-user"`,
			`"rook-ceph-other"`): "no entry for the Secret rgw-admin-ops-user",
		edited(`a=192.0.2.1:6789`, `192.0.2.1`):                  "NAME=HOST:PORT",
		edited(`-key-2`, `-key 2`):                               "white space",
		edited(`"pool": "images"`, `"pool": ""`):                 "ceph-rbd has no pool",
		edited(`192.0.2.3:8080`, fixture.Key):                    "not HOST:PORT",
		edited(`192.0.2.2`, fixture.Key):                         "needs IP addresses",
		edited(`rook-csi-cephfs-node`, `rook-csi-rbd-node`):      "entry 9",
		edited(`rook-csi-cephfs-node`, `rook-csi-cephfs-node_x`): "--alias-rbd-data-pool-name",
	} {
		got := read(details)
		require.Contains(t, got.Problem, says)
		require.Equal(t, Details{Problem: got.Problem}, got)
		require.NotContains(t, got.Problem, fixture.Key)
	}
	require.Contains(t, Read(&corev1.Secret{}).Problem, SecretKey)
	require.True(t, Read(nil).Missing)
}

func TestOnlyRooksOwnNamesAreHandedOn(t *testing.T) {
	got := read(edited("rook-csi-cephfs-node", "someone-elses"))
	require.Equal(t, []string{"Secret someone-elses"}, got.Skipped)
	require.Len(t, got.Objects, 8)
}

func TestKeysNeitherPrintNorEncode(t *testing.T) {
	got := read(fixture.ExternalDetails)
	encoded, err := json.Marshal([]any{got, got.Objects})
	require.NoError(t, err)
	require.NotContains(t, fmt.Sprintf("%s %v %+v %#v", encoded, got, &got, got), fixture.Key)
	require.Equal(t, fixture.Key+"-1", got.Objects[3].Data["userKey"])
}
