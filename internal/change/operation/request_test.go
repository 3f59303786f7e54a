package operation

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestOnlyARecentAnswerIsUsedWhateverTheControlPlanesClockSays(t *testing.T) {
	request := Request{Time: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	for name, c := range map[string]struct {
		took, sinceEnd time.Duration
		recent         bool
	}{
		"just ended":                 {5 * time.Second, time.Second, true},
		"slow, and just ended":       {90 * time.Second, 19 * time.Second, true},
		"found after a pause":        {5 * time.Second, 20 * time.Second, false},
		"too slow, though just done": {3 * time.Minute, time.Second, false},
	} {
		for _, skew := range []time.Duration{-time.Hour, 0, time.Hour} {
			job := &batchv1.Job{}
			job.CreationTimestamp = metav1.NewTime(request.Time.Add(skew))
			job.Status.CompletionTime = new(metav1.NewTime(job.CreationTimestamp.Add(c.took)))
			now := request.Time.Add(c.took + c.sinceEnd)
			require.Equal(t, c.recent, isRecent(job, request, now), "%s, %s", name, skew)
		}
	}
}
