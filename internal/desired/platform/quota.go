package platform

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/roost-operator/roost/internal/children"
	"github.com/roost-operator/roost/pkg/nodeindex"
)

// QuotaName is that of the ResourceQuota which lets a namespace use the system priority classes.
const QuotaName = "roost-critical-pods"

// OnGKE reports whether these are nodes of Google Kubernetes Engine.
func OnGKE(nodes nodeindex.List) bool {
	return len(nodeindex.Labelled(nodes, "cloud.google.com/gke-nodepool")) > 0
}

// criticalPodsQuota limits nothing. GKE admits pods of these priority classes only to a namespace that has a quota for
// them.
func criticalPodsQuota(namespace string) *corev1.ResourceQuota {
	return &corev1.ResourceQuota{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ResourceQuota"},
		ObjectMeta: metav1.ObjectMeta{
			Name:      QuotaName,
			Namespace: namespace,
			Labels:    map[string]string{children.LabelManagedBy: children.ManagedBy},
		},
		Spec: corev1.ResourceQuotaSpec{
			Hard: corev1.ResourceList{corev1.ResourcePods: resource.MustParse("1G")},
			ScopeSelector: &corev1.ScopeSelector{MatchExpressions: []corev1.ScopedResourceSelectorRequirement{{
				ScopeName: corev1.ResourceQuotaScopePriorityClass,
				Operator:  corev1.ScopeSelectorOpIn,
				Values:    []string{"system-node-critical", "system-cluster-critical"},
			}}},
		},
	}
}
