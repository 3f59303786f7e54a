// Package differential feeds generated clusters to Roost's simulator and to the real kube-scheduler, and compares them.
package differential

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/roost-operator/roost/internal/analysis/fit"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/observe"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/tests/fixture"
)

var (
	cases     = flag.Int("cases", 100, "how many clusters to generate")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
)

// A case spends most of its time waiting for the scheduler to bind volumes.
const referees = 3

// score is what the cases came to.
type score struct {
	sync.Mutex
	// verdicts counts Roost's, by whether the real scheduler then left a pod Pending.
	verdicts             map[schedule.Verdict]map[bool]int
	nodeSets, askedTwice int
	// causes counts the nodes that each cause alone ruled out, in the sets that were compared.
	causes map[schedule.Cause]int
}

func TestTheSimulatorAgreesWithTheRealScheduler(t *testing.T) {
	total := &score{
		causes:   map[schedule.Cause]int{},
		verdicts: map[schedule.Verdict]map[bool]int{schedule.Fits: {}, schedule.AtRisk: {}, schedule.Pending: {}},
	}
	// The API servers inherit this, which spares them much of their work.
	t.Setenv("GOGC", "400")
	var group sync.WaitGroup
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	for worker := range min(referees, *cases) {
		r, err := startChecker(ctx)
		if r != nil {
			t.Cleanup(func() { require.NoError(t, r.stop()) })
		}
		require.NoError(t, err)
		group.Go(func() {
			for seed := *firstSeed + worker; seed < *firstSeed+*cases; seed += referees {
				m := match{t, r, generate(seed), total}
				if !assert.NoError(t, errors.Join(m.play(t.Context()), r.clear(t.Context())), "seed %d", seed) {
					return
				}
			}
		})
	}
	group.Wait()

	pending := total.verdicts[schedule.Pending][true] + total.verdicts[schedule.AtRisk][true]
	t.Logf("%d clusters, %d with a Pending pod; %d sets of nodes compared, %d of them asked for twice", *cases, pending,
		total.nodeSets, total.askedTwice)
	for _, verdict := range slices.Sorted(maps.Keys(total.verdicts)) {
		t.Logf("Roost said %s: the scheduler placed every pod in %d, and not in %d", verdict,
			total.verdicts[verdict][false], total.verdicts[verdict][true])
	}
	t.Logf("nodes that one cause alone ruled out: %v", total.causes)
	if *cases >= 100 {
		require.InDelta(t, 0.5, float64(pending)/float64(*cases), 0.15, "about half the cases should be unschedulable")
		require.Len(t, total.causes, 12, "every cause should decide about some node")
	}
}

// match is one case.
type match struct {
	t *testing.T
	*checker
	w     *world
	total *score
}

func (m match) disagree(format string, args ...any) {
	m.t.Errorf("%s: %s\n%s", m.w.prefix, fmt.Sprintf(format, args...), m.w.spec)
}

func (m match) play(ctx context.Context) error {
	var claims []*corev1.PersistentVolumeClaim
	var templates []rook.Pod
	var probes []*corev1.Pod
	for _, template := range m.w.outcome.Pods {
		first := template.Set == "" || template.Set[len(template.Set)-1] == '0'
		if first && template.Count > 0 && len(template.Resources) > 0 {
			template = m.w.predict(template.Daemon, template.Set, rook.Runtime{})
			templates = append(templates, template)
			probes = append(probes, m.w.withClaims(template, &claims))
		}
	}
	replicas := m.w.replicas(&claims)
	if err := m.build(ctx, m.w, claims); err != nil {
		return err
	}
	model := fit.NewClusterModel(m.w.snapshot, m.w.outcome)
	report := model.Check()
	if err := m.compareNewPods(ctx, model, templates, probes); err != nil {
		return err
	}
	waiting, err := m.deploy(ctx, m.w, replicas)
	if err != nil {
		return err
	}
	m.comparePending(report, replicas, waiting)
	if err := m.compareNewPods(ctx, nil, templates, probes); err != nil {
		return err
	}
	if m.w.chance(50) {
		return nil
	}
	return m.compareRestarts(ctx, slices.DeleteFunc(replicas, func(r *replica) bool {
		return r.pod.Spec.NodeName == ""
	}))
}

func (m match) comparePending(report fit.Report, replicas, waiting []*replica) {
	left := map[string]int{}
	for _, r := range waiting {
		left[r.group()]++
	}
	for _, r := range replicas {
		said := report.Short[r.group()]
		got := left[r.group()]
		if said.Verdict() == schedule.Fits && got > 0 || said.Verdict() == schedule.Pending && got == 0 ||
			said.Least == said.Most && got != said.Least {
			m.disagree("%s: Roost said %+v Pending, and the scheduler left %d", r.group(), said, got)
			break
		}
	}
	if report.Verdict == schedule.Pending && len(waiting) == 0 {
		m.disagree("Roost said that the pods never all fit, and they did")
	}
	m.total.Lock()
	defer m.total.Unlock()
	m.total.verdicts[report.Verdict][len(waiting) > 0]++
}

// look reads the cluster as the CLI does.
func (m match) look(ctx context.Context) (snapshot.Snapshot, *schedule.Simulator, error) {
	observed, err := observe.Cluster(ctx, m.Client, fixture.Namespace)
	if err == nil {
		_, err = observe.AddPodsAndVolumes(ctx, m.Client, fixture.Namespace, &observed)
	}
	return observed, schedule.New(schedule.Cluster{
		Nodes: observed.Nodes, Pods: observed.Pods, Classes: observed.StorageClasses, Volumes: observed.Volumes,
	}, fixture.Namespace), err
}

// compareNewPods asks where one more pod of each kind could go. Before any is placed, that is also what explain says.
func (m match) compareNewPods(
	ctx context.Context, vacant *fit.ClusterModel, templates []rook.Pod, probes []*corev1.Pod,
) error {
	_, sim, err := m.look(ctx)
	if err != nil {
		return err
	}
	offered, err := m.probe(ctx, m.w, probes...)
	if err != nil {
		return err
	}
	for i, template := range templates {
		offered[i], err = m.compareNodes(ctx, sim, schedule.Workload{Pod: probes[i], Claims: template.Claims},
			offered[i])
		if err != nil {
			return err
		}
		// Explain leaves aside an affinity to pods that are yet to come, and a mon's zone.
		plain := probes[i].Spec.Affinity.PodAffinity == nil && !m.w.outcome.Topology.Stretched()
		if vacant != nil && plain && !slices.Equal(vacant.Eligible(template), offered[i]) {
			m.disagree("explain gives %s the nodes %v, and the scheduler %v", template.Daemon,
				vacant.Eligible(template), offered[i])
		}
	}
	return nil
}

// compareNodes returns the scheduler's last word. It may take up a pod before it has dealt with the deletion
// of another, so where the two differ it is asked once more, with nothing changed.
func (m match) compareNodes(
	ctx context.Context, sim *schedule.Simulator, w schedule.Workload, offered []string,
) ([]string, error) {
	askedTwice := !slices.Equal(sim.Eligible(w), offered)
	if askedTwice {
		time.Sleep(2 * time.Second)
		again, err := m.probe(ctx, m.w, w.Pod)
		if err != nil {
			return nil, err
		}
		offered = again[0]
	}
	m.total.Lock()
	defer m.total.Unlock()
	m.total.nodeSets++
	if askedTwice {
		m.total.askedTwice++
	}
	unhindered := []string{}
	for _, verdict := range sim.Explain(w) {
		if len(verdict.Obstacles) == 0 {
			unhindered = append(unhindered, verdict.Node.Name)
		} else if len(verdict.Obstacles) == 1 {
			m.total.causes[verdict.Obstacles[0].Cause]++
		}
	}
	if eligible := sim.Eligible(w); !slices.Equal(eligible, offered) || !slices.Equal(unhindered, offered) {
		m.disagree("%s: Roost allows %v and finds no obstacle on %v; the scheduler allows %v", w.Pod.Name, eligible,
			unhindered, offered)
	}
	return offered, nil
}

// compareRestarts harms a node, and then deletes each daemon's pod in turn to see where it could come back.
func (m match) compareRestarts(ctx context.Context, running []*replica) error {
	if err := m.harmNode(ctx); err != nil {
		return err
	}
	observed, sim, err := m.look(ctx)
	if err != nil {
		return err
	}
	stuck := map[daemon.Kind]int{}
	for _, r := range running {
		if err := m.remove(ctx, r.pod); err != nil {
			return err
		}
		offered, err := m.probe(ctx, m.w, r.pod)
		if err != nil {
			return err
		}
		if nodes, err := m.compareNodes(ctx, sim, schedule.Workload{Pod: r.pod, Replaces: r.pod.Name},
			offered[0]); err != nil {
			return err
		} else if len(nodes) == 0 {
			stuck[r.template.Daemon]++
		}
		if err := m.Client.Create(ctx,
			&corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Namespace: r.pod.Namespace, Name: r.pod.Name, Labels: r.pod.Labels},
				Spec:       r.pod.Spec,
			}); err != nil {
			return err
		}
	}
	state := m.w.outcome
	state.Live = state.Resources
	if said := fit.NewClusterModel(observed, state).Check().CannotReschedule; !maps.Equal(said, stuck) {
		m.disagree("Roost says that %v cannot be rescheduled, and the scheduler %v", said, stuck)
	}
	return nil
}

func (m match) harmNode(ctx context.Context) error {
	var node corev1.Node
	if err := m.Client.Get(ctx, client.ObjectKey{Name: pick(m.w, m.w.snapshot.Nodes.Items...).Name},
		&node); err != nil {
		return err
	}
	pick(m.w,
		func() { node.Spec.Unschedulable = true },
		func() {
			node.Spec.Taints = append(node.Spec.Taints,
				corev1.Taint{Key: "repair", Effect: corev1.TaintEffectNoSchedule})
		},
		func() { delete(node.Labels, pick(m.w, zoneKey, "disk", "cluster.ocs.openshift.io/openshift-storage")) },
	)()
	probePod := bare("probePod")
	node.Labels["harmed"] = "yes"
	probePod.Spec.NodeSelector = map[string]string{"harmed": "yes"}
	if err := m.Client.Update(ctx, &node); err != nil {
		return err
	}
	return m.awaitNodesOffered(ctx, m.w, probePod, 1)
}
