package pipeline

import (
	"cmp"

	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// labelRookVersion is on the Deployments that Rook makes, with the version that last wrote each.
const labelRookVersion = "rook-version"

// rookOf tells the version of Rook from its operator's image, or else from the daemons that it has made.
func (s Snapshot) rookOf(out *Outcome) compat.Rook {
	var tags, near, labels []string
	for i := range s.Pods {
		if pod := &s.Pods[i]; pod.Labels[rook.LabelApp] == rook.OperatorApp && len(pod.Spec.Containers) > 0 {
			tag := compat.Tag(pod.Spec.Containers[0].Image)
			tags = append(tags, tag)
			if pod.Namespace == out.Cluster.Namespace {
				near = append(near, tag)
			}
		}
	}
	if len(near) > 0 {
		tags = near
	}
	for i := range out.Daemons {
		labels = append(labels, out.Daemons[i].Labels[labelRookVersion])
	}
	return compat.Rook{Version: cmp.Or(compat.NewestRook(tags), compat.NewestRook(labels)), OutdatedCRD: s.CRDs.RookOutdated}
}

// checkRook makes no new cluster with a Rook that Roost does not support. A cluster that runs is still managed.
func (out *Outcome) checkRook(installed compat.Rook) finding.List {
	if installed.Problem() == "" {
		return nil
	}
	severity := finding.Warning
	if out.Live.Cluster() == nil {
		severity = finding.Error
	}
	return finding.List{finding.New(severity, finding.UnsupportedRook, "",
		"%s. Upgrade Rook and its CRDs to %s or later.", installed.Problem(), compat.MinimumRook)}
}

// checkCephImage makes no new cluster with a Ceph that Rook refuses. The gate holds such a change of a cluster that runs.
func (out *Outcome) checkCephImage() finding.List {
	desired, live := out.Children.Cluster(), out.Live.Cluster()
	image := desired.Spec.CephVersion.Image
	if desired.Spec.External.Enable || desired.Spec.CephVersion.AllowUnsupported {
		return nil
	}
	switch version := compat.CephOfImage(image); {
	case live == nil && version.Unsupported():
		return finding.List{UnsupportedCeph(finding.Error, image)}
	case live == nil:
		return nil
	case live.Spec.CephVersion.Image == image && version.Unsupported():
		return finding.List{UnsupportedCeph(finding.Warning, image)}
	default:
		return nil
	}
}

// UnsupportedCeph is the finding about an image that Rook refuses.
func UnsupportedCeph(severity finding.Severity, image string) finding.Finding {
	return finding.New(severity, finding.UnsupportedCeph, "",
		"The image %s is Ceph %s. Roost supports Ceph %s, and Rook v1.20 refuses to reconcile a cluster with any other. Give the operator another --ceph-image.",
		image, compat.CephOfImage(image), compat.SupportedCeph)
}
