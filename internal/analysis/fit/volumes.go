package fit

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

func (s *ClusterModel) findProvisioning(own []corev1.Pod) {
	unused := sets.New[string]()
	for _, pv := range s.observed.Volumes {
		ref := pv.Spec.ClaimRef
		if ref != nil && ref.Namespace == s.Namespace() && pv.Status.Phase != corev1.VolumeReleased {
			unused.Insert(ref.Name)
		}
	}
	for _, i := range s.Instances {
		unused.Delete(claimsOf(i.Pod)...)
	}
	for i := range own {
		kind, _ := rook.KindOf(own[i].Labels)
		claims := claimsOf(&own[i])
		if (kind == daemon.OSDPrepare || kind == daemon.MonCanary) && len(claims) > 0 && unused.HasAll(claims...) {
			s.provisioning = append(s.provisioning, &own[i])
			unused.Delete(claims...)
		}
	}
}

// volumes returns the PersistentVolumes for the simulator. One of Rook's that no known pod uses counts as available,
// because its daemon would otherwise seem to lack a volume.
func (s *ClusterModel) volumes() []corev1.PersistentVolume {
	mounted := sets.New[string]()
	setNames := sets.New("")
	for _, i := range s.Instances {
		mounted.Insert(claimsOf(i.Pod)...)
	}
	for _, pod := range s.provisioning {
		mounted.Insert(claimsOf(pod)...)
	}
	for _, pod := range s.Predictor.Pods() {
		setNames.Insert(pod.Set)
	}
	var volumes []corev1.PersistentVolume
	for _, pv := range s.observed.Volumes {
		ref := pv.Spec.ClaimRef
		if ref != nil && ref.Namespace != s.Namespace() && s.observed.AllVolumes {
			continue
		}
		if ref != nil && ref.Namespace == s.Namespace() && !mounted.Has(ref.Name) &&
			pv.Status.Phase != corev1.VolumeReleased {
			for set := range setNames {
				if rook.ClaimOfSet(ref.Name, set) {
					pv.Spec.ClaimRef, pv.Status.Phase = nil, corev1.VolumeAvailable
				}
			}
		}
		volumes = append(volumes, pv)
	}
	return volumes
}

func claimsOf(pod *corev1.Pod) []string {
	var names []string
	for _, v := range pod.Spec.Volumes {
		if v.PersistentVolumeClaim != nil {
			names = append(names, v.PersistentVolumeClaim.ClaimName)
		}
	}
	return names
}
