package pipeline

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
)

// connect makes no CephCluster that has nothing to connect to: Rook would wait for that, and keep its other clusters waiting.
func (out *Outcome) connect(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	const field, secret = "spec.externalStorage.enable", "the Secret " + external.SecretName
	details, known := snapshot.Connections[out.Cluster.Namespace]
	ceph, connected := out.Live.Cluster(), ""
	// Until Rook has connected, the Secret may be put right. Files lack Ceph's own word.
	if ceph != nil && ceph.Status.CephStatus != nil {
		connected = ceph.Status.CephStatus.FSID
	} else if ceph != nil && (ceph.Status.Phase == cephv1.ConditionConnected || snapshot.Offline) {
		connected = ceph.Annotations[render.AnnotationFSID]
	}
	if details.Occupied && ceph == nil {
		holds.Add(finding.Warning, finding.KeysInTheWay, field, "The operator writes nothing, because the Secret %s is there already and may hold the only keys of another Ceph. "+
			"Rook deletes it along with an external cluster. Use another namespace, or delete it if you are sure that it does not.", render.MonSecret)
	}
	switch {
	case !known:
		found.Add(finding.Info, finding.ConnectionMissing, field, "The input does not have %s in the namespace %s, so the classes and services that follow from it are unknown.", secret, out.Cluster.Namespace)
	case details.Missing:
		found.Add(finding.Warning, finding.ConnectionMissing, field, "The namespace lacks %s. Run Rook's create-external-cluster-resources.py on the Ceph cluster, save what it prints as details.json, and then:", secret)
		found[0].Fix = text.Command([]string{"kubectl", "-n", out.Cluster.Namespace, "create", "secret", "generic", external.SecretName, "--from-file", external.SecretKey + "=details.json"})
		if ceph == nil {
			return nil, append(holds, found...)
		}
	case details.Problem != "":
		found.Add(finding.Error, finding.ConnectionInvalid, field, "Roost cannot use %s: %s. Make it anew from the output of Rook's create-external-cluster-resources.py.", secret, details.Problem)
	case connected != "" && connected != details.FSID:
		found.Add(finding.Error, finding.ConnectionInvalid, field,
			"The volumes are in the Ceph cluster %s, and %s describes another. Put the earlier Secret back, and use another namespace for the other cluster.", connected, secret)
	default:
		in.Connection, out.Connection = details.Connection, &details
		if len(details.Skipped) > 0 {
			found.Add(finding.Warning, finding.FieldNotHandled, field, "Roost does not act on these entries of %s: %s.", secret, text.List(details.Skipped))
		}
	}
	return found, holds
}
