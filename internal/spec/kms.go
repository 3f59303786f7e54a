package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

// KMSConfigMap describes a namespace's key management service, under the name that ocs-operator reads.
const KMSConfigMap = "ocs-kms-connection-details"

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
	"azure-kv": {
		required: []string{"AZURE_VAULT_URL", "AZURE_TENANT_ID", "AZURE_CLIENT_ID", "AZURE_CERT_SECRET_NAME"},
	},
}

// CheckInlineKMS checks a key management service that the spec itself describes.
func CheckInlineKMS(s *ocsv1.StorageClusterSpec) finding.List {
	kms := Security(s).KMS
	if kms == nil || !kms.IsEnabled() || s.ExternalStorage.Enable {
		return nil
	}
	return CheckKMS(*kms, "connectionDetails", SecurityPath().Child("kms").String())
}

// CheckKMS reports connection details that Rook would refuse. source names where the details are written.
func CheckKMS(kms cephv1.KeyManagementServiceSpec, source, field string) (found finding.List) {
	details := kms.ConnectionDetails
	name := details["KMS_PROVIDER"]
	provider, known := kmsProviders[name]
	if !known {
		found.Add(finding.Error, finding.InvalidValue, field,
			"%s has the KMS_PROVIDER %q. Rook knows %s.", source, name,
			text.List(slices.Sorted(maps.Keys(kmsProviders))))
		return found
	}
	missing := slices.DeleteFunc(slices.Clone(provider.required), func(key string) bool {
		return strings.TrimSpace(details[key]) != ""
	})
	if kms.TokenSecretName == "" && !kms.IsAzureMS() && !kms.IsK8sAuthEnabled() && !kms.IsAgentAuthEnabled() {
		if strings.HasSuffix(source, KMSConfigMap) {
			missing = append(missing, cmp.Or(provider.tokenSecret, "a VAULT_AUTH_METHOD of token, kubernetes or agent"))
		} else {
			missing = append(missing, "the field "+SecurityPath().Child("kms", "tokenSecretName").String())
		}
	}
	if len(missing) > 0 {
		found.Add(finding.Error, finding.InvalidValue, field,
			"%s lacks %s, without which Rook cannot use %s.", source, text.List(missing), name)
	}
	if details["VAULT_TOKEN"] != "" {
		found.Add(finding.Error, finding.InvalidValue, field,
			"%s has a VAULT_TOKEN, which would be copied into the CephCluster. "+
				"Move it to the Secret %s, under the key token.",
			source, cmp.Or(kms.TokenSecretName, vaultTokenSecret))
	}
	if details["VAULT_RGW_AUTH_METHOD"] != "" {
		found.Add(finding.Warning, finding.FieldNotHandled, field,
			"%s has VAULT_RGW_AUTH_METHOD, but Roost does not set up the gateways' own encryption.", source)
	}
	return found
}

const vaultTokenSecret = "ocs-kms-token"

// KMSFromConfigMap fills in what ocs-operator's users are used to leaving out.
func KMSFromConfigMap(written map[string]string) cephv1.KeyManagementServiceSpec {
	const provider, method = "KMS_PROVIDER", "VAULT_AUTH_METHOD"
	kms := cephv1.KeyManagementServiceSpec{ConnectionDetails: labels.Merge(labels.Set{provider: "vault"}, written)}
	switch kms.ConnectionDetails[provider] {
	case "vault":
		kms.ConnectionDetails = labels.Merge(labels.Set{"VAULT_SECRET_ENGINE": "kv", method: "token"},
			kms.ConnectionDetails)
		if kms.ConnectionDetails[method] == "token" {
			kms.TokenSecretName = vaultTokenSecret
		}
	default:
		kms.TokenSecretName = written[kmsProviders[kms.ConnectionDetails[provider]].tokenSecret]
	}
	return kms
}
