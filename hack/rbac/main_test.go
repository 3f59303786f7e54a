package main

import (
	"testing"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/require"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/roost-operator/roost/internal/children"
)

func TestEachScopeGetsItsRules(t *testing.T) {
	kinds := []*children.Kind{
		children.KindOf(&routev1.Route{}), children.KindOf(&csiv1.Driver{}), children.KindOf(&storagev1.StorageClass{}),
	}
	const write = "verbs: [get, list, watch, create, patch, delete]}\n"
	for name, want := range map[string]string{
		"all-namespaces": "- {apiGroups: [csi.ceph.io], resources: [drivers], verbs: [list, watch]}\n" +
			"- {apiGroups: [storage.k8s.io], resources: [storageclasses], " + write,
		"watched-namespaces": "- {apiGroups: [route.openshift.io], resources: [routes], " + write +
			"- {apiGroups: [csi.ceph.io], resources: [drivers], " + write,
	} {
		before := "rules:\n# BEGIN " + name + ": generated from internal/children\n"
		after := "# END\n- by hand\n"
		got, err := update(before+"- outdated\n"+after, kinds)
		require.NoError(t, err)
		require.Equal(t, before+want+after, got)
	}
}

func TestAMisspeltSectionIsRefused(t *testing.T) {
	_, err := update("# BEGIN veiwer: generated from internal/children\n# END\n", children.Kinds)
	require.ErrorContains(t, err, "veiwer")
}
