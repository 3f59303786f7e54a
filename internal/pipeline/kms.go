package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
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
		found = checkKMS(in.KMS, "The ConfigMap "+KMSConfigMap, field)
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

// kmsProvider is what Rook requires of one kind of key management service.
type kmsProvider struct {
	// required are the connection details that must be set.
	required []string
	// tokenSecret is the detail by which ocs-operator's ConfigMap names the Secret with the credentials.
	tokenSecret string
}

var kmsProviders = map[string]kmsProvider{
	"vault":         {required: []string{"VAULT_ADDR"}},
	"ibmkeyprotect": {required: []string{"IBM_KP_SERVICE_INSTANCE_ID"}, tokenSecret: "IBM_KP_SECRET_NAME"},
	"kmip":          {required: []string{"KMIP_ENDPOINT"}, tokenSecret: "KMIP_SECRET_NAME"},
	"azure-kv":      {required: []string{"AZURE_VAULT_URL", "AZURE_TENANT_ID", "AZURE_CLIENT_ID", "AZURE_CERT_SECRET_NAME"}},
}

// checkWrittenKMS checks a key management service that the spec itself describes.
func checkWrittenKMS(s *ocsv1.StorageClusterSpec) finding.List {
	kms := spec.Security(s).KMS
	if kms == nil || !kms.IsEnabled() || s.ExternalStorage.Enable {
		return nil
	}
	return checkKMS(*kms, "connectionDetails", spec.SecurityPath().Child("kms").String())
}

func checkKMS(kms cephv1.KeyManagementServiceSpec, source, field string) (found finding.List) {
	details := kms.ConnectionDetails
	name := details["KMS_PROVIDER"]
	provider, known := kmsProviders[name]
	if !known {
		found.Add(finding.Error, finding.InvalidValue, field,
			"%s has the KMS_PROVIDER %q. Rook knows %s.", source, name, text.List(slices.Sorted(maps.Keys(kmsProviders))))
		return found
	}
	missing := slices.DeleteFunc(slices.Clone(provider.required), func(key string) bool { return strings.TrimSpace(details[key]) != "" })
	if kms.TokenSecretName == "" && !kms.IsAzureMS() && !kms.IsK8sAuthEnabled() && !kms.IsAgentAuthEnabled() {
		if strings.HasSuffix(source, KMSConfigMap) {
			missing = append(missing, cmp.Or(provider.tokenSecret, "a VAULT_AUTH_METHOD of token, kubernetes or agent"))
		} else {
			missing = append(missing, "the field "+spec.SecurityPath().Child("kms", "tokenSecretName").String())
		}
	}
	if len(missing) > 0 {
		found.Add(finding.Error, finding.InvalidValue, field, "%s lacks %s, without which Rook cannot use %s.", source, text.List(missing), name)
	}
	if details["VAULT_TOKEN"] != "" {
		found.Add(finding.Error, finding.InvalidValue, field,
			"%s has a VAULT_TOKEN, which would be copied into the CephCluster. Move it to the Secret %s, under the key token.",
			source, cmp.Or(kms.TokenSecretName, vaultTokenSecret))
	}
	if details["VAULT_RGW_AUTH_METHOD"] != "" {
		found.Add(finding.Warning, finding.FieldNotHandled, field, "%s has VAULT_RGW_AUTH_METHOD, but Roost does not set up the gateways' own encryption.", source)
	}
	return found
}

const vaultTokenSecret = "ocs-kms-token"

// kmsOf fills in what ocs-operator's users are used to leaving out.
func kmsOf(written map[string]string) cephv1.KeyManagementServiceSpec {
	const provider, method = "KMS_PROVIDER", "VAULT_AUTH_METHOD"
	kms := cephv1.KeyManagementServiceSpec{ConnectionDetails: labels.Merge(labels.Set{provider: "vault"}, written)}
	switch kms.ConnectionDetails[provider] {
	case "vault":
		if kms.ConnectionDetails = labels.Merge(labels.Set{"VAULT_SECRET_ENGINE": "kv", method: "token"}, kms.ConnectionDetails); kms.ConnectionDetails[method] == "token" {
			kms.TokenSecretName = vaultTokenSecret
		}
	default:
		kms.TokenSecretName = written[kmsProviders[kms.ConnectionDetails[provider]].tokenSecret]
	}
	return kms
}
