package cephx_test

import (
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/cephx"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/rook"
)

const image = "ceph:v20.2.4"

func TestANewClusterGetsAESKeysForCSI(t *testing.T) {
	settings, found := cephx.Decide(cephx.Input{Image: image})
	require.Empty(t, found)
	require.Equal(t, ocsv1.KeySpec{KeyType: ocsv1.KeyTypeAES}, settings.CSI.KeySpec)
}

func TestKeysAreRotatedOnlyIfAKernelCannotUseThem(t *testing.T) {
	live := &cephv1.CephCluster{Spec: cephv1.ClusterSpec{CephVersion: cephv1.CephVersionSpec{Image: image}}}
	decide := func(kernel string) ocsv1.CSIKeySpec {
		settings, _ := cephx.Decide(cephx.Input{
			Live: rook.Resources{live}, Image: image, Kernels: compat.Kernels{kernel: {"a"}},
		})
		return settings.CSI
	}
	require.Zero(t, decide("7.0.0"))
	rotated := decide("6.1.0")
	require.Equal(t, ocsv1.KeySpec{
		KeyType: ocsv1.KeyTypeAES, KeyRotationPolicy: ocsv1.KeyRotationByGeneration, KeyGeneration: 2,
	}, rotated.KeySpec)
	require.Positive(t, *rotated.KeepPriorKeyCountMax, "mounted volumes keep their key")
}
