package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/scenario"
	"github.com/roost-operator/roost/tests/standin"
)

func TestTheDemoAndTheReferencePodsOnItsNodes(t *testing.T) {
	s := suiteIn(t, fixture.Namespace, scenario.Nodes())
	var printed strings.Builder
	require.NoError(t, stage.Play(t.Context(), &printed))
	require.Regexp(t, `mon-a +storage-\w+ +zone-\w +1x`, printed.String())
	require.NotContains(t, printed.String(), "2x")
	require.NotContains(t, printed.String(), "apps-a1")
	require.Contains(t, printed.String(),
		`roost_placement_duplicates{daemon="mon",field="tolerations",namespace="openshift-storage",`+
			`resolution="dropped",storagecluster="storage"} 1`)

	zones := map[daemon.Kind][]string{}
	for _, pod := range s.pods() {
		kind := standin.DaemonOf(&pod)
		zone := s.node(pod.Spec.NodeName).Labels[corev1.LabelTopologyZone]
		zones[kind] = append(zones[kind], zone)

		// The sample adds one toleration to the defaults, and admission adds those of 300 seconds.
		require.Equal(t, 1, timesTolerated(pod, "infra"), pod.Name)
		defaults := slices.DeleteFunc(pod.Spec.Tolerations, func(t corev1.Toleration) bool {
			return t.Key == "infra" || ptr.Deref(t.TolerationSeconds, 0) == 300
		})
		if kind != daemon.RGW {
			reference := fixture.ReferencePods(zone)[kind]
			require.ElementsMatch(t, reference.Tolerations, defaults, pod.Name)
			require.Equal(t, reference.Affinity, pod.Spec.Affinity, pod.Name)
		}
	}
	require.Len(t, zones, 9)
	require.ElementsMatch(t, []string{"zone-a", "zone-b", "zone-c"}, zones[daemon.Mon])
	require.ElementsMatch(t, []string{"zone-a", "zone-b", "zone-c"}, zones[daemon.OSD])
}
