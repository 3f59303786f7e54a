package desired

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/internal/desired/render"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/external"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

const connectionSecret = "the Secret " + external.SecretName

// missingConnection returns the finding that says why the operator does not have the Secret.
func missingConnection(namespace, forbiddenTo string) (f finding.Finding) {
	if forbiddenTo != "" {
		f = finding.New(finding.Warning, finding.SecretsForbidden, spec.FieldExternal,
			"The operator may not read %s, because it needs a RoleBinding in each namespace whose Secrets it reads. "+
				"An existing connection keeps working.", connectionSecret)
		f.Fix = text.Command([]string{
			"kubectl", "-n", namespace, "create", "rolebinding", "roost-operator-secrets", "--clusterrole",
			"roost-operator-secrets", "--serviceaccount", forbiddenTo,
		})
		return f
	}
	f = finding.New(finding.Warning, finding.ConnectionMissing, spec.FieldExternal,
		"The namespace lacks %s. Run Rook's create-external-cluster-resources.py on the Ceph cluster, save what it "+
			"prints as details.json, and then:", connectionSecret)
	f.Fix = text.Command([]string{
		"kubectl", "-n", namespace, "create", "secret", "generic", external.SecretName, "--from-file",
		external.SecretKey + "=details.json",
	})
	return f
}

// readConnection reads the Secret of an external Ceph. It blocks the creation of a CephCluster without one, because
// Rook would wait for the Secret and delay its other clusters.
func (state *State) readConnection(in *render.Input, observed snapshot.Snapshot) (found, holds finding.List) {
	details, known := observed.Connections[state.Cluster.Namespace]
	ceph, connected := state.Live.Cluster(), ""
	// The Secret may be corrected until Rook has connected. Offline input lacks the FSID that Ceph reports.
	if ceph != nil && ceph.Status.CephStatus != nil {
		connected = ceph.Status.CephStatus.FSID
	} else if ceph != nil && (ceph.Status.Phase == cephv1.ConditionConnected || observed.Offline) {
		connected = ceph.Annotations[children.AnnotationFSID]
	}
	if details.ForeignMonSecret && ceph == nil {
		holds.Add(finding.Warning, finding.KeysInTheWay, spec.FieldExternal,
			"The operator writes nothing, because the Secret %s exists already and may hold the only keys of another "+
				"Ceph cluster. Rook deletes that Secret when an external cluster is deleted. "+
				"Use another namespace, or delete the Secret if you are sure that its keys are not needed.",
			external.MonSecret)
	}
	switch {
	case !known:
		found.Add(finding.Info, finding.ConnectionMissing, spec.FieldExternal,
			"The input does not have %s in the namespace %s, so the StorageClasses and services of the external Ceph "+
				"cluster are unknown.", connectionSecret, state.Cluster.Namespace)
	case details.Missing:
		found = append(found, missingConnection(state.Cluster.Namespace, details.ForbiddenTo))
		if ceph == nil {
			return nil, append(holds, found...)
		}
	case details.Problem != "":
		found.Add(finding.Error, finding.ConnectionInvalid, spec.FieldExternal,
			"Roost cannot use %s: %s. Recreate the Secret from the output of Rook's "+
				"create-external-cluster-resources.py.", connectionSecret, details.Problem)
	case connected != "" && connected != details.FSID:
		found.Add(finding.Error, finding.ConnectionInvalid, spec.FieldExternal,
			"The volumes are in the Ceph cluster %s, and %s describes another. "+
				"Put the earlier Secret back, and use another namespace for the other cluster.", connected,
			connectionSecret)
	default:
		in.Connection, state.Connection = details.Connection, &details
		if len(details.Skipped) > 0 {
			found.Add(finding.Warning, finding.FieldNotHandled, spec.FieldExternal,
				"Roost does not act on these entries of %s: %s.", connectionSecret, text.List(details.Skipped))
		}
	}
	return found, holds
}
