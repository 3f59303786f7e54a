package spec

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/finding"
)

// CephxPath is the path of the cephx settings.
func CephxPath() *field.Path { return SecurityPath().Child("cephx") }

// SecurityPath is the path of the CephCluster's security settings.
func SecurityPath() *field.Path { return field.NewPath(string(catalog.PartCluster), "security") }

// Security returns what the spec says of the CephCluster's security.
func Security(s *ocsv1.StorageClusterSpec) ocsv1.SecuritySpec {
	return ptr.Deref(s.ManagedResources.CephCluster.Security, ocsv1.SecuritySpec{})
}

var keyTypes = []ocsv1.KeyType{ocsv1.KeyTypeAES, ocsv1.KeyTypeAES256K}

// checkSecurity does the work of a schema, which the CRD does not have for these fields.
func checkSecurity(s *ocsv1.StorageClusterSpec) finding.List {
	security, path := Security(s), CephxPath()
	cephx := security.Cephx
	var errs field.ErrorList
	var found finding.List
	for i, cipher := range cephx.AllowedCiphers {
		if at := path.Child("allowedCiphers").Index(i); !slices.Contains(keyTypes, cipher) {
			errs = append(errs, field.NotSupported(at, cipher, keyTypes))
		} else if slices.Index(cephx.AllowedCiphers, cipher) < i {
			errs = append(errs, field.Duplicate(at, cipher))
		}
	}
	for name, keys := range map[string]ocsv1.KeySpec{
		"daemon": cephx.Daemon, "csi": cephx.CSI.KeySpec, "rbdMirrorPeer": cephx.RBDMirrorPeer,
	} {
		errs = append(errs, checkKeys(keys, cephx.AllowedCiphers, path.Child(name))...)
		if keys.KeyGeneration > 0 && keys.KeyRotationPolicy == "" {
			found.Add(finding.Warning, finding.NoEffect, path.Child(name, "keyGeneration").String(),
				"keyGeneration rotates no key until keyRotationPolicy is %s.", ocsv1.KeyRotationByGeneration)
		}
	}
	if daemon := cmp.Or(cephx.Daemon.KeyType, ocsv1.KeyTypeAES256K); !Allows(cephx.AllowedCiphers, daemon) {
		errs = append(errs, field.Invalid(path.Child("allowedCiphers"), cephx.AllowedCiphers,
			"must include "+string(daemon)+", the type of the daemons' keys"))
	}
	if keep := cephx.CSI.KeepPriorKeyCountMax; keep != nil && *keep > ocsv1.MaxPriorKeys {
		errs = append(errs, field.Invalid(path.Child("csi", "keepPriorKeyCountMax"), *keep,
			fmt.Sprintf("must be from 0 to %d", ocsv1.MaxPriorKeys)))
	}
	if security.KMS != nil && s.Encryption.KMS.Enable {
		errs = append(errs, field.Forbidden(SecurityPath().Child("kms"),
			"spec.encryption.kms is enabled too; remove one of the two"))
	}
	if rotation := security.KeyRotation; rotation != nil {
		errs = append(errs, checkSchedule(rotation.Schedule, SecurityPath().Child("keyRotation", "schedule"))...)
	}
	if cephx.Daemon.KeyType == ocsv1.KeyTypeAES {
		found.Add(finding.Warning, finding.SafetyCheckOff, path.Child("daemon", "keyType").String(),
			"Daemons with aes keys are open to CVE-2025-30156, and Ceph reports HEALTH_ERR for them. "+
				"Set this field only to recover from an allowedCiphers that has locked the daemons out, and then "+
				"remove it.")
	}
	return append(found, Invalid(errs...)...)
}

func checkKeys(keys ocsv1.KeySpec, allowed []ocsv1.KeyType, path *field.Path) field.ErrorList {
	var errs field.ErrorList
	policies := []ocsv1.KeyRotationPolicy{ocsv1.KeyRotationDisabled, ocsv1.KeyRotationByGeneration}
	if keys.KeyRotationPolicy != "" && !slices.Contains(policies, keys.KeyRotationPolicy) {
		errs = append(errs, field.NotSupported(path.Child("keyRotationPolicy"), keys.KeyRotationPolicy, policies))
	}
	switch {
	case keys.KeyType == "":
	case !slices.Contains(keyTypes, keys.KeyType):
		errs = append(errs, field.NotSupported(path.Child("keyType"), keys.KeyType, keyTypes))
	case !Allows(allowed, keys.KeyType):
		errs = append(errs, field.Invalid(path.Child("keyType"), keys.KeyType,
			"allowedCiphers does not include this type"))
	}
	return errs
}

// Allows reports whether a list of allowed ciphers lets Ceph accept keys of a type. An empty list allows all.
func Allows(ciphers []ocsv1.KeyType, keyType ocsv1.KeyType) bool {
	return len(ciphers) == 0 || slices.Contains(ciphers, keyType)
}
