package gate

import (
	"cmp"
	"fmt"
	"slices"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// poolHarm finds the pool changes that move or drop data. It also returns a rejection, for a change that Ceph cannot
// make.
func poolHarm(s *ocsv1.StorageClusterSpec, from, to rook.Resources) (found finding.List, refusal *finding.Finding) {
	before := rook.Pools(from)
	// The mgrs' pool has no settings, so it changes only with the whole cluster.
	everywhere := false
	for _, now := range rook.Pools(to) {
		i := slices.IndexFunc(before, func(was rook.Pool) bool { return was.Name == now.Name })
		if i < 0 {
			continue
		}
		was, field := before[i], "spec.managedResources"
		if written, has := spec.PoolNamed(s, now.Name); has {
			field = written.Path.String()
		}
		switch {
		case was.DataChunks != now.DataChunks ||
			was.DataChunks > 0 &&
				(was.Size != now.Size || was.FailureDomain != now.FailureDomain || was.DeviceClass != now.DeviceClass ||
					was.Root != now.Root):
			refusal = cmp.Or(refusal, new(finding.New(finding.Error, finding.PoolCodingFixed, field,
				"The pool %s has %s and would have %s. Ceph cannot change a pool's erasure coding, and Rook cannot "+
					"move its chunks. Restore the pool's settings.", now.Name, describePool(was), describePool(now))))
		case was.FailureDomain != now.FailureDomain && (everywhere || now.Name == ".mgr"):
			everywhere = true
			found.Add(finding.Error, finding.DataWillMove, "spec.failureDomain",
				"The pools' failure domain would change from %s to %s, which makes Ceph move data. "+
					"Undo the change to keep %[1]s.", was.FailureDomain, now.FailureDomain)
		case was.FailureDomain != now.FailureDomain || was.DeviceClass != now.DeviceClass || was.Root != now.Root ||
			was.Rule != now.Rule || was.PerDomain != now.PerDomain || was.Size > now.Size:
			found.Add(finding.Error, finding.DataWillMove, field,
				"The pool %s would go from %s to %s, which makes Ceph move data or delete replicas. "+
					"To keep the pool as it is, undo the edit.", now.Name, describePool(was),
				describePool(now))
		}
	}
	return found.Sorted(), refusal
}

// droppedPools reports the pools that the spec no longer has. Roost does not delete them, but they would miss every
// later change, such as one of the failure domain.
func droppedPools(from, to rook.Resources) (found finding.List) {
	kept := rook.Pools(to)
	for _, was := range rook.Pools(from) {
		if was.Name != ".nfs" && !slices.ContainsFunc(kept, func(now rook.Pool) bool { return now.Name == was.Name }) {
			found.Add(finding.Error, finding.ServiceInUse, "spec.managedResources",
				"The spec would no longer have the pool %s. The pool and its data stay, but Roost would stop "+
					"managing them. Undo the change, unless no volume uses the pool.", was.Name)
		}
	}
	return found
}

func describePool(pool rook.Pool) string {
	words := text.Count(pool.Size, "replica")
	if pool.DataChunks > 0 {
		words = fmt.Sprintf("%d+%d chunks", pool.DataChunks, pool.Size-pool.DataChunks)
	}
	words += " by " + pool.FailureDomain
	if pool.PerDomain > 1 {
		words += fmt.Sprintf(" (%d in each)", pool.PerDomain)
	}
	if pool.DeviceClass != "" {
		words += " on the device class " + pool.DeviceClass
	}
	if pool.Rule != "" {
		words += " (" + pool.Rule + ")"
	}
	if pool.Root != "" {
		words += " under " + pool.Root
	}
	return words
}
