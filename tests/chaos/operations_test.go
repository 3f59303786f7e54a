package chaos

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/internal/change/operation"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin/ceph"
)

// editRoundsPerOperation is how many rounds of edits take as long as one of operations.
const editRoundsPerOperation = 12

// operated is a cluster whose OSDs are replaced and removed.
type operated struct {
	namespace string
	rook      *ceph.Rook
	edits     int
}

func TestNoOperationDestroysUnsafely(t *testing.T) {
	a := newSuite(t, 0)
	a.faults.observe = func([]byte) {}
	random := rand.New(rand.NewPCG(*seed, 2))
	require.NoError(t, a.Client.Create(t.Context(), &storagev1.StorageClass{
		ObjectMeta: metav1.ObjectMeta{Name: "block"}, Provisioner: "disks.test",
		VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}))
	require.NoError(t, ceph.AddIdleRooks(t.Context(), a.Client))
	var clusters []*operated
	for i := range 4 {
		clusters = append(clusters, a.startOperated(fmt.Sprint("operated-", i)))
	}
	for round := range max(*rounds/editRoundsPerOperation, 1) {
		a.round = fmt.Sprintf("round %d of operations, of seed %d", round, *seed)
		for _, c := range clusters {
			a.eventually(func() error { return c.rook.Settled(6) })
			a.startOperation(c, random)
		}
		faults := a.serverFaults(random)
		for range 12 {
			faults[random.IntN(len(faults))]()
			a.meddle(clusters[random.IntN(len(clusters))], random)
			until := time.Now().Add(time.Duration(random.IntN(3000)) * time.Millisecond)
			a.eventually(func() error {
				for _, c := range clusters {
					_, _ = a.tend(c)
				}
				return map[bool]error{true: errors.New("not yet")}[time.Now().Before(until)]
			})
			a.faults.set(func(plan *faultPlan) { *plan = faultPlan{} })
		}
		for _, c := range clusters {
			a.finishOperations(c, clusters)
		}
	}
	a.logFaults()
}

func (a *suite) startOperated(namespace string) *operated {
	require.NoError(a, a.Client.Create(a.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}))
	for zone := range 3 {
		require.NoError(a, a.AddNodes(a.Context(),
			fixture.Nodes(fmt.Sprintf("%s-%d zone=z%[2]d %s=%[1]s", namespace, zone, ceph.LabelCluster))))
	}
	c := &operated{namespace: namespace, rook: ceph.Start(a.Context(), a.Client, namespace)}
	a.editOperated(c)
	return c
}

// editOperated makes an edit that restarts the OSDs.
func (a *suite) editOperated(c *operated) {
	c.edits++
	storage := fixture.Cluster(ceph.Spec(c.namespace, 2,
		fmt.Sprintf("placement: {osd: {tolerations: [{key: t%d, operator: Exists}]}},", c.edits)))
	storage.SetNamespace(c.namespace)
	a.eventually(func() error {
		return a.Client.Apply(a.Context(), client.ApplyConfigurationFromUnstructured(storage.DeepCopy()),
			client.FieldOwner("test"))
	})
}

// startOperation replaces an OSD, whose disk may have failed.
func (a *suite) startOperation(c *operated, random *rand.Rand) {
	var id int
	c.rook.Do(func(s *ceph.State) {
		osd := s.OSDs[random.IntN(len(s.OSDs))]
		id, osd.Failed = osd.ID, osd.Failed || s.Clean() && random.IntN(2) == 0
	})
	a.createOperation(c, opsv1.StorageOperationSpec{Action: opsv1.ReplaceOSDs, OSDs: []int{id}})
}

func (a *suite) createOperation(c *operated, spec opsv1.StorageOperationSpec) {
	a.eventually(func() error {
		return a.Client.Create(a.Context(), &opsv1.StorageOperation{
			ObjectMeta: metav1.ObjectMeta{Namespace: c.namespace, GenerateName: "op-"}, Spec: spec,
		})
	})
}

// meddle does what people and disks do while an operation runs. Its writes may fail.
func (a *suite) meddle(c *operated, random *rand.Rand) {
	operations, _ := observe.Operations(a.Context(), a.Client, c.namespace)
	if len(operations) == 0 {
		return
	}
	switch op := &operations[0]; random.IntN(9) {
	case 0:
		op.Spec.Cancel = true
		_ = a.Client.Update(a.Context(), op)
	case 1:
		_ = a.Client.Delete(a.Context(), op)
	case 2:
		a.startOperation(c, random)
	case 3:
		a.editOperated(c)
	case 4, 5:
		c.rook.Do(func(s *ceph.State) { s.OSDs[random.IntN(len(s.OSDs))].Failed = true })
		a.faults.note("failure of a disk during an operation")
	case 6:
		c.rook.Do(func(s *ceph.State) { s.NoBackfill = !s.NoBackfill })
	case 7:
		c.rook.Do(func(s *ceph.State) { s.FailJobs = !s.FailJobs })
	default:
		c.rook.Do(repairDisks)
	}
}

func repairDisks(s *ceph.State) {
	for _, osd := range s.OSDs {
		osd.Failed = false
	}
}

// tend approves every plan, and deletes the operations that have ended or are refused. It returns the messages of the
// others, and fails at the referee's first violation.
func (a *suite) tend(c *operated) (messages string, err error) {
	c.rook.Do(func(s *ceph.State) { require.Empty(a, s.Violations, "%s, in %s", a.round, c.namespace) })
	operations, err := observe.Operations(a.Context(), a.Client, c.namespace)
	for i := range operations {
		op := &operations[i]
		reason, message := operation.Summary(op.Status)
		messages += fmt.Sprintln(op.Name, op.Status.Phase, reason, message)
		switch phase := op.Status.Phase; {
		case op.Status.ObservedGeneration != op.Generation || op.DeletionTimestamp != nil:
		case phase == opsv1.PhaseAwaitingApproval:
			op.Spec.ApprovedPlan = op.Status.Plan.Hash
			err = errors.Join(err, a.Client.Update(a.Context(), op))
		case (phase.Ended() || phase == opsv1.PhaseRefused) && a.Client.Delete(a.Context(), op) == nil:
			a.faults.note(fmt.Sprintf("operation %s: %s", op.Spec.Action, strings.ToLower(string(phase))))
		}
	}
	return messages, err
}

// finishOperations repairs the disks, and requires that every operation ends. An OSD that is left over from a cancelled
// replacement is then removed.
func (a *suite) finishOperations(c *operated, all []*operated) {
	for _, other := range all {
		other.rook.Do(func(s *ceph.State) { repairDisks(s); s.NoBackfill, s.FailJobs = false, false })
	}
	var seen []string
	for last, osds := "", 0; ; {
		// Each new message is progress, which starts the wait afresh.
		a.eventually(func() error {
			messages, err := a.tend(c)
			if err == nil && (messages == "" || !slices.Contains(seen, messages)) {
				last, seen = messages, append(seen, messages)
				return nil
			}
			return errors.Join(err, errors.New(messages))
		})
		if last != "" {
			continue
		}
		a.eventually(func() error {
			// An OSD that was wiped while another was down cannot be put back, and stays out until it is removed.
			var leftOut bool
			c.rook.Do(func(s *ceph.State) {
				osds, leftOut = len(s.OSDs), slices.ContainsFunc(s.OSDs, func(osd *ceph.OSD) bool { return !osd.In })
			})
			if leftOut && osds > 6 {
				return nil
			}
			return c.rook.Settled(max(osds, 6))
		})
		if osds == 6 {
			return
		}
		a.createOperation(c, opsv1.StorageOperationSpec{Action: opsv1.Shrink})
	}
}
