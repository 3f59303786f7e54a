package operations

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/uuid"
	"sigs.k8s.io/controller-runtime/pkg/client"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/standin/ceph"
)

func TestOperations(t *testing.T) {
	runScenarios(t, map[string]func(*suite){
		"a failed OSD is replaced with one command":               (*suite).failedOSDIsReplaced,
		"a failing OSD is drained where there is room":            (*suite).failingOSDIsDrained,
		"the only OSD of a zone is rebuilt":                       (*suite).onlyOSDIsRebuilt,
		"a shrink finishes an approved edit":                      (*suite).shrinkFinishesAnEdit,
		"what cannot work is refused":                             (*suite).refusals,
		"nothing starts without the approval of that plan":        (*suite).approvalIsOfOnePlan,
		"cancelling or deleting puts the OSD back":                (*suite).cancellingRestores,
		"another disk with the same ID is left alone":             (*suite).otherDiskIsLeftAlone,
		"an only copy needs a confirmation":                       (*suite).onlyCopyNeedsConfirmation,
		"a host's disk is swapped, and another is wiped":          (*suite).hostDisks,
		"two failed host disks are both asked for":                (*suite).twoHostDisks,
		"an OSD is started again if another failure stops a pool": (*suite).secondFailure,
		"no OSD is stopped on an old answer":                      (*suite).oldAnswerStopsNoOSD,
		"a drain goes on if someone else stops the OSD":           (*suite).drainOutlastsAnotherStop,
		"a node is replaced":                                      (*suite).nodeIsReplaced,
		"operations take turns":                                   (*suite).turns,
		"an older operation starts after a newer one has ended":   (*suite).olderOperationFollows,
		"a Job that fails is reported, and is then tried again":   (*suite).failedJobIsRepeated,
	})
}

func (s *suite) failedOSDIsReplaced() {
	s.start(1)
	old := s.osd(1)
	s.fail(1)
	s.eventually(func() error {
		want := fmt.Sprintf("osd.1 on %s, PVC %s", old.Node, old.Claim)
		if printed, _ := s.roost("", "status"); !strings.Contains(printed, want) {
			return errors.New(printed)
		}
		return nil
	})
	printed, exit := s.roost("", "replace-osd", "osd.1", "--yes")
	require.Zero(s, exit, printed)
	require.Contains(s, printed, old.Claim)
	require.Contains(s, printed, "Succeeded: Roost has purged osd.1.")
	s.settles(3)
	require.Equal(s, []string{old.UUID}, s.destroyed())
	s.leavesNothingBehind()
}

func (s *suite) leavesNothingBehind() {
	s.eventually(func() error {
		var jobs batchv1.JobList
		var clusters cephv1.CephClusterList
		err := errors.Join(s.client.List(s.Context(), &jobs), s.client.List(s.Context(), &clusters))
		left, _ := s.cluster.Kubectl(s.Context(), "get", "configmaps", "-n", s.namespace, "-o", "name")
		if err != nil || len(jobs.Items) > 0 || strings.Contains(left, "roost-operation") ||
			clusters.Items[0].Annotations[opsv1.AnnotationLock] != "" {
			return errors.Join(err, errors.New("the Job, its output or the lock is still there"))
		}
		return nil
	})
}

func (s *suite) failingOSDIsDrained() {
	s.start(2)
	plan := s.begin("op", "{action: ReplaceOSDs, osds: [0]}")
	require.Equal(s, opsv1.Drain, plan.OSDs[0].Method)
	require.Equal(s, opsv1.Replicas{Pool: "blocks", Up: 3, Size: 3, MinSize: 2}, *plan.FewestReplicas)
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(6)
	require.Equal(s, []string{plan.OSDs[0].UUID}, s.destroyed())
}

func (s *suite) onlyOSDIsRebuilt() {
	s.start(1)
	plan := s.begin("op", "{action: ReplaceOSDs, osds: [0, 2]}")
	require.Equal(s, opsv1.Rebuild, plan.OSDs[0].Method)
	require.Equal(s, 2, plan.FewestReplicas.Up)
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(3)
	require.Len(s, s.destroyed(), 2)
}

func (s *suite) shrinkFinishesAnEdit() {
	s.start(2)
	s.create("early", "{action: Shrink}", opsv1.ReasonSpecDisagrees)
	s.edit("early", "{cancel: true}")
	s.applyAndApprove(1, "")
	plan := s.begin("op", "{action: Shrink}")
	require.Len(s, plan.OSDs, 3)
	for _, domain := range plan.Domains {
		require.Equal(s, []int{10, 20}, []int{domain.PercentBefore, domain.PercentAfter}, domain.Name)
	}
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(3)
}

func (s *suite) refusals() {
	s.start(2)
	for spec, message := range map[string]string{
		"{action: ReplaceOSDs}":                              "spec.osds: Invalid value",
		"{action: Shrink, node: a}":                          "spec.node: Invalid value",
		"{action: ReplaceNode, node: a, replacementNode: a}": "must be another node",
		"{action: RemoveOSDs, osds: [-1]}":                   "spec.osds[0]",
	} {
		require.ErrorContains(s, s.tryCreate("invalid", spec), message)
	}
	s.create("unknown", "{action: ReplaceOSDs, osds: [9]}", opsv1.ReasonNotFound)
	require.ErrorContains(s, s.tryEdit("unknown", "{osds: [1]}"), "cannot change")
	s.create("wanted", "{action: RemoveOSDs, osds: [1]}", opsv1.ReasonSpecDisagrees)
	s.create("alone", "{action: RetireNode, node: "+s.node(0)+"}", opsv1.ReasonNowhereToGo)
	s.create("elsewhere", fmt.Sprintf("{action: ReplaceNode, node: %s, replacementNode: %s}", s.node(0), s.node(3)),
		opsv1.ReasonNowhereToGo)

	s.rook.Do(func(state *ceph.State) { state.Used = 0.8 })
	s.create("full", "{action: ReplaceOSDs, osds: [0]}", opsv1.ReasonNoRoom)
	s.applyAndApprove(1, "")
	printed, exit := s.roost("", "shrink", "--yes")
	require.Equal(s, 1, exit)
	require.Contains(s, printed, "Refused (NoRoom): The data would fill zone z0 to 80%")
	s.settles(6)
	require.Empty(s, s.destroyed())
}

func (s *suite) approvalIsOfOnePlan() {
	s.start(2)
	printed, exit := s.roost("", "replace-osd", "0", "--dry-run")
	require.Zero(s, exit, printed)
	printed, exit = s.roost("no\n", "replace-osd", "0")
	require.Equal(s, 2, exit)
	require.Contains(s, printed, "not approved")
	var operations opsv1.StorageOperationList
	require.NoError(s, s.client.List(s.Context(), &operations))
	require.Empty(s, operations.Items)

	plan := s.create("op", "{action: ReplaceOSDs, osds: [0]}", opsv1.ReasonApprovalRequired).Status.Plan
	s.fail(0)
	s.edit("op", "{approvedPlan: "+plan.Hash+"}")
	require.Contains(s, messageOf(s.await("op", opsv1.ReasonApprovalRequired)), "the plan has changed since")
	require.True(s, s.osd(0).In)
}

func (s *suite) cancellingRestores() {
	s.start(2)
	s.holdData(true)
	s.begin("cancelled", "{action: ReplaceOSDs, osds: [0]}")
	s.awaitOut(0)
	printed, exit := s.roost("", "cancel", "cancelled")
	require.Zero(s, exit, printed)
	require.Contains(s, printed, "It was cancelled. Roost has put osd.0 back.")
	s.settles(6)

	// This one has been stopped, and Rook has created its successor.
	s.fail(3)
	s.begin("deleted", "{action: ReplaceOSDs, osds: [3]}")
	op := s.await("deleted", opsv1.ReasonNotSafeYet)
	require.Contains(s, messageOf(op), "Ceph moves no data until you unset nobackfill.")
	s.rook.Do(func(state *ceph.State) { state.OSD(3).Failed = false })
	require.NoError(s, s.client.Delete(s.Context(), op))
	s.eventually(func() error {
		if err := s.client.Get(s.Context(), client.ObjectKeyFromObject(op), op); !apierrors.IsNotFound(err) {
			return errors.Join(err, errors.New(messageOf(op)))
		}
		return nil
	})
	s.holdData(false)
	s.settles(7)
	require.Empty(s, s.destroyed())
	s.leavesNothingBehind()
}

func (s *suite) otherDiskIsLeftAlone() {
	s.start(2)
	s.holdData(true)
	s.begin("op", "{action: ReplaceOSDs, osds: [0]}")
	s.awaitOut(0)
	s.rook.Do(func(state *ceph.State) {
		osd := state.OSD(0)
		osd.UUID, osd.Up, osd.In, osd.Weight, state.NoBackfill = string(uuid.NewUUID()), false, true, 0.5, false
	})
	s.eventually(func() error {
		if op := s.await("op", opsv1.ReasonOtherDisk); op.Status.Phase != opsv1.PhaseFailed {
			return fmt.Errorf("the phase is %s", op.Status.Phase)
		}
		return nil
	})
	s.settles(6)
	require.Empty(s, s.destroyed())
}

func (s *suite) onlyCopyNeedsConfirmation() {
	s.start(1)
	s.fail(0, 1, 2)
	printed, exit := s.roost("", "replace-osd", "0", "--yes")
	require.Equal(s, 1, exit)
	require.Contains(s, printed, "Refused (OnlyCopy)")
	require.True(s, s.osd(0).In)

	dead := s.osd(0).UUID
	printed, exit = s.roost("", "replace-osd", "0", "--yes", "--confirm-data-loss", dead)
	require.Zero(s, exit, printed)
	require.Equal(s, []string{dead}, s.destroyed())
}

func (s *suite) hostDisks() {
	s.start(1)
	disk := s.node(0) + ":/dev/sdb"
	insert := func(state *ceph.State) { state.EmptyDisks = append(state.EmptyDisks, disk) }
	s.rook.Do(insert)
	s.apply(1, "hostDisks: [{nodes: ["+s.node(0)+"], devices: [sdb]}],")
	s.settles(4)
	s.fail(3)
	require.Equal(s, "/dev/sdb", s.begin("replace", "{action: ReplaceOSDs, osds: [3]}").OSDs[0].Device)
	require.Contains(s, messageOf(s.await("replace", opsv1.ReasonWaitingForDisk)),
		"Swap the disk /dev/sdb on "+s.node(0))
	s.rook.Do(insert)
	require.False(s, s.await("replace", opsv1.ReasonSucceeded).Status.Plan.OSDs[0].Wiped)
	s.settles(4)

	s.applyAndApprove(1, "")
	s.begin("remove", "{action: Shrink}")
	require.True(s, s.await("remove", opsv1.ReasonSucceeded).Status.Plan.OSDs[0].Wiped)
	s.settles(3)
	s.rook.Do(func(state *ceph.State) { require.Equal(s, []string{disk}, state.EmptyDisks) })
}

func (s *suite) twoHostDisks() {
	s.start(1)
	insert := func(i int) {
		s.rook.Do(func(state *ceph.State) { state.EmptyDisks = append(state.EmptyDisks, s.node(i)+":/dev/sdb") })
	}
	insert(0)
	insert(1)
	s.apply(1, fmt.Sprintf("hostDisks: [{nodes: [%s, %s], devices: [sdb]}],", s.node(0), s.node(1)))
	s.settles(5)
	s.holdData(true)
	s.fail(3, 4)
	plan := s.begin("op", "{action: ReplaceOSDs, osds: [3, 4]}")
	for i, osd := range plan.OSDs {
		s.eventually(func() error {
			if message := messageOf(s.await("op", opsv1.ReasonWaitingForDisk)); !strings.Contains(message, osd.Node) {
				return errors.New(message)
			}
			return nil
		})
		insert(i)
	}
	s.holdData(false)
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(5)
}

func (s *suite) secondFailure() {
	s.start(1)
	s.holdData(true)
	s.begin("op", "{action: ReplaceOSDs, osds: [0]}")
	s.await("op", opsv1.ReasonNotSafeYet)
	s.fail(1)
	s.eventually(func() error {
		if op := s.await("op", opsv1.ReasonWouldStop); op.Status.Phase != opsv1.PhaseFailed {
			return fmt.Errorf("the phase is %s", op.Status.Phase)
		}
		return nil
	})
	require.True(s, s.osd(0).Up && s.osd(0).In)
	require.Empty(s, s.destroyed())
}

func (s *suite) oldAnswerStopsNoOSD() {
	s.start(2)
	s.holdData(true)
	s.begin("op", "{action: ReplaceOSDs, osds: [0]}")
	s.awaitOut(0)
	s.rook.Do(func(state *ceph.State) { state.JobAge, state.NoBackfill = 90*time.Second, false })
	s.eventually(func() error {
		if s.osd(0).Copies != (ceph.OSD{}).Copies {
			return errors.New("osd.0 has data")
		}
		return nil
	})
	// A stop follows two answers.
	s.awaitJobs(4)
	require.True(s, s.osd(0).Up)
	s.rook.Do(func(state *ceph.State) { state.JobAge = 0 })
	s.await("op", opsv1.ReasonSucceeded)
}

func (s *suite) drainOutlastsAnotherStop() {
	s.start(2)
	s.holdData(true)
	s.begin("op", "{action: ReplaceOSDs, osds: [1]}")
	s.awaitOut(1)
	s.fail(1)
	printed, err := s.cluster.Kubectl(s.Context(), "scale", "deployment", "rook-ceph-osd-1", "--replicas=0", "-n",
		s.namespace)
	require.NoError(s, err, printed)
	s.awaitJobs(3)
	op := &opsv1.StorageOperation{}
	require.NoError(s, s.client.Get(s.Context(), client.ObjectKey{Name: "op"}, op))
	require.Equal(s, opsv1.StepDraining, op.Status.Plan.OSDs[0].Step)
	s.rook.Do(func(state *ceph.State) { require.Len(s, state.OSDs, 6, "Rook has been asked for a new OSD") })
	s.holdData(false)
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(6)
}

func (s *suite) nodeIsReplaced() {
	s.start(1)
	plan := s.begin("op", fmt.Sprintf("{action: ReplaceNode, node: %s, replacementNode: %s}", s.node(2), s.node(3)))
	require.Equal(s, []opsv1.Move{{Daemon: "mon-c", Failover: true, To: s.node(3)}}, plan.Moves)
	s.await("op", opsv1.ReasonSucceeded)
	s.settles(3)
	var pods corev1.PodList
	require.NoError(s, s.client.List(s.Context(), &pods, client.MatchingFields{"spec.nodeName": s.node(2)}))
	require.Empty(s, pods.Items)
}

func (s *suite) turns() {
	s.start(2)
	s.holdData(true)
	s.begin("first", "{action: ReplaceOSDs, osds: [0]}")
	s.await("first", opsv1.ReasonDraining)
	s.create("second", "{action: ReplaceOSDs, osds: [2]}", opsv1.ReasonOtherOperation)

	series, err := s.operator.Series(s.Context(), "roost_operation_", s.namespace)
	require.NoError(s, err)
	require.Regexp(s, `roost_operation_remaining_osds\{[^}]*"first"[^}]*} 1`, strings.Join(series, "\n"))

	s.holdData(false)
	s.await("first", opsv1.ReasonSucceeded)
	s.await("second", opsv1.ReasonApprovalRequired)
	reasons, err := s.cluster.Kubectl(s.Context(), "get", "events", "-n", s.namespace, "--field-selector",
		"involvedObject.name=first", "-o", "jsonpath={.items[*].reason}")
	require.NoError(s, err)
	require.Subset(s, strings.Fields(reasons),
		[]string{"ApprovalRequired", "Started", "Draining", "Purging", "Succeeded"})
}

func (s *suite) olderOperationFollows() {
	s.start(2)
	s.holdData(true)
	// Operations of the same second are in the order of their names.
	older := s.create("a-older", "{action: ReplaceOSDs, osds: [2]}", opsv1.ReasonApprovalRequired)
	s.begin("b-newer", "{action: ReplaceOSDs, osds: [0]}")
	s.await("b-newer", opsv1.ReasonDraining)
	s.edit(older.Name, "{approvedPlan: "+older.Status.Plan.Hash+"}")
	s.await(older.Name, opsv1.ReasonOtherOperation)

	// The stand-in looks only now and then, and a watch sees every write.
	ctx, cancel := context.WithTimeout(s.Context(), 3*cluster.Patience)
	defer cancel()
	writes, err := s.cluster.Client.Watch(ctx, &opsv1.StorageOperationList{}, client.InNamespace(s.namespace))
	require.NoError(s, err)
	defer writes.Stop()
	s.holdData(false)
	phases := map[string]opsv1.Phase{}
	for !phases[older.Name].Active() {
		op, isOperation := (<-writes.ResultChan()).Object.(*opsv1.StorageOperation)
		require.True(s, isOperation, "the watch has ended, with the phases %v", phases)
		phases[op.Name] = op.Status.Phase
	}
	require.Equal(s, opsv1.PhaseSucceeded, phases["b-newer"])
}

func (s *suite) failedJobIsRepeated() {
	s.start(1)
	s.rook.Do(func(state *ceph.State) { state.FailJobs = true })
	s.create("op", "{action: ReplaceOSDs, osds: [0]}", opsv1.ReasonJobFailed)
	s.rook.Do(func(state *ceph.State) { state.FailJobs = false })
	s.await("op", opsv1.ReasonApprovalRequired)
}
