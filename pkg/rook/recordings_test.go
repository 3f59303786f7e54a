package rook

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"

	"github.com/roost-operator/roost/pkg/daemon"
)

type recording struct {
	Children []json.RawMessage
	Given    struct {
		Node, MonZone, OSDTopologyAffinity, OSDCrushLocation string
		PodsOnNode                                           []string
		SharedSpec                                           bool
		Env                                                  map[string]string
	}
	Pods map[string]struct {
		Labels map[string]string
		corev1.PodSpec
	}
}

func TestPredictionAgreesWithEveryRecording(t *testing.T) {
	files, err := filepath.Glob("testdata/pods/*.yaml")
	require.NoError(t, err)
	require.Len(t, files, 31)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			// The recordings are YAML 1.2, where a bare y is text.
			var tree map[string]any
			require.NoError(t, yaml.Unmarshal(data, &tree))
			data, err = json.Marshal(tree)
			require.NoError(t, err)
			var rec recording
			require.NoError(t, json.Unmarshal(data, &rec))
			require.NotEmpty(t, rec.Pods)
			for name, want := range rec.Pods {
				got := rec.predict(t, name)
				require.Empty(t, cmp.Diff(want.PodSpec, got.Spec, cmpopts.EquateEmpty()), name)
				for key, value := range got.Labels {
					require.Equal(t, want.Labels[key], value, "label %s of %s", key, name)
				}
			}
		})
	}
}

func TestPredictLeavesItsInputAlone(t *testing.T) {
	cluster := &cephv1.CephCluster{Spec: cephv1.ClusterSpec{Placement: cephv1.PlacementSpec{
		cephv1.KeyAll: {
			Tolerations: []corev1.Toleration{{Key: corev1.TaintNodeUnreachable, Operator: corev1.TolerationOpExists}},
		},
	}}}
	before := cluster.DeepCopy()
	Predict(Resources{cluster}, Runtime{})
	require.Equal(t, before, cluster)
}

// Seen with real Rook: beside an MDS, the exporter has its 5 seconds and not the 300 that admission gave a pinned OSD.
func TestNodePodsCollectInRooksOrder(t *testing.T) {
	tolerating := func(kind daemon.Kind, seconds int64) Pod {
		return Pod{
			Daemon: kind,
			Spec: corev1.PodSpec{
				Tolerations: []corev1.Toleration{{Key: corev1.TaintNodeUnreachable, TolerationSeconds: &seconds}},
			},
		}
	}
	mds := tolerating(daemon.MDS, 5)
	exporter := NodePods(&cephv1.CephCluster{}, []Pod{mds, tolerating(daemon.OSD, 300)}, Runtime{})[0]
	require.Equal(t, mds.Spec.Tolerations, exporter.Spec.Tolerations)
}

func (rec recording) predict(t *testing.T, name string) Pod {
	resources := rec.children(t)
	given := rec.runtime(t, name, resources)
	pods := Predict(resources, given)
	if !rec.Given.SharedSpec {
		var separate []Pod
		for _, step := range clusterSteps {
			separate = append(separate, step(resources.Cluster().DeepCopy(), given)...)
		}
		pods = append(separate, pods...)
	}
	var onNode []Pod
	for _, neighbour := range rec.Given.PodsOnNode {
		onNode = append(onNode, find(t, pods, neighbour))
	}
	return find(t, append(NodePods(resources.Cluster(), onNode, given), pods...), name)
}

func (rec recording) children(t *testing.T) Resources {
	scheme := runtime.NewScheme()
	require.NoError(t, cephv1.AddToScheme(scheme))
	var resources Resources
	for _, raw := range rec.Children {
		object, err := runtime.Decode(serializer.NewCodecFactory(scheme).UniversalDeserializer(), raw)
		require.NoError(t, err)
		resources = append(resources, object.(Object))
	}
	return resources
}

func (rec recording) runtime(t *testing.T, name string, resources Resources) Runtime {
	given := Runtime{
		Host:      rec.Given.Node,
		MonZone:   rec.Given.MonZone,
		NewMons:   !strings.HasSuffix(name, "-updated"),
		HostLabel: rec.Given.Env["ROOK_CUSTOM_HOSTNAME_LABEL"],
		OSDLabels: map[string]string{
			"device-class": "ssd", "rook.io/operator-namespace": resources.Cluster().Namespace,
		},
	}
	given.OSDTopology.Key, given.OSDTopology.Value, _ = strings.Cut(rec.Given.OSDTopologyAffinity, "=")
	if seconds, set := rec.Given.Env["ROOK_UNREACHABLE_NODE_TOLERATION_SECONDS"]; set {
		parsed, err := strconv.ParseInt(seconds, 10, 64)
		require.NoError(t, err)
		given.UnreachableSeconds = &parsed
	}
	maps.Copy(given.OSDLabels, map[string]string{
		"osd": "0", "ceph-osd-id": "0", "ceph_daemon_id": "0", "app.kubernetes.io/instance": "0",
	})
	for _, pair := range strings.Fields(rec.Given.OSDCrushLocation) {
		level, value, _ := strings.Cut(pair, "=")
		given.OSDLabels["topology-location-"+level] = value
	}
	given.OSDLabels["failure-domain"] = rec.Given.Node
	for _, set := range resources.Cluster().Spec.Storage.StorageClassDeviceSets {
		if set.Portable && strings.HasSuffix(name, "/"+set.Name) {
			given.OSDLabels["failure-domain"] = set.Name + "-data-0"
		}
	}
	return given
}

func find(t *testing.T, pods []Pod, name string) Pod {
	spelling := strings.NewReplacer("-updated", "", "key-rotation", string(daemon.OSDKeyRotation), "crash-pruner",
		string(daemon.CrashPruner))
	kind, set, _ := strings.Cut(spelling.Replace(name), "/")
	i := slices.IndexFunc(pods, func(p Pod) bool { return p.Daemon == daemon.Kind(kind) && p.Set == set })
	require.GreaterOrEqual(t, i, 0, "no %s is predicted", name)
	return pods[i]
}
