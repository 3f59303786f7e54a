// Package operations tests StorageOperations with bin/roost-operator and the CLI, against a real API server. Ceph and
// Rook are a stand-in, whose referee fails a test at any unsafe step.
package operations

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/change/operation"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/cli"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin/ceph"
)

// suite is one scenario's namespace and nodes. The nodes are named after the namespace: -0, -1 and -2 are in the zones
// of those numbers, and -3 is in the last zone too.
type suite struct {
	*testing.T
	cluster   *cluster.Cluster
	operator  *cluster.Operator
	client    client.Client
	namespace string
	rook      *ceph.Rook
}

// runScenarios runs several at a time, because they mostly wait.
func runScenarios(t *testing.T, scenarios map[string]func(*suite)) {
	t.Helper()
	c, err := cluster.Start(t.Context(), "TaintNodesByCondition")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Stop()) })
	require.NoError(t, errors.Join(c.InstallRookCRDs(), c.InstallAPIs(children.APIDriver),
		c.Client.Create(t.Context(), &storagev1.StorageClass{
			ObjectMeta: metav1.ObjectMeta{Name: "block"}, Provisioner: "disks.test",
			VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
		})))
	require.NoError(t, ceph.AddIdleRooks(t.Context(), c.Client))
	operator, err := c.StartOperator(t.Context())
	require.NoError(t, err)
	var group sync.WaitGroup
	turns := make(chan struct{}, 5)
	for name, scenario := range scenarios {
		group.Go(func() {
			turns <- struct{}{}
			defer func() { <-turns }()
			t.Run(name, func(t *testing.T) { scenario(&suite{T: t, cluster: c, operator: operator}) })
		})
	}
	group.Wait()
}

// start makes a cluster with so many OSDs in each zone.
func (s *suite) start(count int) {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "ceph-"}}
	require.NoError(s, s.cluster.Client.Create(s.Context(), namespace))
	s.namespace, s.client = namespace.Name, client.NewNamespacedClient(s.cluster.Client, namespace.Name)
	for i := range 4 {
		require.NoError(s, s.cluster.AddNodes(s.Context(),
			fixture.Nodes(fmt.Sprintf("%s zone=z%d %s=%s", s.node(i), min(i, 2), ceph.LabelCluster, s.namespace))))
	}
	s.apply(count, "")
	s.rook = ceph.Start(s.Context(), s.cluster.Client, s.namespace)
	s.Cleanup(func() { s.rook.Do(func(state *ceph.State) { require.Empty(s, state.Violations) }) })
	s.settles(3 * count)
}

func (s *suite) node(i int) string { return fmt.Sprint(s.namespace, "-", i) }

func (s *suite) eventually(check func() error) {
	s.Helper()
	require.NoError(s, cluster.Eventually(s.Context(), check))
}

func (s *suite) settles(osds int) {
	s.Helper()
	s.eventually(func() error { return s.rook.Settled(osds) })
}

// apply writes the StorageCluster, and waits until the operator has seen it.
func (s *suite) apply(count int, more string) *ocsv1.StorageCluster {
	s.Helper()
	manifest := fixture.Cluster(ceph.Spec(s.namespace, count, more))
	manifest.SetNamespace(s.namespace)
	require.NoError(s, s.cluster.Client.Apply(s.Context(), client.ApplyConfigurationFromUnstructured(manifest),
		client.FieldOwner("test")))
	return s.storage(func(stored *ocsv1.StorageCluster) bool {
		return stored.Status.ObservedGeneration == stored.Generation
	})
}

// storage waits until the StorageCluster is as wanted.
func (s *suite) storage(wanted func(*ocsv1.StorageCluster) bool) (stored *ocsv1.StorageCluster) {
	s.Helper()
	s.eventually(func() error {
		stored = &ocsv1.StorageCluster{}
		if err := s.client.Get(s.Context(), client.ObjectKey{Name: fixture.Name}, stored); err != nil ||
			wanted(stored) {
			return err
		}
		return fmt.Errorf("the status is %+v", stored.Status)
	})
	return stored
}

// applyAndApprove is apply for an edit that is held.
func (s *suite) applyAndApprove(count int, more string) {
	s.Helper()
	require.NotEmpty(s, s.apply(count, more).Status.Held)
	printed, exit := s.roost("", "approve", "--yes")
	require.Zero(s, exit, printed)
	s.storage(func(stored *ocsv1.StorageCluster) bool { return len(stored.Status.Held) == 0 })
}

// roost returns what the CLI has printed, on one line, and its exit status.
func (s *suite) roost(input string, args ...string) (printed string, exit int) {
	ctx, cancel := context.WithTimeout(s.Context(), 3*cluster.Patience)
	defer cancel()
	var output bytes.Buffer
	exit = cli.Run(ctx, slices.Concat([]string{"roost"}, args,
		[]string{"--kubeconfig", s.cluster.Kubeconfig, "-n", s.namespace}),
		strings.NewReader(input), &output, &output)
	return strings.Join(strings.Fields(output.String()), " "), exit
}

func (s *suite) tryCreate(name, spec string) error {
	op := &opsv1.StorageOperation{ObjectMeta: metav1.ObjectMeta{Name: name}}
	require.NoError(s, yaml.UnmarshalStrict([]byte(spec), &op.Spec))
	return s.client.Create(s.Context(), op)
}

// create returns the operation once it has a reason.
func (s *suite) create(name, spec string, reason opsv1.Reason) *opsv1.StorageOperation {
	s.Helper()
	require.NoError(s, s.tryCreate(name, spec))
	return s.await(name, reason)
}

// begin creates an operation, and approves its plan.
func (s *suite) begin(name, spec string) *opsv1.Plan {
	s.Helper()
	plan := s.create(name, spec, opsv1.ReasonApprovalRequired).Status.Plan
	s.edit(name, "{approvedPlan: "+plan.Hash+"}")
	return plan
}

func (s *suite) tryEdit(name, spec string) error {
	patch, err := yaml.YAMLToJSON([]byte("{spec: " + spec + "}"))
	require.NoError(s, err)
	return s.client.Patch(s.Context(), &opsv1.StorageOperation{ObjectMeta: metav1.ObjectMeta{Name: name}},
		client.RawPatch(types.MergePatchType, patch))
}

func (s *suite) edit(name, spec string) {
	s.Helper()
	require.NoError(s, s.tryEdit(name, spec))
}

func (s *suite) await(name string, want opsv1.Reason) (op *opsv1.StorageOperation) {
	s.Helper()
	var seen []string
	// Each new message is progress, which starts the wait afresh.
	for done := false; !done; {
		s.eventually(func() error {
			op = &opsv1.StorageOperation{}
			err := s.client.Get(s.Context(), client.ObjectKey{Name: name}, op)
			reason, message := operation.Summary(op.Status)
			done = reason == want && op.Status.ObservedGeneration == op.Generation
			if !done && (err != nil || slices.Contains(seen, message)) {
				return errors.Join(err, fmt.Errorf("want %s, have %s: %s", want, reason, message))
			}
			seen = append(seen, message)
			return nil
		})
	}
	return op
}

func messageOf(op *opsv1.StorageOperation) string {
	_, message := operation.Summary(op.Status)
	return message
}

// osd returns a copy of the stand-in's.
func (s *suite) osd(id int) (osd ceph.OSD) {
	s.rook.Do(func(state *ceph.State) { osd = *state.OSD(id) })
	return osd
}

func (s *suite) fail(ids ...int) {
	s.rook.Do(func(state *ceph.State) {
		for _, id := range ids {
			state.OSD(id).Failed, state.OSD(id).Up = true, false
		}
	})
}

func (s *suite) holdData(held bool) { s.rook.Do(func(state *ceph.State) { state.NoBackfill = held }) }

func (s *suite) destroyed() (uuids []string) {
	s.rook.Do(func(state *ceph.State) { uuids = slices.Clone(state.Destroyed) })
	return uuids
}

func (s *suite) awaitOut(id int) {
	s.Helper()
	s.eventually(func() error {
		if s.osd(id).In {
			return fmt.Errorf("osd.%d is in", id)
		}
		return nil
	})
}

// awaitJobs waits until so many more have ended.
func (s *suite) awaitJobs(more int) {
	s.Helper()
	var before int
	s.rook.Do(func(state *ceph.State) { before = state.JobsEnded })
	s.eventually(func() (err error) {
		s.rook.Do(func(state *ceph.State) {
			if ended := state.JobsEnded - before; ended < more {
				err = fmt.Errorf("%d of %d Jobs have ended", ended, more)
			}
		})
		return err
	})
}
