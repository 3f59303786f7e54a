// Package monitoring makes the objects through which the Prometheus operator learns of Roost's metrics and alerts.
package monitoring

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/yaml"

	"github.com/roost-operator/roost/metrics/alerts"
)

// CephRuleName is the name of the PrometheusRule in each cluster's namespace.
const CephRuleName = "roost-ceph"

// anyNamespace is the matcher with which the rule files work as they are, for any number of clusters.
const anyNamespace = `namespace=~".*"`

var roostRules, cephRules = parsed(alerts.Roost), parsed(alerts.Ceph)

func parsed(file string) func() *monitoringv1.PrometheusRuleSpec {
	return sync.OnceValue(func() *monitoringv1.PrometheusRuleSpec {
		var rules monitoringv1.PrometheusRuleSpec
		utilruntime.Must(yaml.UnmarshalStrict([]byte(file), &rules))
		return &rules
	})
}

// Rules returns every rule as it is written, Roost's first.
func Rules() (all []monitoringv1.Rule) {
	for _, group := range slices.Concat(roostRules().DeepCopy().Groups, cephRules().DeepCopy().Groups) {
		all = append(all, group.Rules...)
	}
	return all
}

// CephRules returns the alerts on the Ceph in the object's namespace.
func CephRules(meta metav1.ObjectMeta) *monitoringv1.PrometheusRule {
	return narrowed(cephRules(), meta)
}

// narrowed restricts the rules to one namespace. An alert on an absent series then names that namespace, and another
// namespace's series cannot silence it.
func narrowed(
	rules *monitoringv1.PrometheusRuleSpec, meta metav1.ObjectMeta, matchers ...string,
) *monitoringv1.PrometheusRule {
	matcher := strings.Join(append(matchers, "namespace="+strconv.Quote(meta.Namespace)), ", ")
	rule := &monitoringv1.PrometheusRule{
		TypeMeta: typeMeta(monitoringv1.PrometheusRuleKind), ObjectMeta: meta, Spec: *rules.DeepCopy(),
	}
	for _, group := range rule.Spec.Groups {
		for i := range group.Rules {
			expression := &group.Rules[i].Expr.StrVal
			*expression = strings.ReplaceAll(*expression, anyNamespace, matcher)
		}
	}
	return rule
}

func typeMeta(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: monitoringv1.SchemeGroupVersion.String(), Kind: kind}
}
