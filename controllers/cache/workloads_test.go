package cache

import (
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/roost-operator/roost/pkg/rook"
)

// recordingWatch returns a watch, and a function that returns the namespaces notified since its last call.
func recordingWatch() (*workloadWatch, func() []string) {
	var notified []string
	w := &workloadWatch{
		dependents: map[string]sets.Set[string]{},
		onChange:   func(namespace string) { notified = append(notified, namespace) },
	}
	return w, func() []string {
		taken := notified
		notified = nil
		return taken
	}
}

func TestAWorkloadConcernsOnlyTheNamespacesThatUseIt(t *testing.T) {
	w, notified := recordingWatch()
	w.addDependent("rook", "a")
	w.addDependent("rook", "b")
	w.addDependent("c", "c")
	plugins := func(name string, ready int32) *appsv1.DaemonSet {
		return &appsv1.DaemonSet{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Status:     appsv1.DaemonSetStatus{DesiredNumberScheduled: 3, NumberReady: ready},
		}
	}
	name := rook.PluginApp(rook.RBD.Name("rook"))

	w.handler("rook").OnUpdate(plugins(name, 3), plugins(name, 0))
	require.Equal(t, []string{"a", "b"}, notified())
	w.handler("c").OnDelete(plugins(name, 3))
	require.Equal(t, []string{"c"}, notified())
	w.handler("rook").OnUpdate(plugins(name, 3), plugins(name, 3))
	w.handler("rook").OnUpdate(plugins("logs", 3), plugins("logs", 0))
	require.Empty(t, notified())
}

func TestOnlyTheFirstAndTheLastReadyCSIOperatorMatter(t *testing.T) {
	w, notified := recordingWatch()
	w.addDependent(metav1.NamespaceAll, "a")
	operator := func(namespace string, ready corev1.ConditionStatus) *corev1.Pod {
		return &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "operator"},
			Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: ready}}},
		}
	}
	handler := w.handler(metav1.NamespaceAll)

	handler.OnAdd(operator("one", corev1.ConditionFalse), false)
	require.Empty(t, notified())
	handler.OnUpdate(operator("one", corev1.ConditionFalse), operator("one", corev1.ConditionTrue))
	require.Equal(t, []string{"a"}, notified())
	handler.OnAdd(operator("two", corev1.ConditionTrue), false)
	handler.OnDelete(operator("one", corev1.ConditionFalse))
	require.Empty(t, notified())
	handler.OnDelete(toolscache.DeletedFinalStateUnknown{Obj: operator("two", corev1.ConditionTrue)})
	require.Equal(t, []string{"a"}, notified())
}
