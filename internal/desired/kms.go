package desired

import (
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/desired/render"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// findKMS reads the key management service. It never drops a service that the OSDs use, and blocks the creation of OSDs
// while the service is unknown.
func (state *State) findKMS(in *render.Input, observed snapshot.Snapshot) (found, holds finding.List) {
	const field = "spec.encryption.kms.enable"
	details, known := observed.KMS[state.Cluster.Namespace]
	if len(details) > 0 {
		in.KMS = spec.KMSFromConfigMap(details)
		found = spec.CheckKMS(in.KMS, "The ConfigMap "+spec.KMSConfigMap, field)
		if ptr.Deref(in.Cluster.Spec.Encryption.KeyRotation.Enable, false) && !in.KMS.IsVaultKMS() {
			found.Add(finding.Warning, finding.NoEffect, "spec.encryption.keyRotation.enable",
				"The keys do not rotate: of the key management services, Rook can store a new key only in Vault.")
		}
		return found, nil
	}
	if ceph := state.Known.Cluster(); ceph != nil {
		in.KMS = ceph.Spec.Security.KeyManagementService
	}
	const lacks = "The namespace has no ConfigMap " + spec.KMSConfigMap + " that describes the key management service. "
	switch {
	case !known && in.KMS.IsEnabled():
	case !known:
		found.Add(finding.Info, finding.KMSMissing, field,
			"The input does not have the ConfigMap %s, so the CephCluster is shown without its key management "+
				"service.", spec.KMSConfigMap)
	case in.KMS.IsEnabled():
		found.Add(finding.Warning, finding.KMSMissing, field,
			lacks+"The OSDs keep using their current key management service. Restore the ConfigMap.")
	default:
		holds.Add(finding.Warning, finding.KMSMissing, field,
			lacks+"The operator writes nothing until the ConfigMap exists, because the keys would otherwise be "+
				"stored in Secrets. Create the ConfigMap, or set this field to false.")
	}
	return found, holds
}
