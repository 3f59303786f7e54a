package pipeline

import (
	"slices"

	routev1 "github.com/openshift/api/route/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// KMSConfigMap describes a namespace's key management service, under the name that ocs-operator reads.
const KMSConfigMap = "ocs-kms-connection-details"

// surround fills in what the children take from the cluster around them. A hold keeps them from being written.
func (out *Outcome) surround(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	ceph := out.Live.Cluster()
	in.OpenShift = snapshot.has(APIRoute, looksLikeOpenShift(snapshot.Nodes, out.Live))
	in.ServiceMonitors = snapshot.has(APIServiceMonitor, ceph == nil || ceph.Spec.Monitoring.Enabled)
	in.SingleNode = in.Layout.FailureDomain == ocsv1.FailureDomainOSD && in.Layout.Mons == 1 || in.Cluster.Spec.ExternalStorage.Enable && len(snapshot.Nodes) == 1
	in.ClassName = func(usual string) string { return className(usual, out.Cluster.Namespace, snapshot) }
	switch s := &in.Cluster.Spec; {
	case s.ExternalStorage.Enable:
		found = out.connect(in, snapshot)
	case spec.UsesKMS(s):
		found, holds = out.findKMS(in, snapshot)
	}
	return found, holds
}

func looksLikeOpenShift(nodes []corev1.Node, live rook.Children) bool {
	return len(rook.Of[*routev1.Route](live)) > 0 || slices.ContainsFunc(nodes, func(node corev1.Node) bool { return node.Labels["node.openshift.io/os_id"] != "" }) ||
		slices.ContainsFunc(rook.Of[*cephv1.CephObjectStore](live), func(store *cephv1.CephObjectStore) bool {
			return Managed(store) && store.Spec.GetServiceServingCert() != ""
		})
}

// className puts the namespace before the usual name of a class, if a StorageCluster of the same name in another namespace came first.
func className(usual, namespace string, snapshot Snapshot) string {
	longer := namespace + "-" + usual
	for _, class := range snapshot.beside("") {
		owner := class.GetLabels()[render.LabelNamespace]
		if class.GetName() == longer && owner == namespace || class.GetName() == usual && owner != namespace && owner != "" {
			return longer
		}
	}
	return usual
}

func (out *Outcome) connect(in *render.Input, snapshot Snapshot) (found finding.List) {
	const field, secret = "spec.externalStorage.enable", "the Secret " + external.SecretName
	details, known := snapshot.Connections[out.Cluster.Namespace]
	var connected string
	if ceph := out.Live.Cluster(); ceph != nil && ceph.Status.CephStatus != nil {
		connected = ceph.Status.CephStatus.FSID
	}
	switch {
	case !known:
		found.Add(finding.Info, finding.ConnectionMissing, field, "The input does not have %s, so the classes and services that follow from it are unknown.", secret)
	case details.Missing:
		found.Add(finding.Warning, finding.ConnectionMissing, field, "The namespace lacks %s. Run Rook's create-external-cluster-resources.py on the Ceph cluster, save what it prints as details.json, and then:", secret)
		found[0].Fix = text.Command([]string{"kubectl", "-n", out.Cluster.Namespace, "create", "secret", "generic", external.SecretName, "--from-file", external.SecretKey + "=details.json"})
	case details.Problem != "":
		found.Add(finding.Error, finding.ConnectionInvalid, field, "Roost cannot use %s: %s. Export it again with Rook's create-external-cluster-resources.py.", secret, details.Problem)
	case connected != "" && connected != details.FSID:
		found.Add(finding.Error, finding.ConnectionInvalid, field,
			"The volumes are in the Ceph cluster %s, and %s describes another. Put the earlier Secret back, and use another namespace for the other cluster.", connected, secret)
	default:
		in.Connection, out.Connection = details.Connection, &details
		if len(details.Skipped) > 0 {
			found.Add(finding.Warning, finding.FieldNotHandled, field, "Roost does not act on these entries of %s: %s.", secret, text.List(details.Skipped))
		}
	}
	return found
}

// findKMS never lets go of a service that the OSDs use, and makes no OSD while it does not know where the keys are to go.
func (out *Outcome) findKMS(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	const field = "spec.encryption.kms.enable"
	details, known := snapshot.KMS[out.Cluster.Namespace]
	if len(details) > 0 {
		in.KMS = kmsOf(details)
		return nil, nil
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
