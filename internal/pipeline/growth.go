package pipeline

import (
	"slices"
	"strings"

	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/storageclass"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// Growth is how far the OSDs' volumes are with the size that the spec asks for.
type Growth struct {
	// Volumes counts those that can grow, and Pending those of them that are still too small.
	Volumes, Pending int
}

func (r running) growth(cluster *ocsv1.StorageCluster, snapshot Snapshot, desired *cephv1.CephCluster) (g Growth, found finding.List) {
	// Rook names a claim SET-TEMPLATE-NUMBER, with some random characters at the end.
	sizes := map[string][]resource.Quantity{}
	for i := range snapshot.Volumes {
		if v := &snapshot.Volumes[i].Spec; v.ClaimRef != nil && v.ClaimRef.Namespace == cluster.Namespace {
			stem := v.ClaimRef.Name[:strings.LastIndex(v.ClaimRef.Name, "-")+1]
			sizes[stem] = append(sizes[stem], *v.Capacity.Storage())
		}
	}
	was, now := rook.DeviceSets(r.cluster), rook.DeviceSets(desired)
	for i := range cluster.Spec.StorageDeviceSets {
		set := &cluster.Spec.StorageDeviceSets[i]
		replicas, _ := spec.Shape(set)
		for replica := range replicas {
			name := spec.RookSetName(set, replica)
			for n, claim := range claimNames(now[name]) {
				template, have := now[name].VolumeClaimTemplates[n].Spec, sizes[name+"-"+claim+"-"]
				small := func(size resource.Quantity) bool { return size.Cmp(*template.Resources.Requests.Storage()) < 0 }
				class := storageclass.Find(snapshot.Classes, template.StorageClassName)
				if class != nil && ptr.Deref(class.AllowVolumeExpansion, false) {
					g.Volumes, g.Pending = g.Volumes+len(have), g.Pending+len(have)-len(slices.DeleteFunc(slices.Clone(have), small))
					continue
				}
				if before := was[name].VolumeClaimTemplates; len(have) == 0 && n < len(before) {
					have = append(have, *before[n].Spec.Resources.Requests.Storage())
				}
				if class != nil && slices.ContainsFunc(have, small) {
					found.Add(finding.Warning, finding.NewDisksOnly, spec.SetPath(i).String(),
						"The storage class %s cannot grow volumes, so only new %s volumes get %s. To add room, raise count.", class.Name, claim, template.Resources.Requests.Storage())
				}
			}
		}
	}
	return g, found
}
