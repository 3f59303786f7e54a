package desired

import (
	"slices"

	"github.com/roost-operator/roost/internal/desired/topology"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
)

// withoutConsequences drops the findings that only follow from a field that could not be read: a misspelt
// "tolerations" leaves an empty key behind, which its author never meant as "KEY: {}".
func withoutConsequences(unread, found finding.List) finding.List {
	return slices.DeleteFunc(found, func(f finding.Finding) bool {
		return slices.ContainsFunc(unread, func(cause finding.Finding) bool {
			return within(f.Field, cause.Field) || within(cause.Field, f.Field)
		})
	})
}

func within(path, parent string) bool {
	_, below := spec.Below(path, parent)
	return below
}

// AddSchemaErrors adds the errors of the CRD's schema that no other finding covers.
func (state *State) AddSchemaErrors(refusals finding.List) {
	errors := slices.DeleteFunc(slices.Clone(state.Findings), func(f finding.Finding) bool {
		return f.Severity != finding.Error
	})
	if state.addFindings(withoutConsequences(errors, refusals)) {
		state.Findings = state.Findings.Sorted()
		state.Topology = topology.Topology{}
		state.Resources = nil
		state.Pods = nil
		state.Blocked = nil
	}
}
