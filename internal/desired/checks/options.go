package checks

import (
	"maps"
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/pkg/cephconfig"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/redact"
)

// option is one entry of cephConfig, under its normalized name.
type option struct{ section, name, value, field string }

func (in Input) options(cluster *cephv1.CephCluster) (found finding.List) {
	for section, written := range cluster.Spec.CephConfig {
		spellings := map[string]string{}
		for _, spelling := range slices.Sorted(maps.Keys(written)) {
			o := option{
				section, cephconfig.Normalize(spelling), written[spelling],
				in.Locator.Field(cluster, "spec.cephConfig."+section+"."+spelling),
			}
			known := cephconfig.Lookup(o.name)
			if other, seen := spellings[o.name]; seen && !known.Same(written[other], o.value) {
				found.Add(finding.Error, finding.InvalidValue, o.field,
					"To Ceph this is the same option as %q, which has another value. Remove one of them.", other)
			}
			spellings[o.name] = spelling
			found = slices.Concat(found, refusal(known, o.value, o.field), in.memoryOption(o),
				in.networkOption(cluster, o), in.order(cluster, o))
		}
	}
	return found
}

// refusal reports a value that Ceph refuses. It does not repeat the value, which may be a secret in the wrong place.
func refusal(known cephconfig.Option, value, field string) (found finding.List) {
	if expected := known.Refusal(value); expected != "" && !redact.IsHidden(value) {
		found.Add(finding.Error, finding.InvalidValue, field, "Ceph refuses this value. It must be %s.", expected)
	}
	return found
}

// errorIfChanged is a warning for a value that the cluster runs with already.
func (in Input) errorIfChanged(o option) finding.Severity {
	if existing := in.Existing.Cluster(); existing != nil && effective(existing, o.section, o.name) == o.value {
		return finding.Warning
	}
	return finding.Error
}

// effective returns the value of an option in a section, or else the global one.
func effective(cluster *cephv1.CephCluster, section, name string) string {
	for _, section := range []string{section, "global"} {
		for spelling, value := range cluster.Spec.CephConfig[section] {
			if cephconfig.Normalize(spelling) == name {
				return value
			}
		}
	}
	return ""
}

// order compares a lower bound with its upper bound, if both are set.
func (in Input) order(cluster *cephv1.CephCluster, o option) (found finding.List) {
	for _, pair := range cephconfig.Ordered {
		if o.name != pair[0] {
			continue
		}
		upper := option{section: o.section, name: pair[1], value: effective(cluster, o.section, pair[1])}
		low, hasLow := cephconfig.Lookup(o.name).Amount(o.value)
		high, hasHigh := cephconfig.Lookup(upper.name).Amount(upper.value)
		severity := in.errorIfChanged(o)
		if severity != finding.Error {
			severity = in.errorIfChanged(upper)
		}
		if hasLow && hasHigh && low > high {
			found.Add(severity, finding.InvalidValue, o.field, "This is above %s, which is %s.", upper.name,
				upper.value)
		}
	}
	return found
}
