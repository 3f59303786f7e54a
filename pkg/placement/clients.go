package placement

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// This file places the pods that are Ceph's clients.

// toolbox keeps its nodeSelector as one, since Roost writes its Deployment.
func (r *resolver) toolbox() Rules {
	var selector Rule[map[string]string]
	layers := keyLayers(r.spec, ocsv1.KeyAll, ocsv1.KeyToolbox)
	for i, l := range layers {
		if l.NodeSelector != nil {
			selector, layers[i].NodeSelector = Rule[map[string]string]{maps.Clone(l.NodeSelector), l.source("nodeSelector")}, nil
		}
	}
	rules := r.combine(layers)
	rules.NodeSelector = selector
	return r.deduplicate(rules)
}

// rbdMirror only prefers to keep apart: Rook starts a new pod before it stops an old one, and a hard rule could leave it no node.
func (r *resolver) rbdMirror() Rules {
	layers := keyLayers(r.spec, ocsv1.KeyAll, ocsv1.KeyRBDMirror)
	var apart spreading
	if !layers.defaultsOff(true) {
		term := corev1.PodAffinityTerm{LabelSelector: selectorOf(oneOf(rook.LabelApp, rook.App(daemon.RBDMirror))), TopologyKey: corev1.LabelHostname}
		apart.antiAffinity.Preferred = []Rule[corev1.WeightedPodAffinityTerm]{{
			corev1.WeightedPodAffinityTerm{Weight: preferredWeight, PodAffinityTerm: term},
			Source{Field: keyPath(ocsv1.KeyRBDMirror).Child("podAntiAffinity").String(), Default: true, daemon: daemon.RBDMirror},
		}}
	}
	return r.finish(r.combine(layers), layers, apart)
}

func (r *resolver) csiProvisioner() Rules {
	rules := r.combine(keyLayers(r.spec, ocsv1.KeyAll, ocsv1.KeyCSIProvisioner))
	if len(rules.Spread) > 0 && rules.Spread[0].Source.daemon == "" {
		r.found = append(r.found, finding.New(finding.Info, finding.NoEffect, keyPath(ocsv1.KeyAll).Child("topologySpreadConstraints").String(),
			"These do not reach the CSI provisioners, since a Driver takes only affinities and tolerations.").For(daemon.CSIProvisioner))
	}
	rules.Spread = nil
	return r.deduplicate(rules)
}

// csiPlugin must run wherever an application may, so it takes the tolerations of "all" and nothing else.
func (r *resolver) csiPlugin() Rules {
	rules := r.alone(keyLayers(r.spec, ocsv1.KeyCSIPlugin))
	rules.Tolerations, rules.Spread = slices.Concat(r.combine(keyLayers(r.spec, ocsv1.KeyAll)).Tolerations, rules.Tolerations), nil
	return r.deduplicate(rules)
}
