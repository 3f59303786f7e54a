package desired

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	"pgregory.net/rapid"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/fixture"
)

// The two invariants, on the pods after Rook's merge: no rule appears twice unless Rook adds the second,
// and a pod may use exactly the nodes that the layers allow. The expectation is worked out here, node
// by node, from what the user wrote. It shares no code with internal/desired/placement.

func TestInvariants(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "600", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			require.NoError(t, flag.Set(name, value))
		}
	}
	runs, renders := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		runs++
		if checkInvariants(t) {
			renders++
		}
	})
	require.Greater(t, renders*2, runs, "most generated specs must render, or the test shows little")
}

func FuzzResolver(f *testing.F) {
	f.Add(slices.Repeat([]byte{0x35, 0xc9, 0x7e, 0x02, 0xa1}, 2000))
	f.Fuzz(rapid.MakeFuzz(func(t *rapid.T) { checkInvariants(t) }))
}

// everyNode has one node for each combination of the labels that the generated rules look at.
var everyNode = func() []corev1.Node {
	var descriptions []string
	for _, zone := range []string{"z1", "z2", "z3"} {
		for _, storage := range []string{"", "-storage"} {
			for _, p := range []string{"", "p=1", "p=2", "p=3"} {
				for _, q := range []string{"", "q=1", "q=2", "q=3"} {
					descriptions = append(descriptions,
						fmt.Sprintf("n%d zone=%s %s %s %s", len(descriptions), zone, storage, p, q))
				}
			}
		}
	}
	return fixture.Nodes(descriptions...)
}()

func checkInvariants(t *rapid.T) (rendered bool) {
	s := genSpec().Draw(t, "spec")
	cluster := fixture.Cluster(`{}`)
	written, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&s)
	require.NoError(t, err)
	cluster.Object["spec"] = written
	class := genClass(t)
	options := Options{AntiAffinity: *genAntiAffinity(t)}
	state := Compute(snapshot.Snapshot{
		Nodes: nodeindex.List{Items: everyNode}, StorageClasses: []storagev1.StorageClass{class},
	}, cluster, options)
	if state.Resources == nil {
		for _, f := range state.Findings {
			if f.Severity == finding.Error {
				require.Contains(t, []finding.Reason{
					finding.NotExpressible, finding.DuplicateSpreadConstraint, finding.NotEnoughDomains,
					finding.LimitExceeded,
				}, f.Reason, f.Message)
			}
		}
		return false
	}
	for _, pod := range rook.Predict(throughTheAPI(t, state.Resources), rook.Runtime{
		OSDTopology: rook.Label{Key: corev1.LabelTopologyZone, Value: "z2"},
	}) {
		if !slices.Contains(eightKinds, pod.Daemon) && pod.Daemon != daemon.MonArbiter {
			continue
		}
		requireNothingTwice(t, pod)
		if pod.Daemon != daemon.MonArbiter && pod.Daemon != daemon.Exporter && pod.Daemon != daemon.CrashCollector {
			requireWhatTheLayersAllow(t, &s, class, pod)
		}
	}
	return true
}

// throughTheAPI loses what storing the resources and Rook's rewriting them would.
func throughTheAPI(t *rapid.T, resources rook.Resources) rook.Resources {
	var stored rook.Resources
	for _, object := range resources {
		manifest, err := children.Manifest(object)
		require.NoError(t, err)
		decoded, err := rook.FromUnstructured(object, manifest.Object)
		require.NoError(t, err)
		again, err := children.Manifest(decoded)
		require.NoError(t, err)
		require.Equal(t, manifest, again, "a second reconcile would write")
		stored = append(stored, decoded)
	}
	return stored
}

func requireUnique[T any](t *rapid.T, pod rook.Pod, list []T, key func(T) any) {
	seen := map[string]bool{}
	for _, item := range list {
		text, err := json.Marshal(key(item))
		require.NoError(t, err)
		require.False(t, seen[string(text)], "%s has %s twice", pod.Daemon, text)
		seen[string(text)] = true
	}
}

func requireNothingTwice(t *rapid.T, pod rook.Pod) {
	requireUnique(t, pod, pod.Spec.Tolerations, func(x corev1.Toleration) any {
		x.Operator = cmp.Or(x.Operator, corev1.TolerationOpEqual)
		return x
	})
	requireUnique(t, pod, pod.Spec.TopologySpreadConstraints, func(c corev1.TopologySpreadConstraint) any {
		return []any{c.TopologyKey, c.WhenUnsatisfiable}
	})
	affinity := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	podTerm := func(term corev1.PodAffinityTerm) any { return term }
	requireUnique(t, pod,
		ptr.Deref(affinity.PodAffinity, corev1.PodAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution, podTerm)
	requireUnique(t, pod,
		ptr.Deref(affinity.PodAntiAffinity, corev1.PodAntiAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution,
		podTerm)

	expression := func(e corev1.NodeSelectorRequirement) any {
		return fmt.Sprint(e.Key, e.Operator, slices.Sorted(slices.Values(e.Values)))
	}
	selector := ptr.Deref(affinity.NodeAffinity, corev1.NodeAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution
	requireUnique(t, pod,
		ptr.Deref(selector, corev1.NodeSelector{}).NodeSelectorTerms, func(term corev1.NodeSelectorTerm) any {
			requireUnique(t, pod, term.MatchExpressions, expression)
			requireUnique(t, pod, term.MatchFields, expression)
			parts := map[string]bool{}
			for _, e := range slices.Concat(term.MatchExpressions, term.MatchFields) {
				parts[expression(e).(string)] = true
			}
			return parts
		})
}

type writtenLayer struct {
	ocsv1.Placement
	narrows bool
}

func layersOf(s *ocsv1.StorageClusterSpec, pod rook.Pod) (layers []writtenLayer, portable bool) {
	layers = []writtenLayer{{s.Placement[ocsv1.KeyAll], false}}
	if pod.Set == "" {
		return append(layers, writtenLayer{s.Placement[ocsv1.PlacementKey(pod.Daemon)], false}), false
	}
	set := s.StorageDeviceSets[pod.Set[0]-'a']
	layers = append(layers, writtenLayer{s.Placement[ocsv1.KeyOSD], true}, writtenLayer{set.Placement, true})
	if pod.Daemon == daemon.OSDPrepare {
		return append(layers, writtenLayer{s.Placement[ocsv1.KeyPrepareOSD], true},
			writtenLayer{set.PreparePlacement, true}), false
	}
	return layers, set.Portable
}

func requireWhatTheLayersAllow(t *rapid.T, s *ocsv1.StorageClusterSpec, class storagev1.StorageClass, pod rook.Pod) {
	layers, portable := layersOf(s, pod)
	all, allWritten := s.Placement[ocsv1.KeyAll]
	defaults := !allWritten || !reflect.ValueOf(all).IsZero()

	want := []string{}
	for _, node := range everyNode {
		if mayUse(t, s, layers, defaults, node) && disksAndZonesAllow(s, class, pod.Daemon, node) &&
			(!portable || node.Labels[corev1.LabelTopologyZone] == "z2") {
			want = append(want, node.Name)
		}
	}
	require.Equal(t, want, allowed(t, pod.Spec, everyNode), "the nodes of %s %s", pod.Daemon, pod.Set)

	wantTolerated := map[string]bool{}
	if defaults {
		wantTolerated[spec.StorageTaint+"=true:NoSchedule"] = true
	}
	var wantPreferred []int32
	var wantAffinity *corev1.PodAffinity
	for _, l := range layers {
		maps.Copy(wantTolerated, tolerated(l.Tolerations))
		wantAffinity = cmp.Or(l.PodAffinity, wantAffinity)
		if weights := weightsOf(l.NodeAffinity); l.narrows {
			wantPreferred = append(wantPreferred, weights...)
		} else if weights != nil {
			wantPreferred = weights
		}
	}
	require.Equal(t, wantTolerated, tolerated(pod.Spec.Tolerations), "the taints of %s", pod.Daemon)
	require.Equal(t, wantPreferred, weightsOf(pod.Spec.Affinity.NodeAffinity), "the preferences of %s", pod.Daemon)
	require.Equal(t, peersOf(wantAffinity), peersOf(pod.Spec.Affinity.PodAffinity), "the pod affinity of %s",
		pod.Daemon)
	requireOwnSpreadAndAntiAffinity(t, layers, pod)
}

// requireOwnSpreadAndAntiAffinity checks the user's rules, which the generators mark with the key "room".
func requireOwnSpreadAndAntiAffinity(t *rapid.T, layers []writtenLayer, pod rook.Pod) {
	var spread []corev1.TopologySpreadConstraint
	var anti *corev1.PodAntiAffinity
	for _, l := range layers {
		anti = cmp.Or(l.PodAntiAffinity, anti)
		if l.TopologySpreadConstraints != nil {
			spread = l.TopologySpreadConstraints
		}
	}
	rooms := func(constraints []corev1.TopologySpreadConstraint) map[int32]bool {
		skews := map[int32]bool{}
		for _, c := range constraints {
			if c.TopologyKey == "room" {
				skews[c.MaxSkew] = true
			}
		}
		return skews
	}
	require.Equal(t, rooms(spread), rooms(pod.Spec.TopologySpreadConstraints), "the spread of %s", pod.Daemon)
	require.Equal(t, peersOf((*corev1.PodAffinity)(anti)),
		peersOf((*corev1.PodAffinity)(pod.Spec.Affinity.PodAntiAffinity)), "the anti-affinity of %s", pod.Daemon)
}

func disksAndZonesAllow(
	s *ocsv1.StorageClusterSpec, class storagev1.StorageClass, kind daemon.Kind, node corev1.Node,
) bool {
	isOSD := kind == daemon.OSD || kind == daemon.OSDPrepare
	if isOSD && s.Arbiter.Enable && node.Labels[corev1.LabelTopologyZone] == s.NodeTopologies.ArbiterLocation {
		return false
	}
	return !isOSD && kind != daemon.Mon || len(class.AllowedTopologies) == 0 ||
		slices.ContainsFunc(class.AllowedTopologies, func(term corev1.TopologySelectorTerm) bool {
			return slices.Contains(term.MatchLabelExpressions[0].Values, node.Labels[term.MatchLabelExpressions[0].Key])
		})
}

func mayUse(t *rapid.T, s *ocsv1.StorageClusterSpec, layers []writtenLayer, defaults bool, node corev1.Node) bool {
	_, may := node.Labels[spec.StorageLabel]
	may = may || !defaults
	if s.LabelSelector != nil {
		selector, err := metav1.LabelSelectorAsSelector(s.LabelSelector)
		require.NoError(t, err)
		may = selector.Matches(labels.Set(node.Labels))
	}
	selected := true
	for _, l := range layers {
		if l.NodeSelector != nil {
			selected = labels.SelectorFromSet(l.NodeSelector).Matches(labels.Set(node.Labels))
		}
		if l.NodeAffinity != nil && l.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
			matches := len(allowed(t, corev1.PodSpec{Affinity: &corev1.Affinity{NodeAffinity: l.NodeAffinity}},
				[]corev1.Node{node})) > 0
			may = matches && (may || !l.narrows)
		}
	}
	return may && selected
}

func tolerated(tolerations []corev1.Toleration) map[string]bool {
	taints := map[string]bool{}
	for _, t := range tolerations {
		// Rook adds one of these to most pods, and overwrites the user's on a mgr.
		if t.Key != corev1.TaintNodeUnreachable {
			taints[fmt.Sprintf("%s=%s:%s", t.Key, t.Value, t.Effect)] = true
		}
	}
	return taints
}

func weightsOf(affinity *corev1.NodeAffinity) []int32 {
	var weights []int32
	for _, term := range ptr.Deref(affinity, corev1.NodeAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution {
		weights = append(weights, term.Weight)
	}
	return weights
}

func peersOf(affinity *corev1.PodAffinity) map[string]bool {
	peers := map[string]bool{}
	for _, term := range ptr.Deref(affinity, corev1.PodAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution {
		if term.TopologyKey == "room" {
			peers[term.LabelSelector.MatchLabels["app"]] = true
		}
	}
	return peers
}
