package checks

import (
	"strings"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/cephconfig"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

func (in Input) limits() (found finding.List) {
	for _, c := range rook.Containers(in.Resources) {
		minimum, field := catalog.MinimumOf(c.Key), in.Locator.Container(c)+".limits."
		// A limit of zero is none.
		switch memory := *c.Limits.Memory(); {
		case memory.Sign() <= 0:
		case memory.Cmp(minimum.Start) < 0:
			found.Add(finding.Error, finding.LimitTooLow, field+"memory",
				"With a memory limit of %s, each %s container is killed as it starts. Give it at least %s.",
				text.Amount(memory), c.Key, &minimum.Memory)
		case memory.Cmp(minimum.Memory) < 0:
			found.Add(finding.Warning, finding.LimitTooLow, field+"memory",
				"With a memory limit of %s, each %s container is likely to be killed under load. Give it at least %s.",
				text.Amount(memory), c.Key, &minimum.Memory)
		}
		if cpu := c.Limits.Cpu(); cpu.Sign() > 0 && cpu.Cmp(minimum.CPU) < 0 {
			found.Add(finding.Warning, finding.LimitTooLow, field+"cpu",
				"With a CPU limit of %s, each %s container is likely to miss its probes. Give it at least %s.", cpu,
				c.Key, &minimum.CPU)
		}
	}
	return found
}

// memoryOptions are the options that tell a daemon how much memory to use.
var memoryOptions = map[string]ocsv1.ResourceKey{
	cephconfig.OSDMemoryTarget: ocsv1.ResourcesOSD, cephconfig.MDSCacheLimit: ocsv1.ResourcesMDS,
}

// memoryOption compares such an option with the daemons' limits.
func (in Input) memoryOption(o option) (found finding.List) {
	bytes, readable := cephconfig.Lookup(o.name).Amount(o.value)
	key := memoryOptions[o.name]
	if !readable || key == "" || o.section != "global" && !strings.HasPrefix(o.section, string(key)) {
		return nil
	}
	if key == ocsv1.ResourcesOSD && bytes < cephconfig.MinOSDMemoryTarget {
		found.Add(finding.Error, finding.InvalidValue, o.field, "This is %s, and Ceph refuses less than %s.",
			text.Bytes(bytes), text.Bytes(cephconfig.MinOSDMemoryTarget))
	}
	for _, c := range rook.Containers(in.Resources) {
		if limit := *c.Limits.Memory(); c.Key == key && !limit.IsZero() && bytes >= limit.AsApproximateFloat64() {
			found.Add(in.errorIfChanged(o), finding.LimitTooLow, o.field,
				"This is %s, and each %s container may use only %s. Remove the option, and give the memory in %s, "+
					"by which the daemon sizes its cache.", text.Bytes(bytes), key, text.Quantity(limit),
				in.Locator.Container(c))
			return found
		}
	}
	for _, c := range rook.Containers(in.Resources) {
		if c.Key == key && (!c.Limits.Memory().IsZero() || !c.Requests.Memory().IsZero()) {
			found.Add(finding.Warning, finding.NoEffect, o.field,
				"The memory in %s overrides this option. Change that instead.", in.Locator.Container(c))
			break
		}
	}
	return found
}
