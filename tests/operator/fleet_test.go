package operator

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
)

// fleet is clusters that an operator with a --controller-id has, beside the shared one.
type fleet struct {
	*testing.T
	spaces   []suite
	operator *cluster.Operator
}

func (f *fleet) restart(image string) {
	f.Helper()
	if f.operator != nil {
		f.operator.Kill()
	}
	var err error
	f.operator, err = shared.StartOperator(f.Context(), "--controller-id=next", "--ceph-image="+image,
		"--leader-elect-lease-duration=10s")
	require.NoError(f, err)
}

// awaitRolling waits for a cluster to have an image that Rook has not finished with, and fails if two have.
// Only the test plays Rook, so no such state can pass unseen.
func (f *fleet) awaitRolling(image string) suite {
	f.Helper()
	var started []suite
	require.NoError(f, cluster.Eventually(f.Context(), func() error {
		started = slices.DeleteFunc(slices.Clone(f.spaces), func(s suite) bool {
			ceph := s.cephCluster()
			return ceph.Spec.CephVersion.Image != image || ceph.Status.ObservedGeneration == ceph.Generation
		})
		if len(started) == 0 {
			return errors.New("no cluster is rolling")
		}
		return nil
	}))
	require.Len(f, started, 1)
	return started[0]
}

func (f *fleet) having(image string) int {
	return len(slices.DeleteFunc(slices.Clone(f.spaces), func(s suite) bool {
		return s.cephCluster().Spec.CephVersion.Image != image
	}))
}

// awaitOthers waits until every cluster that lacks the image gives this reason.
func (f *fleet) awaitOthers(image, reason string) {
	f.Helper()
	for _, s := range f.spaces {
		if s.cephCluster().Spec.CephVersion.Image != image {
			s.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/"+reason)
			s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
		}
	}
}

func TestTenClustersTakeAChangedDefaultOneAtATime(t *testing.T) {
	const next = "ceph:v20"
	f := &fleet{T: t}
	for range 10 {
		s := newSuite(t)
		s.create(`{}`)
		s.playRook()
		f.spaces = append(f.spaces, s)
	}
	f.restart(desired.DefaultCephImage)
	t.Cleanup(func() { f.operator.Stop() })
	stays := newSuite(t)
	stays.create(`{}`)
	stays.playRook()
	for _, s := range f.spaces {
		s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
		s.annotate(ocsv1.AnnotationControllerID, "next")
	}

	f.restart(next)
	for done := range 10 {
		rolling := f.awaitRolling(next)
		f.awaitOthers(next, "RolloutQueued")
		switch done {
		case 2:
			f.restart(next)
			rolling.edit(`{version: "the new leader has been here"}`)
		case 4:
			ceph := rolling.cephCluster()
			ceph.Status.ObservedGeneration = ceph.Generation
			ceph.Status.CephStatus = &cephv1.CephStatus{Health: "HEALTH_ERR"}
			require.NoError(t, rolling.client.Status().Update(t.Context(), ceph))
			f.awaitOthers(next, "RolloutStopped")
			series, err := f.operator.Series(t.Context(), "roost_rollout_in_progress")
			require.NoError(t, err)
			require.Equal(t, []string{
				fmt.Sprintf(`roost_rollout_in_progress{namespace=%q,storagecluster="storage"} 1`, rolling.namespace),
			}, series)
		}
		require.Equal(t, done+1, f.having(next))
		rolling.playRook()
		rolling.awaitEvent("RolloutFinished", "")
	}
	require.Equal(t, desired.DefaultCephImage, stays.cephCluster().Spec.CephVersion.Image)
	require.Zero(t, stays.metric("roost_", f.spaces[0].namespace), "the first operator has let go of the others")
}

func TestRemovingAFailedClustersLockLetsTheNextStart(t *testing.T) {
	const next = "ceph:v20"
	f := &fleet{T: t, spaces: []suite{newSuite(t), newSuite(t)}}
	for _, s := range f.spaces {
		s.create(`{}`)
		s.playRook()
		s.await(fixture.Name, ocsv1.ConditionReady, "True/Serving")
		s.annotate(ocsv1.AnnotationControllerID, "next")
	}
	f.restart(next)
	t.Cleanup(func() { f.operator.Stop() })
	failed := f.awaitRolling(next)
	ceph := failed.cephCluster()
	ceph.Status.State = cephv1.ClusterStateError
	require.NoError(t, failed.client.Status().Update(t.Context(), ceph))

	other := f.spaces[slices.IndexFunc(f.spaces, func(s suite) bool { return s.namespace != failed.namespace })]
	held := other.await(fixture.Name, ocsv1.ConditionChangeHeld, "True/RolloutStopped").Status.Held[0]
	status, listed, _ := other.roost("", "approve", "--dry-run")
	require.Zero(t, status)
	require.Contains(t, strings.Join(strings.Fields(listed), " "), held.Message)
	_, err := shared.Kubectl(t.Context(), strings.Fields(held.Release)[1:]...)
	require.NoError(t, err)
	other.awaitEvent("RolloutStarted", "")
	// The event comes with the lock, before the image is written.
	require.NoError(t, cluster.Eventually(t.Context(), func() error {
		if having := f.having(next); having != 2 {
			return fmt.Errorf("%d of 2 clusters have the image", having)
		}
		return nil
	}))
}
