package redact

import (
	"reflect"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"
)

func parsed(t *testing.T, written string) (value any) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(written), &value))
	return value
}

func TestOnlyWhatTheAllowListNamesIsShown(t *testing.T) {
	spec := parsed(t, `{
		mon: {count: 3}, dataDirHostPath: /var/lib/rook, placement: {all: {tolerations: [{key: infra}]}},
		cephConfig: {global: {osd_max_backfills: "2", rgw_ldap_secret: "123456"}},
		cephVersion: {image: "user:secret1@mirror.example.test/ceph:v20"},
		annotations: {all: {token: secret2}}, dashboard: {prometheusEndpoint: "http://example.test/?t=secret3"},
		laterField: {pin: 4321, enabled: true}}`)
	kind := reflect.TypeFor[cephv1.ClusterSpec]()
	redacted := Value(spec, kind)
	require.Equal(t, parsed(t, `{
		mon: {count: 3}, dataDirHostPath: /var/lib/rook, placement: {all: {tolerations: [{key: infra}]}},
		cephConfig: {global: {osd_max_backfills: "2", rgw_ldap_secret: REDACTED}},
		cephVersion: {image: REDACTED},
		annotations: {all: {token: REDACTED}}, dashboard: {prometheusEndpoint: REDACTED},
		laterField: {pin: REDACTED, enabled: true}}`), redacted)
	require.Equal(t, redacted, Value(redacted, kind), "a dump of a dump")
	require.Equal(t, `value "REDACTED" is refused`, Text(`value "secret2" is refused`, Secrets(spec, kind)))
}

func TestHiddenValuesAreCompared(t *testing.T) {
	hidden := parsed(t, `{a: REDACTED, b: REDACTED}`)
	like, assumed := Like(parsed(t, `{a: one, c: two}`), hidden, field.NewPath("spec"))
	require.Equal(t, parsed(t, `{a: REDACTED, c: two}`), like)
	require.Equal(t, []string{"spec.a"}, assumed)

	require.Equal(t, parsed(t, `{a: REDACTED, b: REDACTED (changed)}`),
		MarkChanges(hidden, parsed(t, `{a: one, b: two}`), parsed(t, `{a: one, b: three}`)))
}
