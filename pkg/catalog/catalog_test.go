package catalog_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/catalog"
)

func TestAStrategyIsManageUnlessItIsAnother(t *testing.T) {
	for written, want := range map[ocsv1.ReconcileStrategy]ocsv1.ReconcileStrategy{
		"":       ocsv1.ReconcileManage,
		"IGNORE": ocsv1.ReconcileIgnore,
		"init":   ocsv1.ReconcileInit,
		"x":      ocsv1.ReconcileManage,
	} {
		s := &ocsv1.StorageClusterSpec{NFS: &ocsv1.NFSSpec{ReconcileStrategy: written}}
		require.Equal(t, want, catalog.PartNFS.Strategy(s))
		require.Equal(t, ocsv1.ReconcileManage, catalog.PartCluster.Strategy(s))
	}
}
