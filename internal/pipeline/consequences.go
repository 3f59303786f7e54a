package pipeline

import (
	"slices"
	"strings"

	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/topology"
)

// apartFrom drops the findings that only follow from a field that could not be read: a misspelt
// "tolerations" leaves an empty key behind, which its author never meant as "KEY: {}".
func apartFrom(unread, found finding.List) finding.List {
	return slices.DeleteFunc(found, func(f finding.Finding) bool {
		return slices.ContainsFunc(unread, func(cause finding.Finding) bool {
			return within(f.Field, cause.Field) || within(cause.Field, f.Field)
		})
	})
}

func within(path, parent string) bool {
	rest, below := strings.CutPrefix(path, parent)
	return below && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// Refuse adds what the API server would refuse, where the outcome has not said so in its own words.
func (out *Outcome) Refuse(refusals finding.List) {
	errors := slices.DeleteFunc(slices.Clone(out.Findings), func(f finding.Finding) bool { return f.Severity != finding.Error })
	if out.report(apartFrom(errors, refusals)) {
		out.Findings, out.Topology, out.Children, out.Pods, out.Held = out.Findings.Sorted(), topology.Topology{}, nil, nil, nil
	}
}
