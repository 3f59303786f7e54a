package desired

import (
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/pkg/finding"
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
