package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/snapshot/manifest"
	"github.com/roost-operator/roost/internal/snapshot/observe"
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
			require.ElementsMatch(t, facts(t, filepath.Join(filepath.Dir(input), "children.yaml"), ""),
				facts(t, "-", got.stdout))
		})
	}
}

func TestClassesAreThoseOfOCSOperator(t *testing.T) {
	const dir = "testdata/ocs-operator/nfs/"
	// Roost makes no CSI user and no Service for NFS, and takes those that Rook makes.
	differences := strings.NewReplacer("rook-csi-nfs-", "rook-csi-cephfs-", "ocs-storagecluster-cephnfs-service",
		"rook-ceph-nfs-ocs-storagecluster-cephnfs-a")
	classes := func(stdin string, paths ...string) (list []string) {
		reader := manifest.Reader{Stdin: strings.NewReader(stdin)}
		for _, path := range paths {
			require.NoError(t, reader.Read(path))
		}
		for _, d := range reader.Documents {
			if o := d.Object; strings.HasSuffix(d.GetKind(), "Class") {
				// ocs-operator has these in a ClientProfile.
				maps.DeleteFunc(o["parameters"].(map[string]any), func(key string, _ any) bool {
					return strings.Contains(key, "controller-publish")
				})
				list = append(list, differences.Replace(fmt.Sprintln(d.GetName(), o["provisioner"], o["driver"],
					o["parameters"], o["reclaimPolicy"], o["deletionPolicy"], o["allowVolumeExpansion"])))
			}
		}
		return list
	}
	want := classes("", dir+"classes.yaml", dir+"children.yaml")
	require.Len(t, want, 7)
	require.ElementsMatch(t, want, classes(roost(t, "", "render", "-f", dir+"input.yaml").stdout, "-"))
}

// facts lists what says where the data of these resources is.
func facts(t *testing.T, path, stdin string) []string {
	t.Helper()
	reader := manifest.Reader{Stdin: strings.NewReader(stdin)}
	require.NoError(t, reader.Read(path))
	observed, _, err := observe.Documents(reader.Documents, "")
	require.NoError(t, err)
	var list []string
	for _, object := range observed.Rook {
		add := func(values ...any) { list = append(list, rook.Describe(object)+" "+fmt.Sprintln(values...)) }
		pool := func(name string, p cephv1.PoolSpec) {
			add(name, p.FailureDomain, p.Replicated.Size, p.Replicated.ReplicasPerFailureDomain)
		}
		switch typed := rook.Typed(object).(type) {
		case *cephv1.CephCluster:
			s := typed.Spec
			add(s.Mon.Count, s.Mgr.Count, s.DataDirHostPath, s.Network.IsHost(), s.Mon.VolumeClaimTemplate == nil,
				ptr.Deref(s.Mon.StretchCluster, cephv1.StretchClusterSpec{}))
			for _, set := range s.Storage.StorageClassDeviceSets {
				add(set.Name, set.Count, set.Portable, set.Encrypted,
					set.VolumeClaimTemplates[0].Annotations[rook.AnnotationDeviceClass], set.TuneFastDeviceClass,
					set.TuneSlowDeviceClass, set.Resources.Requests.Memory())
				for _, claim := range set.VolumeClaimTemplates {
					add(set.Name, claim.Name, *claim.Spec.StorageClassName, claim.Spec.Resources.Requests.Storage())
				}
			}
		case *cephv1.CephBlockPool:
			pool(typed.Spec.Name, typed.Spec.PoolSpec)
		case *cephv1.CephFilesystem:
			add(typed.Spec.MetadataServer.ActiveCount, typed.Spec.MetadataServer.ActiveStandby)
			for _, p := range append(typed.Spec.DataPools, typed.Spec.MetadataPool) {
				pool(p.Name, p.PoolSpec)
			}
		case *cephv1.CephNFS:
			add(typed.Spec.Server.Active)
		case *cephv1.CephObjectStore:
			add(typed.Spec.Gateway.Instances, typed.Spec.Gateway.Port, typed.Spec.Gateway.Resources.Requests.Memory())
			pool("metadata", typed.Spec.MetadataPool)
			pool("data", typed.Spec.DataPool)
		case *cephv1.CephObjectStoreUser:
			add(typed.Spec.Store)
		case *cephv1.CephFilesystemSubVolumeGroup:
			add(typed.Spec.FilesystemName)
		}
	}
	require.NotEmpty(t, list)
	return list
}
