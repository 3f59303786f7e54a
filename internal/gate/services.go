package gate

import (
	"slices"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

func (j *judge) serviceHarm(from, to state) finding.List {
	var found finding.List
	for _, child := range j.turnedOff(from, to) {
		found = append(found, finding.New(finding.Error, finding.ServiceInUse, "spec.nfs.enable",
			"This deletes %s, and every client that has it mounted would hang. The files and the exports stay in Ceph. "+
				"Unmount the clients first, or turn NFS on again.", rook.Describe(child)).For(daemon.NFS))
	}
	return found
}

// turnedOff are the live services that only the first state has. Their pools stay.
func (j *judge) turnedOff(from, to state) rook.Children {
	var gone rook.Children
	for _, nfs := range rook.Of[*cephv1.CephNFS](j.asked.Live) {
		if from.children.Find(nfs) != nil && to.children.Find(nfs) == nil {
			gone = append(gone, nfs)
		}
	}
	return gone
}

// removals adds those whose deletion was approved earlier, and is not finished.
func (j *judge) removals(to state) rook.Children {
	gone := j.turnedOff(j.last, to)
	for _, live := range j.asked.Live {
		if slices.Contains(j.record.Remove, rook.Describe(live)) && pipeline.Managed(live) && to.children.Find(live) == nil {
			gone = append(gone, live)
		}
	}
	return gone
}
