// Package admission decides what the validating webhook answers. It has no client.
package admission

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/assess"
	"github.com/roost-operator/roost/internal/estate"
	"github.com/roost-operator/roost/internal/gate"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/finding"
)

// Past this many characters of warnings, the API server cuts each of them short.
const warningBudget = 4096

// These errors are mended in the cluster and not in the spec, which may well be applied first.
var circumstantial = []finding.Reason{
	finding.NotEnoughDomains, finding.AnotherClusterActive, finding.StorageClassConflict, finding.DataDirShared, finding.ConnectionInvalid,
	finding.UnsupportedRook, finding.UnsupportedCeph,
}

// Answer refuses a request if it has refusals.
type Answer struct{ Refusals, Warnings []string }

// Apply reviews a StorageCluster that is created, with a nil stored one, or updated. An edit that
// would be held is not refused, or it could never be approved. Nor is one that leaves the spec as it is.
func Apply(snapshot pipeline.Snapshot, stored *unstructured.Unstructured, out pipeline.Outcome, decision gate.Decision) Answer {
	edited := stored == nil || !reflect.DeepEqual(stored.Object["spec"], out.Raw.Object["spec"])
	var refusals, warnings finding.List
	for _, f := range assess.With(snapshot, out, decision.Foreseen()).Findings {
		if edited && f.Severity == finding.Error && slices.Contains(out.Findings, f) && !slices.Contains(circumstantial, f.Reason) {
			refusals = append(refusals, f)
		} else {
			warnings = append(warnings, f)
		}
	}
	return Answer{lines(refusals), lines(warnings)}
}

// Delete says what a deletion is about to do. It refuses none: that would hang the deletion of a namespace.
func Delete(snapshot pipeline.Snapshot, stored *unstructured.Unstructured) Answer {
	orders, found := spec.ReadOrders(stored.GetAnnotations())
	if users := estate.VolumeUsers(snapshot.Volumes, stored.GetNamespace()); len(users) > 0 && !orders.Forced && !orders.KeepCeph {
		found.Add(finding.Warning, finding.DeletionBlocked, "", "Ceph is in use by %s, so nothing is torn down until they are gone. The annotation %s=true undoes this deletion.",
			text.List(users), ocsv1.AnnotationKeepCeph)
	}
	return Answer{Warnings: lines(found)}
}

func lines(found finding.List) []string {
	const roomForTheLast = 80
	var all []string
	left := warningBudget - roomForTheLast
	for i, f := range found {
		// kubectl says "Warning:" already.
		line := strings.TrimPrefix(fmt.Sprintf("%s %s", f.Severity, f.Reason), string(finding.Warning)+" ")
		if f.Field != "" {
			line += " at " + f.Field
		}
		// A warning with a line break is dropped.
		line = text.Truncate(strings.Join(strings.Fields(line+": "+f.Message), " "), warningBudget/2)
		if left -= len(line); left < 0 {
			return append(all, fmt.Sprintf("and %d more, which \"roost plan\" prints", len(found)-i))
		}
		all = append(all, line)
	}
	return all
}
