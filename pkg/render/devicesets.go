package render

import (
	"cmp"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/rook"
)

func deviceSets(s *ocsv1.StorageClusterSpec, placements []setPlacement) []cephv1.StorageClassDeviceSet {
	var sets []cephv1.StorageClassDeviceSet
	for i := range s.StorageDeviceSets {
		set := &s.StorageDeviceSets[i]
		replicas, count := spec.Shape(set)
		slow := set.DeviceClass != "" && strings.EqualFold(set.DeviceType, "hdd")
		template := cephv1.StorageClassDeviceSet{
			Count:                count,
			Portable:             set.Portable,
			Placement:            placements[i].osd,
			PreparePlacement:     &placements[i].prepare,
			Resources:            override(resources(s, ocsv1.ResourcesOSD), set.Resources),
			VolumeClaimTemplates: osdClaims(set),
			TuneSlowDeviceClass:  slow,
			TuneFastDeviceClass:  !slow && (set.DeviceClass == "" || set.DeviceType != ""),
			Encrypted:            spec.Encrypted(s, set),
		}
		for replica := range replicas {
			template.Name = spec.RookSetName(set, replica)
			sets = append(sets, *template.DeepCopy())
		}
	}
	return sets
}

func osdClaims(set *ocsv1.StorageDeviceSet) []cephv1.VolumeClaimTemplate {
	var claims []cephv1.VolumeClaimTemplate
	add := func(template *ocsv1.VolumeClaimTemplate, name string) {
		if template == nil {
			return
		}
		c := claim(template)
		c.Name = name
		c.Spec.VolumeMode = cmp.Or(c.Spec.VolumeMode, new(corev1.PersistentVolumeBlock))
		if len(c.Spec.AccessModes) == 0 {
			c.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
		}
		// Rook reads these two from whichever template comes last, so each gets them.
		if set.InitialWeight != "" {
			metav1.SetMetaDataAnnotation(&c.ObjectMeta, "crushInitialWeight", strings.TrimSuffix(set.InitialWeight, "TiB"))
		}
		if set.PrimaryAffinity != "" {
			metav1.SetMetaDataAnnotation(&c.ObjectMeta, "crushPrimaryAffinity", set.PrimaryAffinity)
		}
		claims = append(claims, c)
	}
	add(&set.DataPVCTemplate, set.DataPVCTemplate.Metadata.Name)
	add(set.MetadataPVCTemplate, spec.MetadataClaim)
	add(set.WalPVCTemplate, spec.WALClaim)
	metav1.SetMetaDataAnnotation(&claims[0].ObjectMeta, rook.AnnotationDeviceClass, spec.DeviceClass(set))
	return claims
}

func claim(template *ocsv1.VolumeClaimTemplate) cephv1.VolumeClaimTemplate {
	template = template.DeepCopy()
	return cephv1.VolumeClaimTemplate{
		ObjectMeta: metav1.ObjectMeta{Name: template.Metadata.Name, Labels: template.Metadata.Labels, Annotations: template.Metadata.Annotations},
		Spec:       template.Spec,
	}
}
