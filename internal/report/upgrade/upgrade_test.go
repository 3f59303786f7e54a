package upgrade

import (
	"fmt"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/tests/fixture"
)

func TestOnlyWorkInProgressBlocksAnUpgrade(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	const never, lately, longAgo = time.Duration(0), time.Minute, 2 * stallTimeout
	type state struct {
		phase, progressing, available, held, stalled string
		since, lockedAt, deleted, daemonMovedLast    time.Duration
	}
	for name, c := range map[string]struct {
		state
		want Reason
	}{
		"ready":         {state{phase: "Ready"}, Idle},
		"an edit rolls": {state{phase: "Progressing", progressing: "RookProgressing", since: lately}, Rolling},
		"it has the rollout lock, between two steps": {state{phase: "Ready", lockedAt: lately}, Rolling},
		"a long rollout that moves": {
			state{phase: "Progressing", lockedAt: longAgo, daemonMovedLast: lately}, Rolling,
		},
		"a long rollout that stands still": {
			state{phase: "Progressing", lockedAt: longAgo, daemonMovedLast: longAgo}, Idle,
		},
		"an edit that Rook never takes up": {
			state{phase: "Progressing", progressing: "WaitingForRook", since: longAgo}, Idle,
		},
		"a rollout that has failed": {
			state{phase: "Error", progressing: "RookError", since: lately, lockedAt: lately}, Idle,
		},
		"an error in the spec": {state{phase: "Error"}, Idle},
		"an error in the spec while Rook restarts": {
			state{phase: "Error", stalled: "True", progressing: "RookProgressing", since: lately}, Rolling,
		},
		"next in line":       {state{phase: "Ready", held: "RolloutQueued"}, Rolling},
		"outside its window": {state{phase: "Ready", held: "OutsideWindow"}, Idle},
		"a held edit":        {state{phase: "Held"}, Idle},
		"a new cluster": {
			state{phase: "Progressing", progressing: "RookProgressing", available: "Creating", since: lately}, Idle,
		},
		"a deletion":            {state{phase: "Deleting", deleted: lately}, Deleting},
		"a deletion that hangs": {state{phase: "Deleting", deleted: longAgo}, Idle},
		"a deletion that fails": {
			state{phase: "Deleting", progressing: "WriteFailed", deleted: lately}, Idle,
		},
	} {
		ago := func(d time.Duration) string { return now.Add(-d).Format(time.RFC3339) }
		cluster := fixture.Cluster(`{}`)
		ceph := &cephv1.CephCluster{ObjectMeta: metav1.ObjectMeta{Namespace: fixture.Namespace}}
		var stored map[string]any
		require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil,
			`{phase: %s, conditions: [{type: Progressing, status: %q, reason: %q, lastTransitionTime: %q}, 
		  {type: Available, reason: %q}, {type: Stalled, status: %q}], held: [{reason: %q}]}`,
			c.phase, map[bool]string{true: "True", false: "False"}[c.progressing != ""], c.progressing, ago(c.since),
			c.available, c.stalled, c.held), &stored))
		cluster.Object["status"] = stored
		observed := snapshot.Snapshot{}
		observed.Clusters = append(observed.Clusters, cluster)
		observed.Rook = append(observed.Rook, ceph)
		if c.lockedAt != never {
			ceph.Annotations = map[string]string{gate.AnnotationRolling: ago(c.lockedAt)}
		}
		if c.deleted != never {
			cluster.SetDeletionTimestamp(&metav1.Time{Time: now.Add(-c.deleted)})
		}
		// Another namespace's daemons always move, and count only between turns.
		for namespace, moved := range map[string]time.Duration{fixture.Namespace: c.daemonMovedLast, "other": lately} {
			if moved != never {
				observed.Daemons = append(observed.Daemons, appsv1.Deployment{
					ObjectMeta: metav1.ObjectMeta{Namespace: namespace}, Status: appsv1.DeploymentStatus{
						Conditions: []appsv1.DeploymentCondition{{
							Type: appsv1.DeploymentProgressing, LastUpdateTime: metav1.NewTime(now.Add(-moved)),
						}},
					},
				})
			}
		}
		assert.Equal(t, c.want, Decide(observed, now).Reason, name)
	}
}
