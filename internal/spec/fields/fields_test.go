package fields_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roost-operator/roost/internal/spec/fields"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestOneChangedFieldIsCopied(t *testing.T) {
	before := fixture.Cluster(`{nfs: {enable: true}}`).Object["spec"]
	after := fixture.Cluster(`{nfs: {enable: false}, placement: {mon: {nodeSelector: {a: b, c: d}}}}`).Object["spec"]
	changed := fields.Changed(before, after)
	require.Equal(t, []fields.Path{{"spec", "nfs", "enable"}, {"spec", "placement", "mon", "nodeSelector"}}, changed)
	require.Equal(t, fixture.Cluster(`{nfs: {enable: false}}`).Object["spec"], changed[0].Copied(after, before))
	// An empty key would turn the mons' defaults off.
	require.Equal(t, fixture.Cluster(`{nfs: {enable: false}}`).Object["spec"], changed[1].Copied(before, after))
}
