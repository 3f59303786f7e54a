package fit

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/schedule"
)

// Assuming returns the site with these daemons in place of its own, and its resources applied. A new one that has no node is left out.
func (s *Site) Assuming(daemons []Daemon) *Site {
	next := s.clone()
	next.Live, next.Instances, next.assumed = s.Subject, nil, s.assumed.Clone()
	volumes := map[string]corev1.PersistentVolume{}
	claimed := sets.New[string]()
	for _, pv := range s.snapshot.Volumes {
		if volumes[pv.Name] = pv; pv.Spec.ClaimRef != nil && pv.Spec.ClaimRef.Namespace == s.Namespace() {
			claimed.Insert(pv.Spec.ClaimRef.Name)
		}
	}
	for _, d := range daemons {
		if d.New && d.State == Pending {
			continue
		}
		i := rook.Instance{Name: d.Name, Daemon: d.Daemon, Pod: new(*d.pod)}
		if i.Pod.Spec.NodeName = d.Node; d.New {
			i.Pod.Name = d.Name
		}
		if d.State == Expected {
			next.assumed.Insert(d.Name)
		}
		if node := s.nodes[d.Node]; node != nil {
			i.Host = node.Labels[corev1.LabelHostname]
			if len(d.volumes) == 0 && !claimed.HasAny(claimsOf(i.Pod)...) {
				d.volumes = s.likelyVolume(i, node)
			}
		}
		for _, pv := range d.volumes {
			bound := *pv
			bound.Spec.ClaimRef, bound.Status.Phase = &corev1.ObjectReference{Namespace: s.Namespace(), Name: pv.Name}, corev1.VolumeBound
			volumes[pv.Name] = bound
			i.Pod.Spec.Volumes = append(slices.Clip(i.Pod.Spec.Volumes), corev1.Volume{
				VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: pv.Name}},
			})
		}
		next.Instances = append(next.Instances, i)
	}
	next.snapshot.Volumes = slices.Collect(maps.Values(volumes))
	return next
}

// likelyVolume stands in for a volume that is unknown. It is taken to be on its daemon's host if its
// class has only local volumes, and otherwise in its zone.
func (s *Site) likelyVolume(i rook.Instance, node *corev1.Node) []*corev1.PersistentVolume {
	template, _ := s.Predictor.Template(i)
	if len(template.Claims) == 0 {
		return nil
	}
	key := corev1.LabelTopologyZone
	if class := storageclass.Find(s.snapshot.Classes, template.Claims[0].StorageClassName); class != nil && class.Provisioner == volumehelper.NotSupportedProvisioner {
		key = corev1.LabelHostname
	}
	if node.Labels[key] == "" {
		return nil
	}
	return []*corev1.PersistentVolume{{
		ObjectMeta: metav1.ObjectMeta{Name: "of " + i.Name},
		Spec: corev1.PersistentVolumeSpec{NodeAffinity: &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
			MatchExpressions: []corev1.NodeSelectorRequirement{{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{node.Labels[key]}}},
		}}}}},
	}}
}

// Assumed counts the daemons that Assuming has put on a node.
func (s *Site) Assumed() int { return s.assumed.Len() }

// ForEdit is NewSite with the daemons that run. Where files give Rook's resources without their pods, it has those that they would make.
func ForEdit(snapshot pipeline.Snapshot, out pipeline.Outcome) *Site {
	site := NewSite(snapshot, out)
	if snapshot.Offline && out.Live.Cluster() != nil {
		out.Children = nil
		before := NewSite(snapshot, out)
		before = before.Assuming(before.AsIs())
		site.Instances, site.assumed, site.snapshot.Volumes = before.Instances, before.assumed, before.snapshot.Volumes
	}
	return site
}

// AsIs returns the daemons as they are now. Those of a Ceph that has none yet, and of a kind whose pods
// the input leaves out, are where a trial puts them.
func (s *Site) AsIs() []Daemon {
	b, made, seen := s.newBatch(), sets.New[daemon.Kind](), sets.New[daemon.Kind]()
	for _, i := range s.Instances {
		if made.Insert(i.Daemon); i.Node() != "" || i.Pod.Status.Phase != "" {
			seen.Insert(i.Daemon)
		}
	}
	if len(seen) == 0 || !s.snapshot.AllPods {
		b.addNew()
		b.workloads = slices.DeleteFunc(b.workloads, func(w schedule.Workload) bool { return made.Has(b.groups[w.Group].daemon) })
		for n := range s.Instances {
			if i := &s.Instances[n]; !seen.Has(i.Daemon) {
				b.addExisting(i, false)
			}
		}
	}
	if s.NodesUnknown || b.size() > maxPods {
		return s.daemons(b, nil)
	}
	return s.daemons(b, s.simulator(s.lowestPriority()).Solve(b.workloads).Example)
}
