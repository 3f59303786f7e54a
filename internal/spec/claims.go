package spec

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
)

// Claim is the storage class behind some volumes, and the field that names it. Nil is the default class.
type Claim struct {
	Class *string
	Field string
}

func claimAt(template *ocsv1.VolumeClaimTemplate, path *field.Path) []Claim {
	if template == nil {
		return nil
	}
	return []Claim{{template.Spec.StorageClassName, path.Child("spec", "storageClassName").String()}}
}

// SetClaims returns those of a device set, the data first.
func SetClaims(s *ocsv1.StorageClusterSpec, i int) []Claim {
	set, path := &s.StorageDeviceSets[i], SetPath(i)
	return slices.Concat(claimAt(&set.DataPVCTemplate, path.Child("dataPVCTemplate")),
		claimAt(set.MetadataPVCTemplate, path.Child("metadataPVCTemplate")), claimAt(set.WalPVCTemplate, path.Child("walPVCTemplate")))
}

// MonClaims returns that of the mons, or none if they keep their data on the host.
func MonClaims(s *ocsv1.StorageClusterSpec) []Claim {
	if s.MonPVCTemplate == nil && s.MonDataDirHostPath == "" && len(s.StorageDeviceSets) > 0 {
		return SetClaims(s, 0)[:1]
	}
	return claimAt(s.MonPVCTemplate, Path().Child("monPVCTemplate"))
}

// ArbiterClaims returns that of the arbiter, which is the mons' unless it has its own.
func ArbiterClaims(s *ocsv1.StorageClusterSpec) []Claim {
	if s.Arbiter.Enable && s.Arbiter.ArbiterMonPVCTemplate != nil {
		return claimAt(s.Arbiter.ArbiterMonPVCTemplate, Path().Child("arbiter", "arbiterMonPVCTemplate"))
	}
	return MonClaims(s)
}

// Claims returns all of them.
func Claims(s *ocsv1.StorageClusterSpec) []Claim {
	var claims []Claim
	for i := range s.StorageDeviceSets {
		claims = append(claims, SetClaims(s, i)...)
	}
	return slices.Concat(claims, MonClaims(s), ArbiterClaims(s))
}

var accessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce, corev1.ReadWriteOncePod, corev1.ReadWriteMany, corev1.ReadOnlyMany}

// checkClaim catches here what would otherwise fail only when Rook creates the claim.
func checkClaim(claim *ocsv1.VolumeClaimTemplate, path *field.Path, mode corev1.PersistentVolumeMode) finding.List {
	errs := metavalidation.ValidateLabels(claim.Metadata.Labels, path.Child("metadata", "labels"))
	path = path.Child("spec")
	if given := ptr.Deref(claim.Spec.VolumeMode, mode); given != mode {
		errs = append(errs, field.NotSupported(path.Child("volumeMode"), given, []corev1.PersistentVolumeMode{mode}))
	}
	for i, access := range claim.Spec.AccessModes {
		if !slices.Contains(accessModes, access) {
			errs = append(errs, field.NotSupported(path.Child("accessModes").Index(i), access, accessModes))
		}
	}
	if class := ptr.Deref(claim.Spec.StorageClassName, ""); class != "" && len(validation.IsDNS1123Subdomain(class)) > 0 {
		errs = append(errs, field.Invalid(path.Child("storageClassName"), class, "no storage class can have this name"))
	}
	errs = append(errs, metavalidation.ValidateLabelSelector(claim.Spec.Selector, metavalidation.LabelSelectorValidationOptions{}, path.Child("selector"))...)
	return Invalid(append(errs, checkBytes(*claim.Spec.Resources.Requests.Storage(), path.Child("resources", "requests", "storage"))...)...)
}

// checkBytes catches "512m", which is half a byte.
func checkBytes(quantity resource.Quantity, path *field.Path) field.ErrorList {
	if quantity.Format == resource.DecimalSI && quantity.CmpInt64(quantity.Value()) != 0 {
		return field.ErrorList{field.Invalid(path, quantity.String(), "m means thousandths of a byte; did you mean Mi?")}
	}
	return nil
}

func checkOSDClaim(claim *ocsv1.VolumeClaimTemplate, path *field.Path) finding.List {
	found := checkClaim(claim, path, corev1.PersistentVolumeBlock)
	if claim.Spec.Resources.Requests.Storage().Sign() <= 0 {
		found = append(found, Invalid(field.Required(path.Child("spec", "resources", "requests", "storage"), "give the size of each disk, such as 512Gi"))...)
	}
	if claim.Spec.StorageClassName == nil {
		found.Add(finding.Info, finding.DefaultClassInUse, path.Child("spec", "storageClassName").String(),
			"No storage class is named, so the disks come from the cluster's default one, and wait if it has none.")
	}
	return found
}

func checkMonClaim(claim *ocsv1.VolumeClaimTemplate, path *field.Path) finding.List {
	found := checkClaim(claim, path, corev1.PersistentVolumeFilesystem)
	rest := claim.DeepCopy()
	rest.Spec.StorageClassName, rest.Spec.VolumeMode, rest.Spec.AccessModes, rest.Spec.Resources = nil, nil, nil, corev1.VolumeResourceRequirements{}
	if isSet(reflect.ValueOf(rest.Spec)) || isSet(reflect.ValueOf(rest.Metadata)) {
		found.Add(finding.Warning, finding.NoEffect, path.String(), "Rook takes only the storage class and the size from a mon's claim. The rest has no effect.")
	}
	return found
}
