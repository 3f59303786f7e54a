package gate

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// limitHarm finds the containers that an edit leaves with less CPU or memory than their minimum.
func (c *comparison) limitHarm() (found finding.List) {
	before := rook.Containers(c.from)
	for _, now := range rook.Containers(c.to.resources) {
		was := predecessor(now, before)
		for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
			had, has, minimum := allowance(was, name), allowance(now, name), catalog.MinimumOf(now.Key).Of(name)
			if !has.IsZero() && has.Cmp(minimum) < 0 && (had.IsZero() || has.Cmp(had) < 0) {
				found.Add(finding.Error, finding.LimitTooLow, c.locator().Container(now),
					"Each %s container would restart with %s of %s, under which it is likely to fail. "+
						"Roost vouches for %s or more.", now.Key, text.Quantity(has), name, &minimum)
			}
		}
	}
	return found.Sorted()
}

// predecessor returns a container's earlier settings, or zero. A new device set may be as small as another.
func predecessor(now rook.Container, before []rook.Container) (was rook.Container) {
	for _, other := range before {
		if other.Same(now) || was.Key == "" && other.Key == now.Key {
			was = other
		}
	}
	return was
}

// allowance returns how much of a resource a container may use, or zero for no limit. An OSD sizes its cache by its
// memory request, and so does an MDS without a limit.
func allowance(c rook.Container, name corev1.ResourceName) resource.Quantity {
	limit, request := c.Limits[name], c.Requests[name]
	if name == corev1.ResourceMemory && !request.IsZero() &&
		(c.Key == ocsv1.ResourcesOSD || c.Key == ocsv1.ResourcesMDS && limit.IsZero()) {
		return request
	}
	return limit
}
