package desired

import (
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
)

// Rules are drawn from small pools, so that layers often repeat each other.

func oneIn(t *rapid.T, n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == n }

func some[T any](t *rapid.T, least, most int, pool ...T) []T {
	return append([]T{}, rapid.SliceOfN(rapid.SampledFrom(pool), least, most).Draw(t, "some")...)
}

func genTerm(t *rapid.T) corev1.NodeSelectorTerm {
	in := func(key string, values ...string) corev1.NodeSelectorRequirement {
		return corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: values}
	}
	term := corev1.NodeSelectorTerm{MatchExpressions: some(t, 1, 2,
		in("p", "1"), in("p", "2"), in("p", "1", "2"), in("p", "2", "1"), in("q", "1"),
		corev1.NodeSelectorRequirement{Key: "q", Operator: corev1.NodeSelectorOpNotIn, Values: []string{"2"}},
		corev1.NodeSelectorRequirement{Key: "p", Operator: corev1.NodeSelectorOpExists},
		corev1.NodeSelectorRequirement{Key: spec.StorageLabel, Operator: corev1.NodeSelectorOpExists},
	)}
	if oneIn(t, 6) {
		term.MatchFields = some(t, 1,
			2, corev1.NodeSelectorRequirement{
				Key: "metadata.name", Operator: corev1.NodeSelectorOpNotIn, Values: []string{"n37"},
			})
	}
	return term
}

func genNodeAffinity(t *rapid.T) *corev1.NodeAffinity {
	affinity := &corev1.NodeAffinity{}
	if !oneIn(t, 4) {
		affinity.RequiredDuringSchedulingIgnoredDuringExecution = &corev1.NodeSelector{
			NodeSelectorTerms: rapid.SliceOfN(rapid.Custom(genTerm), 1, 3).Draw(t, "terms"),
		}
	}
	if oneIn(t, 3) {
		affinity.PreferredDuringSchedulingIgnoredDuringExecution = []corev1.PreferredSchedulingTerm{
			{Weight: rapid.Int32Range(1, 100).Draw(t, "weight"), Preference: genTerm(t)},
		}
	}
	return affinity
}

func genPodTerms(t *rapid.T) []corev1.PodAffinityTerm {
	near := func(app string) corev1.PodAffinityTerm {
		return corev1.PodAffinityTerm{
			TopologyKey: "room", LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}},
		}
	}
	return some(t, 0, 3, near("db"), near("web"))
}

func genPlacement(t *rapid.T) ocsv1.Placement {
	var p ocsv1.Placement
	if oneIn(t, 2) {
		p.Tolerations = some(t, 0, 3,
			corev1.Toleration{Key: spec.StorageTaint, Value: "true", Effect: corev1.TaintEffectNoSchedule},
			corev1.Toleration{Key: "a", Value: "x"},
			corev1.Toleration{Key: "a", Operator: corev1.TolerationOpEqual, Value: "x"},
			corev1.Toleration{Key: "a", Operator: corev1.TolerationOpExists},
			corev1.Toleration{
				Key:               "b",
				Operator:          corev1.TolerationOpExists,
				Effect:            corev1.TaintEffectNoExecute,
				TolerationSeconds: new(int64(60)),
			},
			corev1.Toleration{Key: "b", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute},
			corev1.Toleration{
				Key:      corev1.TaintNodeUnreachable,
				Operator: corev1.TolerationOpExists,
				Effect:   corev1.TaintEffectNoExecute,
			},
		)
	}
	if oneIn(t, 3) {
		p.NodeAffinity = genNodeAffinity(t)
	}
	if oneIn(t, 5) {
		p.NodeSelector = some(t, 1, 1, map[string]string{}, map[string]string{"p": "1"}, map[string]string{"q": "1"},
			map[string]string{"p": "2", "q": "3"})[0]
	}
	if oneIn(t, 5) {
		p.PodAffinity = &corev1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: genPodTerms(t)}
	}
	if oneIn(t, 5) {
		p.PodAntiAffinity = &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: genPodTerms(t)}
	}
	if oneIn(t, 4) {
		over := func(
			key string, skew int32, action corev1.UnsatisfiableConstraintAction,
		) corev1.TopologySpreadConstraint {
			return corev1.TopologySpreadConstraint{
				TopologyKey: key, MaxSkew: skew, WhenUnsatisfiable: action, LabelSelector: &metav1.LabelSelector{},
			}
		}
		p.TopologySpreadConstraints = some(t, 0, 3, over("room", 1, corev1.DoNotSchedule),
			over("room", 2, corev1.ScheduleAnyway),
			over(corev1.LabelHostname, 1, corev1.ScheduleAnyway),
			over(corev1.LabelTopologyZone, 2, corev1.DoNotSchedule))
	}
	if oneIn(t, 6) {
		p.AntiAffinity = genAntiAffinity(t)
	}
	return p
}

func genAntiAffinity(t *rapid.T) *ocsv1.AntiAffinity {
	return &ocsv1.AntiAffinity{
		Mode: some(t, 1, 1, "", ocsv1.AntiAffinityRequired, ocsv1.AntiAffinityPreferred,
			ocsv1.AntiAffinitySpread, ocsv1.AntiAffinityOff)[0],
		TopologyKey: some(t, 1, 1, "", corev1.LabelHostname, corev1.LabelTopologyZone)[0],
	}
}

func genClass(t *rapid.T) storagev1.StorageClass {
	class := storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: "block"}}
	for _, values := range some(t, 0, 2, []string{"1"}, []string{"2", "3"}, []string{"1", "3"}) {
		class.AllowedTopologies = append(class.AllowedTopologies,
			corev1.TopologySelectorTerm{
				MatchLabelExpressions: []corev1.TopologySelectorLabelRequirement{{Key: "q", Values: values}},
			})
	}
	return class
}

func genSpec() *rapid.Generator[ocsv1.StorageClusterSpec] {
	return rapid.Custom(func(t *rapid.T) ocsv1.StorageClusterSpec {
		s := ocsv1.StorageClusterSpec{
			NFS: &ocsv1.NFSSpec{Enable: true}, FlexibleScaling: oneIn(t, 4), HostNetwork: oneIn(t, 6),
			Placement: map[ocsv1.PlacementKey]ocsv1.Placement{},
		}
		for _, key := range []ocsv1.PlacementKey{
			ocsv1.KeyAll, ocsv1.KeyMon, ocsv1.KeyMgr, ocsv1.KeyOSD, ocsv1.KeyPrepareOSD, ocsv1.KeyMDS, ocsv1.KeyNFS,
		} {
			if !oneIn(t, 3) {
				s.Placement[key] = genPlacement(t)
			}
		}
		if oneIn(t, 5) {
			s.FlexibleScaling = false
			s.Arbiter.Enable = true
			s.NodeTopologies = &ocsv1.NodeTopologyMap{ArbiterLocation: "z3"}
			s.Placement[ocsv1.KeyArbiter] = genPlacement(t)
		}
		if oneIn(t, 4) {
			s.LabelSelector = &metav1.LabelSelector{MatchLabels: some(t, 1, 1, nil, map[string]string{"p": "1"})[0]}
		}
		for i := range rapid.IntRange(1, 2).Draw(t, "sets") {
			set := ocsv1.StorageDeviceSet{
				Name: string(rune('a' + i)), Count: 3, Replica: 1, Portable: oneIn(t, 3), Placement: genPlacement(t),
			}
			set.DataPVCTemplate.Spec.StorageClassName = new("block")
			set.DataPVCTemplate.Spec.Resources.Requests = corev1.ResourceList{
				corev1.ResourceStorage: resource.MustParse("1Ti"),
			}
			if oneIn(t, 2) {
				set.PreparePlacement = genPlacement(t)
			}
			s.StorageDeviceSets = append(s.StorageDeviceSets, set)
		}
		return s
	})
}
