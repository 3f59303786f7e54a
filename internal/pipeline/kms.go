package pipeline

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
)

// KMSConfigMap describes a namespace's key management service, under the name that ocs-operator reads.
const KMSConfigMap = "ocs-kms-connection-details"

// findKMS never lets go of a service that the OSDs use, and makes no OSD while it does not know where the keys are to go.
func (out *Outcome) findKMS(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	const field = "spec.encryption.kms.enable"
	details, known := snapshot.KMS[out.Cluster.Namespace]
	if len(details) > 0 {
		in.KMS = kmsOf(details)
		found = checkKMS(in.KMS.ConnectionDetails, field)
		if ptr.Deref(in.Cluster.Spec.Encryption.KeyRotation.Enable, false) && !in.KMS.IsVaultKMS() {
			found.Add(finding.Warning, finding.NoEffect, "spec.encryption.keyRotation.enable", "The keys do not rotate: of the key management services, Rook can store a new key only in Vault.")
		}
		return found, nil
	}
	if ceph := out.Live.Cluster(); ceph != nil {
		in.KMS = ceph.Spec.Security.KeyManagementService
	}
	const lacks = "The namespace has no ConfigMap " + KMSConfigMap + " that describes the key management service. "
	switch {
	case !known && in.KMS.IsEnabled():
	case !known:
		found.Add(finding.Info, finding.KMSMissing, field, "The input does not have the ConfigMap %s, so the CephCluster is shown without its key management service.", KMSConfigMap)
	case in.KMS.IsEnabled():
		found.Add(finding.Warning, finding.KMSMissing, field, lacks+"The OSDs keep the one that they have. Put the ConfigMap back.")
	default:
		holds.Add(finding.Warning, finding.KMSMissing, field, lacks+"The operator writes nothing until it is there, or the keys would go into Secrets. Create it, or turn this off.")
	}
	return found, holds
}

func checkKMS(details map[string]string, field string) (found finding.List) {
	const lead = "The ConfigMap " + KMSConfigMap + " "
	providers := []string{"vault", "ibmkeyprotect", "kmip", "azure-kv"}
	switch provider := details["KMS_PROVIDER"]; {
	case !slices.Contains(providers, provider):
		found.Add(finding.Error, finding.InvalidValue, field, lead+"has the KMS_PROVIDER %q. Rook knows %s.", provider, text.List(providers))
	case provider == "vault" && details["VAULT_ADDR"] == "":
		found.Add(finding.Error, finding.InvalidValue, field, lead+"needs Vault's address, as VAULT_ADDR.")
	case details["VAULT_TOKEN"] != "":
		found.Add(finding.Error, finding.InvalidValue, field, lead+"has a VAULT_TOKEN, which would be copied into the CephCluster. Move it to the Secret ocs-kms-token, under the key token.")
	case details["VAULT_RGW_AUTH_METHOD"] != "":
		found.Add(finding.Warning, finding.FieldNotHandled, field, lead+"has VAULT_RGW_AUTH_METHOD, but Roost does not set up the gateways' own encryption.")
	}
	return found
}

// kmsOf fills in what ocs-operator's users are used to leaving out.
func kmsOf(written map[string]string) cephv1.KeyManagementServiceSpec {
	const provider, method = "KMS_PROVIDER", "VAULT_AUTH_METHOD"
	kms := cephv1.KeyManagementServiceSpec{ConnectionDetails: labels.Merge(labels.Set{provider: "vault"}, written)}
	switch kms.ConnectionDetails[provider] {
	case "vault":
		if kms.ConnectionDetails = labels.Merge(labels.Set{"VAULT_SECRET_ENGINE": "kv", method: "token"}, kms.ConnectionDetails); kms.ConnectionDetails[method] == "token" {
			kms.TokenSecretName = "ocs-kms-token"
		}
	case "ibmkeyprotect":
		kms.TokenSecretName = written["IBM_KP_SECRET_NAME"]
	case "kmip":
		kms.TokenSecretName = written["KMIP_SECRET_NAME"]
	}
	return kms
}
