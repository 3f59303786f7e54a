package fit

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/rook"
)

func (s *Site) findHalfMade(own []corev1.Pod) {
	unused := sets.New[string]()
	for _, pv := range s.snapshot.Volumes {
		if ref := pv.Spec.ClaimRef; ref != nil && ref.Namespace == s.Namespace() && pv.Status.Phase != corev1.VolumeReleased {
			unused.Insert(ref.Name)
		}
	}
	for _, i := range s.Instances {
		unused.Delete(claimsOf(i.Pod)...)
	}
	for i := range own {
		kind, _ := rook.KindOf(own[i].Labels)
		if claims := claimsOf(&own[i]); (kind == daemon.OSDPrepare || kind == daemon.MonCanary) && len(claims) > 0 && unused.HasAll(claims...) {
			s.halfMade = append(s.halfMade, &own[i])
			unused.Delete(claims...)
		}
	}
}

// volumes takes one of Rook's that no pod is known to use for free, or its daemon would seem to lack one.
func (s *Site) volumes() []corev1.PersistentVolume {
	mounted, setNames := sets.New[string](), sets.New("")
	for _, i := range s.Instances {
		mounted.Insert(claimsOf(i.Pod)...)
	}
	for _, pod := range s.halfMade {
		mounted.Insert(claimsOf(pod)...)
	}
	for _, pod := range s.Predictor.Pods() {
		setNames.Insert(pod.Set)
	}
	var volumes []corev1.PersistentVolume
	for _, pv := range s.snapshot.Volumes {
		ref := pv.Spec.ClaimRef
		if ref != nil && ref.Namespace != s.Namespace() && s.snapshot.AllVolumes {
			continue
		}
		if ref != nil && ref.Namespace == s.Namespace() && !mounted.Has(ref.Name) && pv.Status.Phase != corev1.VolumeReleased {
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
