// Package operator tests bin/roost-operator against a real API server with Rook's real CRDs. No Rook runs.
package operator

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/internal/snapshot/record"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/cluster"
	"github.com/roost-operator/roost/tests/fixture"
	"github.com/roost-operator/roost/tests/standin"
)

// The tests share these, and run one at a time, each in a namespace of its own.
var (
	shared   *cluster.Cluster
	operator *cluster.Operator
)

func TestMain(m *testing.M) {
	ctx, status := context.Background(), 1
	var err error
	if shared, err = cluster.Start(ctx); err == nil {
		err = errors.Join(shared.InstallRookCRDs(), shared.InstallAPIs(children.APIDriver),
			shared.AddNodes(ctx, fixture.ThreeZones()))
		if err == nil {
			operator, err = shared.StartOperator(ctx)
		}
		if err == nil {
			status = m.Run()
			if operator.Exited() {
				log, _ := os.ReadFile(operator.Log)
				err = fmt.Errorf("the operator has exited: %s", log[max(len(log)-4000, 0):])
			}
		}
		err = errors.Join(err, shared.Stop())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

// suite is one test's namespace.
type suite struct {
	*testing.T
	cluster   *cluster.Cluster
	client    client.Client
	namespace string
	// operator is the one whose metrics are read.
	operator *cluster.Operator
}

func newSuite(t *testing.T) suite { return suiteIn(t, shared) }

func suiteIn(t *testing.T, c *cluster.Cluster) suite {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	require.NoError(t, c.Client.Create(t.Context(), namespace))
	t.Cleanup(func() {
		// Nothing here would finish a teardown.
		_, err := c.Kubectl(context.Background(), "annotate", "storageclusters", "--all", "--overwrite", "-n",
			namespace.Name,
			ocsv1.AnnotationKeepCeph+"=true", ocsv1.AnnotationPaused+"-", ocsv1.AnnotationControllerID+"-")
		require.NoError(t, err)
		require.NoError(t, c.Client.DeleteAllOf(context.Background(), &ocsv1.StorageCluster{},
			client.InNamespace(namespace.Name)))
		require.NoError(t, c.Client.DeleteAllOf(context.Background(), &corev1.Pod{}, client.InNamespace(namespace.Name),
			client.GracePeriodSeconds(0)))
		// The next test's classes get the usual names only once the operator has let go of these.
		require.NoError(t, cluster.Eventually(context.Background(), func() error {
			left, err := c.Kubectl(context.Background(), "get", "storageclusters", "-n", namespace.Name, "-o", "name")
			if left != "" {
				return errors.New(left)
			}
			return err
		}))
		require.NoError(t, c.Client.DeleteAllOf(context.Background(), &storagev1.StorageClass{},
			client.MatchingLabels{children.LabelNamespace: namespace.Name}))
	})
	return suite{t, c, client.NewNamespacedClient(c.Client, namespace.Name), namespace.Name, operator}
}

func (s suite) eventually(check func() error) {
	s.Helper()
	require.NoError(s, cluster.Eventually(s.Context(), check))
}

func (s suite) tryCreate(name, spec string) error {
	storage := fixture.Cluster(spec)
	storage.SetName(name)
	storage.SetNamespace(s.namespace)
	return s.client.Create(s.Context(), storage, client.FieldValidation(metav1.FieldValidationStrict))
}

// create makes a StorageCluster and waits for the operator's first word on it.
func (s suite) create(spec string) *ocsv1.StorageCluster {
	s.Helper()
	require.NoError(s, s.tryCreate(fixture.Name, spec))
	return s.await(fixture.Name, ocsv1.ConditionReady, "")
}

func (s suite) patch(object client.Object, patchYAML string) {
	s.Helper()
	patch, err := yaml.YAMLToJSON([]byte(patchYAML))
	require.NoError(s, err)
	require.NoError(s, s.client.Patch(s.Context(), rook.Typed(object), client.RawPatch(types.MergePatchType, patch),
		client.FieldOwner("someone")))
}

// edit merges into the StorageCluster's spec, and waits for the operator to have seen it.
func (s suite) edit(spec string) *ocsv1.StorageCluster {
	s.Helper()
	s.patch(named(), `{spec: `+spec+`}`)
	return s.await(fixture.Name, ocsv1.ConditionReady, "")
}

func named() *ocsv1.StorageCluster {
	return &ocsv1.StorageCluster{ObjectMeta: metav1.ObjectMeta{Name: fixture.Name}}
}

// await waits for a condition about the latest spec. If want is not empty, it is "STATUS/REASON".
func (s suite) await(name, condition, want string) *ocsv1.StorageCluster {
	s.Helper()
	storage := &ocsv1.StorageCluster{}
	s.eventually(func() error {
		*storage = ocsv1.StorageCluster{}
		if err := s.client.Get(s.Context(), client.ObjectKey{Name: name}, storage); err != nil {
			return err
		}
		c := meta.FindStatusCondition(storage.Status.Conditions, condition)
		if c == nil || c.ObservedGeneration != storage.Generation ||
			want != "" && want != string(c.Status)+"/"+c.Reason {
			return fmt.Errorf("want %s %s at generation %d, have %v", condition, want, storage.Generation, c)
		}
		return nil
	})
	return storage
}

func (s suite) resources() rook.Resources {
	s.Helper()
	observed, err := observe.Namespace(s.Context(), s.cluster.Client, s.namespace, snapshot.Snapshot{})
	require.NoError(s, err)
	return observed.Rook
}

func (s suite) cephCluster() *cephv1.CephCluster { return s.resources().Cluster() }

func (s suite) versions() map[string]string {
	versions := map[string]string{}
	for _, object := range s.resources() {
		versions[rook.Describe(object)] = object.GetResourceVersion()
	}
	return versions
}

// playRook rewrites each resource as Rook does, and reports it ready. It also runs the Drivers, if the cluster has
// their API.
func (s suite) playRook() {
	s.Helper()
	for _, object := range s.resources() {
		require.NoError(s, standin.Adopt(s.Context(), s.client, object))
		require.NoError(s, standin.Report(s.Context(), s.client, object, true))
	}
	if err := standin.ReportCSI(s.Context(), s.cluster.Client, s.namespace); !meta.IsNoMatchError(err) {
		require.NoError(s, err)
	}
}

func (s suite) writes() []string {
	s.Helper()
	writes, err := s.cluster.Writes(s.namespace)
	require.NoError(s, err)
	return writes
}

func (s suite) metric(containing ...string) (sum float64) {
	s.Helper()
	series, err := s.operator.Series(s.Context(), containing...)
	require.NoError(s, err)
	for _, line := range series {
		value, err := strconv.ParseFloat(line[strings.LastIndex(line, " ")+1:], 64)
		require.NoError(s, err)
		sum += value
	}
	return sum
}

func (s suite) reconciles() float64 { return s.metric("controller_runtime_reconcile_total") }

// settle makes the operator reconcile again, and waits until it has nothing left to do.
func (s suite) settle() {
	s.Helper()
	last := s.reconciles()
	start, quiet := last, 0
	s.patch(named(), fmt.Sprintf(`{metadata: {annotations: {poke: "%v"}}}`, last))
	s.eventually(func() error {
		before := last
		last = s.reconciles()
		if last == start || last != before ||
			s.metric("controller_runtime_active_workers")+s.metric("workqueue_depth") > 0 {
			quiet = 0
		}
		// A reconcile that found its cache behind comes again a moment later, and no metric shows it waiting.
		quiet++
		if quiet < 8 {
			return errors.New("the operator is at work")
		}
		return nil
	})
}

func (s suite) awaitEvent(reason, containing string) corev1.Event {
	s.Helper()
	var events corev1.EventList
	var i int
	s.eventually(func() error {
		err := s.client.List(s.Context(), &events)
		i = slices.IndexFunc(events.Items, func(e corev1.Event) bool {
			return e.Reason == reason && strings.Contains(e.Message, containing)
		})
		if i < 0 {
			return errors.Join(err, fmt.Errorf("no event %s with %q among %v", reason, containing, events.Items))
		}
		return nil
	})
	return events.Items[i]
}

func (s suite) removeNodes(nodes []corev1.Node) {
	for i := range nodes {
		require.NoError(s, s.client.Delete(context.Background(), &nodes[i]))
	}
}

func (s suite) recordConfigMap() *corev1.ConfigMap {
	s.Helper()
	config := &corev1.ConfigMap{}
	require.NoError(s, s.client.Get(s.Context(), client.ObjectKey{Name: record.ConfigMapName}, config))
	return config
}

// deleteOnPurpose deletes an object as the refusal says to.
func (s suite) deleteOnPurpose(object client.Object) {
	s.Helper()
	s.patch(object, `{metadata: {annotations: {`+ocsv1.AnnotationAllowDeletion+`: "true"}}}`)
	require.NoError(s, s.client.Delete(s.Context(), rook.Typed(object)))
}
