package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/manifest"
	"github.com/roost-operator/roost/internal/observe"
	"github.com/roost-operator/roost/pkg/rook"
)

func TestNamesCountsPoolsAndDomainsAreThoseOfOCSOperator(t *testing.T) {
	inputs, err := filepath.Glob("testdata/ocs-operator/*/input.yaml")
	require.NoError(t, err)
	require.Len(t, inputs, 7)
	for _, input := range inputs {
		t.Run(filepath.Base(filepath.Dir(input)), func(t *testing.T) {
			got := roost(t, "", "render", "-f", input)
			require.Equal(t, exitFine, got.status, got.stderr)
			require.ElementsMatch(t, facts(t, filepath.Join(filepath.Dir(input), "children.yaml"), ""), facts(t, "-", got.stdout))
		})
	}
}

// facts lists what says where the data of these resources is.
func facts(t *testing.T, path, stdin string) []string {
	t.Helper()
	reader := manifest.Reader{Stdin: strings.NewReader(stdin)}
	require.NoError(t, reader.Read(path))
	snapshot, _, err := observe.Documents(reader.Documents, "")
	require.NoError(t, err)
	var list []string
	for _, child := range snapshot.Rook {
		add := func(values ...any) { list = append(list, rook.Describe(child)+" "+fmt.Sprintln(values...)) }
		pool := func(name string, p cephv1.PoolSpec) {
			add(name, p.FailureDomain, p.Replicated.Size, p.Replicated.ReplicasPerFailureDomain)
		}
		switch child := child.(type) {
		case *cephv1.CephCluster:
			s := child.Spec
			add(s.Mon.Count, s.Mgr.Count, s.DataDirHostPath, s.Network.IsHost(), s.Mon.VolumeClaimTemplate == nil, ptr.Deref(s.Mon.StretchCluster, cephv1.StretchClusterSpec{}))
			for _, set := range s.Storage.StorageClassDeviceSets {
				add(set.Name, set.Count, set.Portable, set.Encrypted, rook.DeviceClass(set), set.TuneFastDeviceClass, set.TuneSlowDeviceClass, set.Resources.Requests.Memory())
				for _, claim := range set.VolumeClaimTemplates {
					add(set.Name, claim.Name, *claim.Spec.StorageClassName, claim.Spec.Resources.Requests.Storage())
				}
			}
		case *cephv1.CephBlockPool:
			pool(child.Spec.Name, child.Spec.PoolSpec)
		case *cephv1.CephFilesystem:
			add(child.Spec.MetadataServer.ActiveCount, child.Spec.MetadataServer.ActiveStandby)
			for _, p := range append(child.Spec.DataPools, child.Spec.MetadataPool) {
				pool(p.Name, p.PoolSpec)
			}
		case *cephv1.CephNFS:
			add(child.Spec.Server.Active)
		}
	}
	require.NotEmpty(t, list)
	return list
}
