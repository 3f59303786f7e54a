package ruletext_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/desired/ruletext"
)

func TestRulesThatDifferOnlyInSecondsAreRepeats(t *testing.T) {
	forever := corev1.Toleration{Key: "a", Value: "b", Effect: corev1.TaintEffectNoExecute}
	brief := forever
	brief.Operator = corev1.TolerationOpEqual
	brief.TolerationSeconds = new(int64(5))
	lines := ruletext.Of(corev1.PodSpec{Tolerations: []corev1.Toleration{forever, brief}}, placement.Rules{})
	require.Len(t, ruletext.Repeats(lines), 1)
	require.Equal(t, []string{"tolerates a=b:NoExecute for 5s"}, ruletext.Without(lines, lines[:1]))
}
