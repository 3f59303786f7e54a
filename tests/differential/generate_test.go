package differential

import (
	"fmt"
	"math/rand/v2"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/nodeindex"
	"github.com/roost-operator/roost/tests/fixture"
)

// world is one generated cluster. Its names begin with its seed, so that none is left over from the case before.
type world struct {
	*rand.Rand
	prefix   string
	spec     string
	snapshot snapshot.Snapshot
	outcome  desired.State
}

const (
	zoneKey = corev1.LabelTopologyZone
	hostKey = corev1.LabelHostname
)

// generate draws until the spec has no error, since only then are there pods.
func generate(seed int) *world {
	w := &world{Rand: rand.New(rand.NewPCG(uint64(seed), 4)), prefix: fmt.Sprint("s", seed)}
	for w.outcome.Resources == nil {
		stretch := w.chance(10)
		w.snapshot = snapshot.Snapshot{AllPods: true, AllVolumes: true, Nodes: nodeindex.List{Items: w.nodes(stretch)}}
		w.otherPods()
		w.spec = w.storageCluster(stretch)
		w.snapshot.Clusters = []*unstructured.Unstructured{fixture.Cluster(w.spec)}
		w.outcome = desired.Compute(w.snapshot, w.snapshot.Clusters[0], desired.Options{})
	}
	w.snapshot.LabelRacks(w.outcome.Topology.NewRacks)
	return w
}

func (w *world) chance(percent int) bool { return w.IntN(100) < percent }

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

// maybe returns the text, or nothing.
func (w *world) maybe(percent int, text string) string {
	if w.chance(percent) {
		return text
	}
	return ""
}

func (w *world) nodes(stretch bool) []corev1.Node {
	count := 3 + w.IntN(6)
	zones := pick(w, 1, 2, 3, 3, 3, 3, 4)
	if stretch {
		count, zones = 5+w.IntN(3), 3
	}
	var descriptions []string
	for i := range count {
		descriptions = append(descriptions, strings.Join([]string{
			fmt.Sprintf("%s-n%d size=%d", w.prefix, i, w.IntN(4)), w.maybe(97, fmt.Sprint("zone=z", i%zones)),
			w.maybe(6, "-storage"),
			w.maybe(85, "disk="+pick(w, "ssd", "ssd", "hdd")),
			w.maybe(20, "node.ocs.openshift.io/storage=true:NoSchedule"),
			w.maybe(9, pick(w, "gpu=yes:NoSchedule", "gpu=no:NoExecute", "infra=:NoSchedule",
				"soft=yes:PreferNoSchedule")),
		}, " "))
	}
	nodes := fixture.Nodes(descriptions...)
	tight := w.chance(25)
	cpu := pick(w, 6, 8, 12, 16)
	for i := range nodes {
		node := &nodes[i]
		node.Spec.Unschedulable = w.chance(4)
		if node.Spec.Unschedulable && w.chance(80) {
			node.Spec.Taints = append(node.Spec.Taints, corev1.Taint{
				Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule,
			})
		}
		node.Status.Allocatable = resources(64, 256)
		if tight {
			node.Status.Allocatable = resources(pick(w, cpu, cpu, cpu, cpu, 2), pick(w, 24, 64, 128))
		}
		node.Status.Allocatable[corev1.ResourcePods] = resource.MustParse("110")
		node.Status.Capacity = node.Status.Allocatable
	}
	return nodes
}

func resources(cpu, gibibytes int) corev1.ResourceList {
	return corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse(fmt.Sprint(cpu)),
		corev1.ResourceMemory: resource.MustParse(fmt.Sprint(gibibytes, "Gi")),
	}
}

// otherPods have the highest priority, so that none of them is evicted.
func (w *world) otherPods() {
	for i := range w.IntN(4) {
		pod := corev1.Pod{ObjectMeta: metav1.ObjectMeta{
			Name:      fmt.Sprintf("%s-db-%d", w.prefix, i),
			Namespace: pick(w, fixture.Namespace, metav1.NamespaceDefault),
			Labels:    map[string]string{"app": "db"},
		}}
		mustParse(fmt.Sprintf(`{priorityClassName: system-node-critical, containers: [{name: db, image: none}], %s}`,
			w.maybe(12, "affinity: {"+
				w.podRule("podAntiAffinity", pick(w, "rook-ceph-osd", "rook-ceph-mds", "rook-ceph-mon"))+"}")),
			&pod.Spec)
		pod.Spec.NodeName = pick(w, w.snapshot.Nodes.Items...).Name
		pod.Spec.Containers[0].Resources.Requests = resources(w.IntN(6), w.IntN(12))
		w.snapshot.Pods = append(w.snapshot.Pods, pod)
	}
}

func mustParse(text string, into any) {
	if err := yaml.UnmarshalStrict([]byte(text), into); err != nil {
		panic(fmt.Errorf("%s: %w", text, err))
	}
}

// class adds a StorageClass, and local volumes if it makes none itself.
func (w *world) class(name, mode string) string {
	class := storagev1.StorageClass{
		ObjectMeta:  metav1.ObjectMeta{Name: w.prefix + "-" + name},
		Provisioner: "disks.test", VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}
	switch {
	case w.chance(35):
		class.Provisioner = "kubernetes.io/no-provisioner"
		for _, node := range w.snapshot.Nodes.Items {
			for range pick(w, 0, 1, 1, 2, 2, 3, 3) {
				w.localVolume(class.Name, node.Name, pick(w, "1Ti", "1Ti", "1Ti", "600Gi", "100Gi"),
					pick(w, mode, mode, mode, mode, mode, mode, "Filesystem"))
			}
		}
	case w.chance(12):
		mustParse(`[{matchLabelExpressions: [{key: `+zoneKey+`, values: [z0, z1, z2]}]}]`, &class.AllowedTopologies)
	}
	w.snapshot.StorageClasses = append(w.snapshot.StorageClasses, class)
	return class.Name
}

func (w *world) localVolume(class, node, size, mode string) {
	w.snapshot.Volumes = append(w.snapshot.Volumes,
		newVolume(fmt.Sprintf("%s-pv%d", w.prefix, len(w.snapshot.Volumes)), class, size, mode, hostKey, node))
}

func newVolume(name, class, size, mode, key, value string) corev1.PersistentVolume {
	volume := corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.PersistentVolumeStatus{Phase: corev1.VolumeAvailable},
	}
	mustParse(
		fmt.Sprintf(
			`{storageClassName: %s, capacity: {storage: %s}, volumeMode: %s, accessModes: [ReadWriteOnce],
			  local: {path: /none},
		nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [%s]}]}]}}}`,
			class, size, mode, key, value,
		), &volume.Spec,
	)
	return volume
}

func (w *world) storageCluster(stretch bool) string {
	var sets, placement []string
	for i := range pick(w, 1, 1, 1, 2) {
		replica := pick(w, 3, 3, 3, 1, 2)
		if stretch {
			replica = pick(w, 2, 4)
		}
		sets = append(sets, fmt.Sprintf(`{name: set%d, count: %d, replica: %d, portable: %v, %s %s dataPVCTemplate: `+
			`{spec: {storageClassName: %s}}}`,
			i, pick(w, 1, 1, 2), replica, w.chance(50), w.maybe(20, "deviceClass: nvme,"),
			w.maybe(15, "placement: {"+w.rules("rook-ceph-osd")+"},"), w.class(fmt.Sprint("disk", i), "Block")))
	}
	for _, key := range []string{"all", "mon", "mgr", "osd", "mds", "nfs", "prepareosd"} {
		if app := strings.NewReplacer("all", "mgr", "prepareosd", "osd-prepare").Replace(key); w.chance(17) {
			placement = append(placement, key+": {"+w.rules("rook-ceph-"+app)+"}")
		}
	}
	mons := "monDataDirHostPath: /var/lib/rook,"
	if w.chance(40) {
		mons = fmt.Sprintf(`monPVCTemplate: {spec: {storageClassName: %s, resources: {requests: {storage: 50Gi}}}},`,
			w.class("mon", "Filesystem"))
	}
	layout := w.maybe(12, "flexibleScaling: true,") +
		w.maybe(10, "managedResources: {cephCluster: {monCount: 5}, cephFilesystems: {activeMetadataServers: 2}},")
	if stretch {
		layout = "arbiter: {enable: true}, nodeTopologies: {arbiterLocation: z2},"
	}
	// Rook makes a node's exporter at a moment of its own, so here it asks for nothing.
	return fmt.Sprintf(`{resourceProfile: %s, %s %s %s resources: {exporter: {}, crashcollector: {}}, placement: `+
		`{%s}, storageDeviceSets: [%s]}`,
		pick(w, "lean", "lean", "balanced", "balanced", "performance"), mons, layout,
		w.maybe(30, "nfs: {enable: true},"), strings.Join(placement, ", "), strings.Join(sets, ", "))
}

func (w *world) rules(app string) string {
	const required = "requiredDuringSchedulingIgnoredDuringExecution"
	term := func() string {
		return "{matchExpressions: [" +
			pick(w, `{key: disk, operator: In, values: [ssd]}`, `{key: disk, operator: NotIn, values: [hdd]}`,
				`{key: disk, operator: Exists}`, `{key: size, operator: Gt, values: ["0"]}`,
				`{key: size, operator: Lt, values: ["3"]}`) + "]}"
	}
	spread := fmt.Sprintf(`topologySpreadConstraints: [{maxSkew: %d, topologyKey: %s, whenUnsatisfiable: `+
		`DoNotSchedule, %s %s %s %s labelSelector: {matchLabels: {app: %s}}}]`,
		pick(w, 1, 1, 2), pick(w, zoneKey, zoneKey, hostKey, "disk"),
		w.maybe(35, fmt.Sprintf("minDomains: %d,", 2+w.IntN(4))),
		w.maybe(40, "nodeAffinityPolicy: "+pick(w, "Ignore,", "Honor,")),
		w.maybe(50, "nodeTaintsPolicy: "+pick(w, "Ignore,", "Honor,")), w.maybe(10, "matchLabelKeys: [rook_cluster],"),
		app)
	tolerations := "tolerations: [" +
		pick(w, `{key: gpu, operator: Exists}`, `{key: gpu, value: "yes"}`, `{key: infra, effect: NoSchedule}`,
			`{operator: Exists}`) + "]"
	other := pick(w, spread, spread, spread, "nodeSelector: {disk: ssd}",
		"nodeAffinity: {"+required+": {nodeSelectorTerms: ["+term()+w.maybe(30, ", "+term())+"]}}",
		w.podRule("podAffinity", pick(w, "db", "rook-ceph-mon", app)),
		w.podRule("podAntiAffinity", pick(w, "db", "rook-ceph-mgr", app)),
		fmt.Sprintf("antiAffinity: {mode: %s, topologyKey: %s}", pick(w, "Required", "Spread", "Preferred"),
			pick(w, zoneKey, hostKey, "disk")))
	return pick(w, tolerations, other, other, tolerations+", "+other)
}

func (w *world) podRule(field, app string) string {
	return fmt.Sprintf(`%s: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: %s, %s labelSelector: `+
		`{matchLabels: {app: %s}}}]}`,
		field, pick(w, hostKey, zoneKey),
		pick(w, "", "namespaceSelector: {},", "namespaces: [default, "+fixture.Namespace+"],"), app)
}
