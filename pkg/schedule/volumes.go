package schedule

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/pkg/storageclass"
)

// volume is a persistent volume and the nodes that it reaches.
type volume struct {
	*corev1.PersistentVolume
	nodes *nodeSet
	taken bool
}

type volumeTable struct {
	nodes   *nodeTable
	classes []storagev1.StorageClass
	// free are the smallest first, as the scheduler takes them.
	free    []*corev1.PersistentVolume
	byClaim map[string]*corev1.PersistentVolume
	// counted says of a class whether all its free volumes are known.
	counted func(class string) bool
	volumes map[*corev1.PersistentVolume]*volume
	claims  map[string]*claim
}

// claim is a new PVC, with the nodes on which it can be bound.
type claim struct {
	class string
	spec  *corev1.PersistentVolumeClaimSpec
	// suitable are the free volumes that meet it, by node.
	suitable map[int][]*volume
	// provisioned are the nodes for which a volume can be made.
	provisioned *nodeSet
}

func newVolumeTable(cluster Cluster, namespace string, nodes *nodeTable) *volumeTable {
	t := &volumeTable{
		nodes: nodes, classes: cluster.Classes, byClaim: map[string]*corev1.PersistentVolume{},
		volumes: map[*corev1.PersistentVolume]*volume{}, claims: map[string]*claim{},
	}
	seen := map[string]bool{}
	t.counted = func(class string) bool { return !cluster.VolumesPartial || seen[class] }
	for i := range cluster.Volumes {
		pv := &cluster.Volumes[i]
		seen[volumehelper.GetPersistentVolumeClass(pv)] = true
		switch ref := pv.Spec.ClaimRef; {
		case pv.Status.Phase == corev1.VolumeReleased || pv.Status.Phase == corev1.VolumeFailed:
		case ref == nil && pv.Status.Phase != corev1.VolumeBound:
			t.free = append(t.free, pv)
		case ref != nil && ref.Namespace == namespace:
			t.byClaim[ref.Name] = pv
		}
	}
	slices.SortFunc(t.free, func(a, b *corev1.PersistentVolume) int {
		return cmp.Or(a.Spec.Capacity.Storage().Cmp(*b.Spec.Capacity.Storage()), cmp.Compare(a.Name, b.Name))
	})
	return t
}

func (t *volumeTable) volume(pv *corev1.PersistentVolume) *volume {
	if t.volumes[pv] == nil {
		t.volumes[pv] = &volume{
			PersistentVolume: pv,
			nodes: t.nodes.matching(nil,
				ptr.Deref(pv.Spec.NodeAffinity, corev1.VolumeNodeAffinity{}).Required),
		}
	}
	return t.volumes[pv]
}

func (t *volumeTable) boundTo(pod *corev1.Pod) []*volume {
	var bound []*volume
	for _, v := range pod.Spec.Volumes {
		if v.PersistentVolumeClaim != nil && t.byClaim[v.PersistentVolumeClaim.ClaimName] != nil {
			bound = append(bound, t.withinLabels(t.volume(t.byClaim[v.PersistentVolumeClaim.ClaimName])))
		}
	}
	return bound
}

// zoneLabels gives each label by which an old volume tells its place, and today's name of it.
var zoneLabels = map[string]string{
	corev1.LabelTopologyZone:            corev1.LabelTopologyZone,
	corev1.LabelFailureDomainBetaZone:   corev1.LabelTopologyZone,
	corev1.LabelTopologyRegion:          corev1.LabelTopologyRegion,
	corev1.LabelFailureDomainBetaRegion: corev1.LabelTopologyRegion,
}

// withinLabels narrows a bound volume to the zones in its labels. A node that tells no place at all may have it.
func (t *volumeTable) withinLabels(v *volume) *volume {
	placed := func(labels map[string]string) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(zoneLabels)), func(key string) bool {
			return labels[key] != ""
		})
	}
	if !placed(v.Labels) {
		return v
	}
	return &volume{PersistentVolume: v.PersistentVolume, nodes: v.nodes.where(func(node int) bool {
		own := t.nodes.list[node].Labels
		for key, current := range zoneLabels {
			zones := v.Labels[key]
			if zones != "" && !slices.Contains(strings.Split(zones, "__"), cmp.Or(own[key], own[current])) {
				return !placed(own)
			}
		}
		return true
	})}
}

// newClaims returns the PVCs in the order in which the scheduler meets them, smallest first.
func (t *volumeTable) newClaims(specs []corev1.PersistentVolumeClaimSpec) []*claim {
	var claims []*claim
	for i := range specs {
		id := identity(specs[i])
		if t.claims[id] == nil {
			t.claims[id] = t.newClaim(&specs[i])
		}
		claims = append(claims, t.claims[id])
	}
	slices.SortStableFunc(claims, func(a, b *claim) int {
		return a.spec.Resources.Requests.Storage().Cmp(*b.spec.Resources.Requests.Storage())
	})
	return claims
}

func (t *volumeTable) newClaim(spec *corev1.PersistentVolumeClaimSpec) *claim {
	c := &claim{spec: spec, suitable: map[int][]*volume{}, provisioned: t.nodes.all}
	class := storageclass.Find(t.classes, spec.StorageClassName)
	if class == nil {
		return c
	}
	c.class = class.Name
	if static := class.Provisioner == volumehelper.NotSupportedProvisioner; static && t.counted(class.Name) {
		c.provisioned = &nodeSet{}
	} else if terms := storageclass.AllowedTerms(class); len(terms) > 0 {
		c.provisioned = t.nodes.matching(nil, &corev1.NodeSelector{NodeSelectorTerms: terms})
	}

	requested := &corev1.PersistentVolumeClaim{Spec: *spec}
	requested.Spec.StorageClassName = &class.Name
	for _, pv := range t.free {
		// The node is left out of the question, to ask it once for each volume. One from a file may have no phase.
		anywhere := *pv
		anywhere.Spec.NodeAffinity, anywhere.Status.Phase = nil, corev1.VolumeAvailable
		match, _ := volumehelper.FindMatchingVolume(requested, []*corev1.PersistentVolume{&anywhere}, &corev1.Node{},
			nil, true, true)
		if match != nil {
			for _, node := range t.volume(pv).nodes.list {
				c.suitable[node] = append(c.suitable[node], t.volume(pv))
			}
		}
	}
	return c
}

// meet picks the free volumes that PVCs would get on a node, and names the first PVC that cannot be bound there.
func meet(claims []*claim, node int) (picked []*volume, unmet *claim) {
	for _, c := range claims {
		suitable := c.suitable[node]
		i := slices.IndexFunc(suitable, func(v *volume) bool { return !v.taken && !slices.Contains(picked, v) })
		if i >= 0 {
			picked = append(picked, suitable[i])
		} else if !c.provisioned.has(node) {
			return nil, c
		}
	}
	return picked, nil
}
