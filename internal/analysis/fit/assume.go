package fit

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
	"github.com/roost-operator/roost/pkg/storageclass"
)

// Assuming returns the model with these daemons in place of its own, and its resources applied. A new one that has no
// node is left out.
func (m *ClusterModel) Assuming(daemons []Daemon) *ClusterModel {
	next := m.clone()
	next.Live = m.Modelled
	next.Instances = nil
	next.assumed = m.assumed.Clone()
	volumes := map[string]corev1.PersistentVolume{}
	claimed := sets.New[string]()
	for _, pv := range m.observed.Volumes {
		volumes[pv.Name] = pv
		if pv.Spec.ClaimRef != nil && pv.Spec.ClaimRef.Namespace == m.Namespace() {
			claimed.Insert(pv.Spec.ClaimRef.Name)
		}
	}
	for _, d := range daemons {
		if d.New && d.State == Pending {
			continue
		}
		i := rook.Instance{Name: d.Name, Daemon: d.Daemon, Pod: new(*d.pod)}
		i.Pod.Spec.NodeName = d.Node
		if d.New {
			i.Pod.Name = d.Name
		}
		if d.State == Expected {
			next.assumed.Insert(d.Name)
		}
		if node := m.nodes[d.Node]; node != nil {
			i.Host = node.Labels[corev1.LabelHostname]
			if len(d.volumes) == 0 && !claimed.HasAny(claimsOf(i.Pod)...) {
				d.volumes = m.likelyVolume(i, node)
			}
		}
		for _, pv := range d.volumes {
			bound := *pv
			bound.Spec.ClaimRef = &corev1.ObjectReference{Namespace: m.Namespace(), Name: pv.Name}
			bound.Status.Phase = corev1.VolumeBound
			volumes[pv.Name] = bound
			i.Pod.Spec.Volumes = append(slices.Clip(i.Pod.Spec.Volumes), corev1.Volume{
				VolumeSource: corev1.VolumeSource{
					PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: pv.Name},
				},
			})
		}
		next.Instances = append(next.Instances, i)
	}
	next.observed.Volumes = slices.Collect(maps.Values(volumes))
	return next
}

// likelyVolume returns an assumed PersistentVolume for a daemon whose volume is unknown: on the daemon's host if its
// StorageClass has only local volumes, and otherwise in its zone.
func (m *ClusterModel) likelyVolume(i rook.Instance, node *corev1.Node) []*corev1.PersistentVolume {
	template, _ := m.Predictor.Template(i)
	if len(template.Claims) == 0 {
		return nil
	}
	key := corev1.LabelTopologyZone
	class := storageclass.Find(m.observed.StorageClasses, template.Claims[0].StorageClassName)
	if class != nil && class.Provisioner == volumehelper.NotSupportedProvisioner {
		key = corev1.LabelHostname
	}
	if node.Labels[key] == "" {
		return nil
	}
	return []*corev1.PersistentVolume{{
		ObjectMeta: metav1.ObjectMeta{Name: "of " + i.Name},
		Spec: corev1.PersistentVolumeSpec{
			NodeAffinity: &corev1.VolumeNodeAffinity{
				Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
					MatchExpressions: []corev1.NodeSelectorRequirement{{
						Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{node.Labels[key]},
					}},
				}}},
			},
		},
	}}
}

// Assumed counts the daemons that Assuming has put on a node.
func (m *ClusterModel) Assumed() int { return m.assumed.Len() }

// ForEdit is NewClusterModel with the daemons that run. Where files have Rook's resources without their pods, it
// assumes the pods that Rook would create.
func ForEdit(observed snapshot.Snapshot, state desired.State) *ClusterModel {
	model := NewClusterModel(observed, state)
	if observed.Offline && state.Live.Cluster() != nil {
		state.Resources = nil
		before := NewClusterModel(observed, state)
		before = before.Assuming(before.CurrentDaemons())
		model.Instances = before.Instances
		model.assumed = before.assumed
		model.observed.Volumes = before.observed.Volumes
	}
	return model
}

// CurrentDaemons returns the daemons as they are now. If Ceph has none yet, or the input lacks the pods of some kind, a
// simulation places those.
func (m *ClusterModel) CurrentDaemons() []Daemon {
	b := m.newBatch()
	made := sets.New[daemon.Kind]()
	seen := sets.New[daemon.Kind]()
	for _, i := range m.Instances {
		made.Insert(i.Daemon)
		if i.Node() != "" || i.Pod.Status.Phase != "" {
			seen.Insert(i.Daemon)
		}
	}
	if len(seen) == 0 || !m.observed.AllPods {
		b.addNew()
		b.workloads = slices.DeleteFunc(b.workloads, func(w schedule.Workload) bool {
			return made.Has(b.groups[w.Group].daemon)
		})
		for n := range m.Instances {
			if i := &m.Instances[n]; !seen.Has(i.Daemon) {
				b.addExisting(i, false)
			}
		}
	}
	if m.NodesUnknown || b.size() > maxPods {
		return m.daemons(b, nil)
	}
	return m.daemons(b, m.simulator(m.lowestPriority()).Solve(b.workloads).Example)
}
