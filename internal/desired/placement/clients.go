package placement

import (
	"maps"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
)

// This file places the pods that are Ceph's clients.

// toolbox keeps its nodeSelector as one, since Roost writes its Deployment.
func (r *resolver) toolbox() Rules {
	var selector Rule[map[string]string]
	layers := keyLayers(r.spec, ocsv1.KeyAll, ocsv1.KeyToolbox)
	for i, l := range layers {
		if l.NodeSelector != nil {
			selector = Rule[map[string]string]{maps.Clone(l.NodeSelector), l.source("nodeSelector")}
			layers[i].NodeSelector = nil
		}
	}
	rules := r.combine(layers)
	rules.NodeSelector = selector
	return r.deduplicate(rules)
}

func (r *resolver) csiProvisioner() Rules {
	rules := r.combine(keyLayers(r.spec, ocsv1.KeyAll, ocsv1.KeyCSIProvisioner))
	if len(rules.Spread) > 0 && rules.Spread[0].Source.daemon == "" {
		r.found = append(r.found,
			finding.New(finding.Info, finding.NoEffect,
				keyPath(ocsv1.KeyAll).Child("topologySpreadConstraints").String(),
				"These constraints do not apply to the CSI provisioners, because a Driver takes only affinities and "+
					"tolerations.").For(daemon.CSIProvisioner))
	}
	rules.Spread = nil
	return r.deduplicate(rules)
}

// csiPlugin must run wherever an application may, so it takes the tolerations of "all" and nothing else.
func (r *resolver) csiPlugin() Rules {
	rules := r.withoutSharedLayers(keyLayers(r.spec, ocsv1.KeyCSIPlugin))
	rules.Tolerations = slices.Concat(r.combine(keyLayers(r.spec, ocsv1.KeyAll)).Tolerations, rules.Tolerations)
	rules.Spread = nil
	return r.deduplicate(rules)
}
