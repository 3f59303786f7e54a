package pipeline

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/external"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
)

const fieldExternal, theSecret = "spec.externalStorage.enable", "the Secret " + external.SecretName

// unread says why the operator does not have the Secret.
func unread(namespace, forbiddenTo string) (f finding.Finding) {
	if forbiddenTo != "" {
		f = finding.New(finding.Warning, finding.SecretsForbidden, fieldExternal,
			"The operator may not read %s, since it has no right to Secrets until a namespace gives it one. What is connected already stays so.", theSecret)
		f.Fix = text.Command([]string{"kubectl", "-n", namespace, "create", "rolebinding", "roost-operator-secrets", "--clusterrole", "roost-operator-secrets", "--serviceaccount", forbiddenTo})
		return f
	}
	f = finding.New(finding.Warning, finding.ConnectionMissing, fieldExternal,
		"The namespace lacks %s. Run Rook's create-external-cluster-resources.py on the Ceph cluster, save what it prints as details.json, and then:", theSecret)
	f.Fix = text.Command([]string{"kubectl", "-n", namespace, "create", "secret", "generic", external.SecretName, "--from-file", external.SecretKey + "=details.json"})
	return f
}

// connect makes no CephCluster that has nothing to connect to: Rook would wait for that, and keep its other clusters waiting.
func (out *Outcome) connect(in *render.Input, snapshot Snapshot) (found, holds finding.List) {
	details, known := snapshot.Connections[out.Cluster.Namespace]
	ceph, connected := out.Live.Cluster(), ""
	// Until Rook has connected, the Secret may be put right. Files lack Ceph's own word.
	if ceph != nil && ceph.Status.CephStatus != nil {
		connected = ceph.Status.CephStatus.FSID
	} else if ceph != nil && (ceph.Status.Phase == cephv1.ConditionConnected || snapshot.Offline) {
		connected = ceph.Annotations[render.AnnotationFSID]
	}
	if details.Occupied && ceph == nil {
		holds.Add(finding.Warning, finding.KeysInTheWay, fieldExternal, "The operator writes nothing, because the Secret %s is there already and may hold the only keys of another Ceph. "+
			"Rook deletes it along with an external cluster. Use another namespace, or delete it if you are sure that it does not.", render.MonSecret)
	}
	switch {
	case !known:
		found.Add(finding.Info, finding.ConnectionMissing, fieldExternal, "The input does not have %s in the namespace %s, so the classes and services that follow from it are unknown.", theSecret, out.Cluster.Namespace)
	case details.Missing:
		if found = append(found, unread(out.Cluster.Namespace, details.ForbiddenTo)); ceph == nil {
			return nil, append(holds, found...)
		}
	case details.Problem != "":
		found.Add(finding.Error, finding.ConnectionInvalid, fieldExternal, "Roost cannot use %s: %s. Make it anew from the output of Rook's create-external-cluster-resources.py.", theSecret, details.Problem)
	case connected != "" && connected != details.FSID:
		found.Add(finding.Error, finding.ConnectionInvalid, fieldExternal,
			"The volumes are in the Ceph cluster %s, and %s describes another. Put the earlier Secret back, and use another namespace for the other cluster.", connected, theSecret)
	default:
		in.Connection, out.Connection = details.Connection, &details
		if len(details.Skipped) > 0 {
			found.Add(finding.Warning, finding.FieldNotHandled, fieldExternal, "Roost does not act on these entries of %s: %s.", theSecret, text.List(details.Skipped))
		}
	}
	return found, holds
}
