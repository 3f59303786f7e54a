package ceph

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	opsv1 "github.com/roost-operator/roost/api/operations/v1"
	"github.com/roost-operator/roost/internal/change/gate"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/tests/standin"
)

// Rook runs the stand-in in one namespace. Its nodes are those with the label LabelCluster, in the zones z0 to z2.
type Rook struct {
	client    client.Client
	namespace string

	mutex sync.Mutex
	state State
	// lastError is that of the last tick. The next one tries again.
	lastError     error
	approved      map[string]opsv1.Method
	lossConfirmed map[string]bool
	said          map[answer]bool
	drained       map[string]bool
	answered      map[string]time.Time
	succeeded     map[types.UID]bool
	purgedClaims  []string
	monsMade      int
}

// LabelCluster on a node has the namespace.
const LabelCluster = "standin.test/cluster"

// Spec returns that of a StorageCluster which the stand-in can run, with so many OSDs in each zone.
func Spec(namespace string, count int, more string) string {
	return fmt.Sprintf(`{monDataDirHostPath: /var/lib/%s, labelSelector: {matchLabels: {%s: %[1]s}},
	  storageDeviceSets: [{portable: false, count: %[3]d}], %s
	  managedResources: {cephFilesystems: {reconcileStrategy: ignore}, cephObjectStores: {reconcileStrategy: ignore}}}`,
		namespace, LabelCluster, count, more)
}

// AddIdleRooks creates the pods of two Rook operators that serve no cluster. Call it before Roost starts, if several
// stand-ins will run. Roost would otherwise take the first stand-in's Rook for one that all namespaces share, and
// rename their CSI drivers when the second appears.
func AddIdleRooks(ctx context.Context, c client.Client) (err error) {
	for _, namespace := range []string{"idle-rook-0", "idle-rook-1"} {
		template := operatorTemplate()
		template.Namespace, template.Name = namespace, rook.OperatorApp
		err = errors.Join(err, c.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}),
			c.Create(ctx, &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}))
	}
	return err
}

// Start runs the stand-in until the context ends.
func Start(ctx context.Context, c client.Client, namespace string) *Rook {
	r := &Rook{
		client: client.NewNamespacedClient(c, namespace), namespace: namespace, state: State{Used: 0.2},
		approved: map[string]opsv1.Method{}, lossConfirmed: map[string]bool{}, said: map[answer]bool{},
		drained: map[string]bool{}, answered: map[string]time.Time{}, succeeded: map[types.UID]bool{},
	}
	go wait.UntilWithContext(ctx, func(ctx context.Context) {
		r.Do(func(*State) { r.lastError = r.tick(ctx) })
	}, 700*time.Millisecond)
	return r
}

// Do reads or changes the state, between two ticks.
func (r *Rook) Do(do func(*State)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	do(&r.state)
}

// Settled returns an error unless so many OSDs are up and in, no other exists, and all data is where it belongs.
func (r *Rook) Settled(osds int) (err error) {
	r.Do(func(s *State) {
		if len(s.OSDs) != osds || !s.Clean() || r.lastError != nil ||
			slices.ContainsFunc(s.OSDs, func(osd *OSD) bool { return !osd.Up || !osd.In || osd.Weight == 0 }) {
			err = errors.Join(r.lastError, fmt.Errorf("the stand-in has not settled at %d OSDs: %s", osds, s.osdMap()))
		}
	})
	return err
}

// objects are those of one tick.
type objects struct {
	clusters    cephv1.CephClusterList
	nodes       corev1.NodeList
	deployments appsv1.DeploymentList
	pods        corev1.PodList
	claims      corev1.PersistentVolumeClaimList
	jobs        batchv1.JobList
	operations  opsv1.StorageOperationList
}

func (r *Rook) tick(ctx context.Context) error {
	var o objects
	err := r.client.List(ctx, &o.nodes, client.MatchingLabels{LabelCluster: r.namespace})
	// The operations come last, so that no write is seen before its approval.
	for _, list := range []client.ObjectList{&o.clusters, &o.jobs, &o.deployments, &o.pods, &o.claims, &o.operations} {
		err = errors.Join(err, r.client.List(ctx, list))
	}
	if err != nil || len(o.clusters.Items) == 0 {
		return errors.Join(err, errors.New("the stand-in has not seen the CephCluster"))
	}
	cluster := &o.clusters.Items[0]
	r.noteApprovals(o.operations.Items)
	if cluster.Annotations[opsv1.AnnotationLock] != "" && cluster.Annotations[gate.AnnotationRolling] != "" {
		r.violation("an operation overlaps a rollout")
	}
	first := len(r.state.mons) == 0
	r.keepMons(&o)
	r.addHostOSDs(cluster, &o)
	err = errors.Join(r.addSetOSDs(ctx, cluster, &o), r.runDaemons(ctx, cluster, &o),
		r.deleteClaims(ctx, o.claims.Items))
	for pg := 0; pg < pgs && first; pg++ {
		for _, osd := range r.state.wanted(pg) {
			osd.Copies[pg] = true
		}
	}
	r.state.backfill()
	for i := range o.jobs.Items {
		err = errors.Join(err, r.runJob(ctx, &o.jobs.Items[i]))
	}
	if cluster.Status.ObservedGeneration < cluster.Generation {
		err = errors.Join(err, standin.Report(ctx, r.client, cluster, true))
	}
	return err
}

// nodeIn returns the first node of a zone that takes pods, or "".
func (o *objects) nodeIn(zone string) string {
	for _, node := range o.nodes.Items {
		if node.Labels[corev1.LabelTopologyZone] == zone && !node.Spec.Unschedulable {
			return node.Name
		}
	}
	return ""
}

// keepMons replaces a mon that has been scaled down, without Rook's ten minutes of patience.
func (r *Rook) keepMons(o *objects) {
	for _, zone := range []string{"z0", "z1", "z2"} {
		i := slices.IndexFunc(r.state.mons, func(m *mon) bool { return m.zone == zone })
		node := o.nodeIn(zone)
		if node == "" || i >= 0 && !isScaledDown(o.deployment("mon-"+r.state.mons[i].name)) {
			continue
		}
		r.state.mons = append(slices.DeleteFunc(r.state.mons, func(m *mon) bool { return m.zone == zone }),
			&mon{name: string(rune('a' + r.monsMade)), node: node, zone: zone})
		r.monsMade++
	}
}

// add gives an OSD the lowest free ID, as Ceph does.
func (r *Rook) add(osd OSD) {
	for r.state.OSD(osd.ID) != nil {
		osd.ID++
	}
	osd.UUID, osd.In, osd.Weight = string(uuid.NewUUID()), true, float64(osdBytes)/(1<<40)
	r.state.OSDs = append(r.state.OSDs, &osd)
	slices.SortFunc(r.state.OSDs, func(a, b *OSD) int { return a.ID - b.ID })
}

func (r *Rook) addHostOSDs(cluster *cephv1.CephCluster, o *objects) {
	for _, disks := range rook.DisksOnNodes(cluster, o.nodes.Items) {
		r.state.EmptyDisks = slices.DeleteFunc(r.state.EmptyDisks, func(disk string) bool {
			node, device, _ := strings.Cut(disk, ":")
			chosen, _ := disks.Chooses(device)
			if chosen = chosen && disks.Host() == node && !disks.On.Spec.Unschedulable; chosen {
				r.add(OSD{Node: node, Zone: disks.On.Labels[corev1.LabelTopologyZone], Device: device})
			}
			return chosen
		})
	}
}

// addSetOSDs counts the PVCs of a device set by their labels, as Rook does. Each set keeps to one zone.
func (r *Rook) addSetOSDs(ctx context.Context, cluster *cephv1.CephCluster, o *objects) error {
	for i, set := range cluster.Spec.Storage.StorageClassDeviceSets {
		counted, next := 0, 0
		for _, claim := range o.claims.Items {
			if claim.Labels[rook.LabelDeviceSet] == set.Name && claim.Labels[rook.LabelSetPVCID] != "" {
				index, _ := strconv.Atoi(claim.Labels[rook.LabelSetIndex])
				counted, next = counted+1, max(next, index+1)
			}
		}
		zone := fmt.Sprint("z", i%replicas)
		for node := o.nodeIn(zone); counted < set.Count && node != ""; counted, next = counted+1, next+1 {
			id := fmt.Sprint(set.Name, "-data-", next)
			claim := &corev1.PersistentVolumeClaim{
				ObjectMeta: metav1.ObjectMeta{GenerateName: id, Labels: map[string]string{
					rook.LabelDeviceSet: set.Name, rook.LabelSetIndex: strconv.Itoa(next), rook.LabelSetPVCID: id,
				}},
				Spec: set.VolumeClaimTemplates[0].Spec,
			}
			if err := r.client.Create(ctx, claim); err != nil {
				return err
			}
			r.add(OSD{Node: node, Zone: zone, Set: set.Name, Claim: claim.Name})
		}
	}
	return nil
}
