// Package admission decides what the validating webhook answers. It has no client.
package admission

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired"
	"github.com/roost-operator/roost/internal/report/assess"
	"github.com/roost-operator/roost/internal/snapshot"
	"github.com/roost-operator/roost/internal/snapshot/inventory"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/text"
)

// Past this many characters of warnings, the API server cuts each of them short.
const warningBudget = 4096

// These errors are fixed in the cluster and not in the spec, so the spec may be applied first.
var dependsOnCluster = []finding.Reason{
	finding.NotEnoughDomains, finding.AnotherClusterActive, finding.StorageClassConflict, finding.DataDirShared,
	finding.ConnectionInvalid, finding.RecordUnreadable,
	finding.UnsupportedRook, finding.UnsupportedCeph,
}

// Answer is the result of a review. A request with errors is denied.
type Answer struct{ Errors, Warnings []string }

// Apply reviews a StorageCluster that is updated or, if stored is nil, created. It does not deny an edit that would be
// held, because such an edit could then never be approved. It does not deny an update that keeps the spec either.
func Apply(observed snapshot.Snapshot, stored *unstructured.Unstructured, state desired.State) Answer {
	edited := stored == nil || !reflect.DeepEqual(stored.Object["spec"], state.Raw.Object["spec"])
	var refusals, warnings finding.List
	for _, f := range assess.Of(observed, state).Findings {
		if edited && f.Severity == finding.Error && slices.Contains(state.Findings, f) &&
			!slices.Contains(dependsOnCluster, f.Reason) {
			refusals = append(refusals, f)
		} else {
			warnings = append(warnings, f)
		}
	}
	return Answer{lines(refusals), lines(warnings)}
}

// Delete returns warnings about what a deletion will do. It denies none, because that would block the deletion of a
// namespace.
func Delete(observed snapshot.Snapshot, stored *unstructured.Unstructured) Answer {
	directives, found := spec.ReadDirectives(stored.GetAnnotations())
	users := inventory.VolumeUsers(observed.Volumes, stored.GetNamespace())
	if len(users) > 0 && !directives.Forced && !directives.KeepCeph {
		found.Add(finding.Warning, finding.DeletionBlocked, "",
			"Ceph is in use by %s, so Roost tears nothing down until those are deleted. "+
				"To undo this deletion, set the annotation %s=true.",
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
		left -= len(line)
		if left < 0 {
			return append(all, fmt.Sprintf("and %d more, which \"roost plan\" prints", len(found)-i))
		}
		all = append(all, line)
	}
	return all
}
