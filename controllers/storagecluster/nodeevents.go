package storagecluster

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"github.com/roost-operator/roost/controllers/cache"
	"github.com/roost-operator/roost/internal/desired/placement"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/rook"
)

// nodeHandler reconciles on the node changes that can alter the desired state. Heartbeats and unrelated labels cannot.
func (r *reconciler) nodeHandler() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) {
			if !e.IsInInitialList {
				r.enqueue(ctx, q, everyCluster)
			}
		},
		DeleteFunc: func(ctx context.Context, _ event.DeleteEvent, q queue) { r.enqueue(ctx, q, everyCluster) },
		UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) {
			changed := changedKeys(e.ObjectOld.GetLabels(), e.ObjectNew.GetLabels())
			switch {
			case !cache.SameSpecAndStatus(cache.AsNode(e.ObjectOld), cache.AsNode(e.ObjectNew)) ||
				r.affectsEveryCluster(ctx, changed):
				r.enqueue(ctx, q, everyCluster)
			case len(changed) > 0:
				r.enqueue(ctx, q, func(raw *unstructured.Unstructured) bool {
					cluster, _ := spec.Decode(raw)
					return placement.NodeLabels(&cluster.Spec).Insert(r.options.AntiAffinity.TopologyKey).HasAny(
						changed...,
					)
				})
			}
		},
	}
}

// affectsEveryCluster reports whether any of these node labels gives a node's location, to Rook, to a CSI driver or to
// a StorageClass.
func (r *reconciler) affectsEveryCluster(ctx context.Context, keys []string) bool {
	if len(keys) == 0 {
		return false
	}
	var classes storagev1.StorageClassList
	locates := func(key string) bool {
		return rook.IsTopologyLabel(key) || key == corev1.LabelFailureDomainBetaZone ||
			strings.HasPrefix(key, "topology.")
	}
	if r.cache.Client.List(ctx, &classes, client.UnsafeDisableDeepCopy) != nil || slices.ContainsFunc(keys, locates) {
		return true
	}
	for _, class := range classes.Items {
		for _, term := range class.AllowedTopologies {
			if slices.ContainsFunc(term.MatchLabelExpressions, func(e corev1.TopologySelectorLabelRequirement) bool {
				return slices.Contains(keys, e.Key)
			}) {
				return true
			}
		}
	}
	return false
}

func changedKeys(before, after map[string]string) []string {
	var keys []string
	for key, was := range before {
		if now, kept := after[key]; !kept || now != was {
			keys = append(keys, key)
		}
	}
	for key := range after {
		if _, existed := before[key]; !existed {
			keys = append(keys, key)
		}
	}
	return keys
}
