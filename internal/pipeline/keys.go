package pipeline

import (
	"reflect"

	"github.com/roost-operator/roost/internal/cephx"
	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// withKeys gives the CephCluster its cephx settings. Rook makes no keys in an external Ceph.
func (out *Outcome) withKeys(children rook.Children, installed compat.Rook) (rook.Children, finding.List) {
	s := &out.Cluster.Spec
	if s.ExternalStorage.Enable {
		return children, nil
	}
	written := spec.Security(s).Cephx
	if installed.LacksKeyTypes() {
		// A rotation would give the CSI drivers Ceph's default type, which the kernels may not have.
		live, _ := out.Live.Cephx()
		var found finding.List
		if !reflect.ValueOf(written).IsZero() {
			found.Add(finding.Warning, finding.NoEffect, spec.CephxPath().String(), "These settings have no effect until Rook is %s or later.", compat.MinimumRook)
		}
		return children.WithCephx(live), found
	}
	settings, found := cephx.Decide(cephx.Input{
		Written: written, Live: out.Live, TakenOver: TakenOver(out.Cluster, out.Live),
		Image: out.Options.CephImage, Kernels: out.Mounting.Kernels,
	})
	return children.WithCephx(settings), found
}
