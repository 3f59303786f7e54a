package desired

import (
	"reflect"
	"slices"
	"sync"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/redact"
	"github.com/roost-operator/roost/pkg/rook"
)

// checkSecrets reports each such Secret unless it is known to exist.
func (state *State) checkSecrets(observed snapshot.Snapshot) (found finding.List) {
	for _, secret := range snapshot.SecretsNamed(state.Cluster, observed) {
		switch exists, known := observed.Secrets[state.Cluster.Namespace+"/"+secret.Name]; {
		case !known && observed.Offline:
			found.Add(finding.Info, finding.SecretMissing, secret.Field,
				"The input does not have the Secret %s. Without it, %s.", secret.Name, secret.Effect)
		case !known:
			found.Add(finding.Info, finding.SecretMissing, secret.Field,
				"Roost has not checked that the Secret %s exists, which takes the permission to get Secrets. "+
					"Without that Secret, %s.", secret.Name, secret.Effect)
		case !exists:
			found.Add(finding.Warning, finding.SecretMissing, secret.Field,
				"The namespace %s has no Secret %s. Until you create it, %s.", state.Cluster.Namespace, secret.Name,
				secret.Effect)
		}
	}
	return found
}

// Secrets returns the values of the desired and the accepted spec that no message may repeat.
func (state *State) Secrets() []string {
	t := reflect.TypeFor[ocsv1.StorageClusterSpec]()
	secrets := slices.Concat(redact.Secrets(state.Spec, t), redact.Secrets(state.Record.Spec, t))
	for _, cluster := range rook.Of[*cephv1.CephCluster](slices.Concat(state.Resources, state.Live)) {
		written := cluster.Spec.Security.KeyManagementService.ConnectionDetails
		for key, value := range redact.ConnectionDetails(written) {
			if value == redact.Marker {
				secrets = append(secrets, written[key])
			}
		}
	}
	return secrets
}

// hideQuotedSecrets redacts the findings that quote a value, which may be a secret in the wrong field.
func (state *State) hideQuotedSecrets() {
	secrets := sync.OnceValue(state.Secrets)
	for i, f := range state.Findings {
		if f.Reason == finding.InvalidValue || f.Reason == finding.SecretMissing {
			state.Findings[i].Message = redact.Text(f.Message, secrets())
		}
	}
}
