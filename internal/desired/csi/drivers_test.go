package csi_test

import (
	"maps"
	"slices"
	"testing"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/csi"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestWhoseADriverIs(t *testing.T) {
	name := rook.RBD.Name("ceph")
	theirs := &csiv1.Driver{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: "ceph"}}
	for what, c := range map[string]struct {
		in      csi.Input
		managed bool
	}{
		"none exists":            {csi.Input{}, true},
		"someone else made it":   {csi.Input{Existing: rook.Resources{theirs}}, false},
		"a Helm chart makes it":  {csi.Input{OperatorFromHelm: true}, false},
		"Rook runs elsewhere":    {csi.Input{RookNamespaces: []string{"rook"}}, false},
		"its CRD is not present": {csi.Input{NoAPI: true}, false},
	} {
		c.in.Namespace, c.in.Owned = "ceph", children.Managed
		require.Equal(t, c.managed, csi.Find(c.in).Manages(name), what)
	}
}

func TestALifecycleTaintExcludesNoNode(t *testing.T) {
	nodes := fixture.Nodes("a gpu=yes:NoSchedule", "b "+corev1.TaintNodeNotReady+"=:NoSchedule", "c")
	excluded := csi.ExcludedNodes(csi.Plugin(&csiv1.Driver{}), nodeindex.New(nodes))
	require.Equal(t, []string{"a"}, slices.Collect(maps.Keys(excluded)))
}
