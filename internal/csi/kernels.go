package csi

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/cephx"
	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/render"
	"github.com/roost-operator/roost/pkg/rook"
)

// kernelsOf returns the kernels of the nodes that may mount RBD or CephFS volumes. A driver whose node plugin is unknown may run anywhere.
func kernelsOf(plugins map[string]rook.Pod, nodes []corev1.Node) compat.Kernels {
	var barred []map[string][]corev1.Taint
	var rules []any
	for _, name := range slices.Sorted(maps.Keys(plugins)) {
		// An NFS client neither speaks Ceph's protocol nor has a key.
		if render.TypeOfDriver(name) != render.NFS {
			barred, rules = append(barred, Barred(plugins[name], nodes)), append(rules, plugins[name].Spec)
		}
	}
	return nodeindex.Answer(nodes, nodeindex.About("kernels", rules...), func() compat.Kernels {
		kernels := compat.Kernels{}
		for i := range nodes {
			node := &nodes[i]
			mounts := len(barred) == 0 || slices.ContainsFunc(barred, func(from map[string][]corev1.Taint) bool {
				_, is := from[node.Name]
				return !is
			})
			if kernel := node.Status.NodeInfo.KernelVersion; mounts && node.Labels[corev1.LabelOSStable] != string(corev1.Windows) {
				kernels[kernel] = append(kernels[kernel], node.Name)
			}
		}
		for _, names := range kernels {
			slices.Sort(names)
		}
		return kernels
	})
}

// checkKernels reports the nodes whose kernel cannot mount the volumes of a CephCluster, as it is to be or as it is.
func (h *Health) checkKernels(kernels compat.Kernels, desired, live rook.Children) {
	cluster := desired.Cluster()
	if cluster == nil {
		return
	}
	check := func(feature compat.KernelFeature, reason finding.Reason, field, what, advice string) {
		lacking := kernels.Lacking(feature)
		if len(lacking) == 0 {
			return
		}
		f := finding.New(finding.Warning, reason, field, "Pods on %s cannot mount %s, which needs %s or later. %s", lacking, what, feature.Needs, advice)
		h.Findings = append(h.Findings, f.For(daemon.CSIPlugin))
		if len(lacking) == len(kernels) {
			h.block(f, false)
		}
	}
	if len(rook.Of[*storagev1.StorageClass](desired)) > 0 {
		check(compat.ImageFeatures, finding.KernelTooOld, "spec.placement.csi-plugin", "RBD volumes with the StorageClass's image features", "Upgrade the kernel.")
	}
	if cluster.Spec.RequireMsgr2() {
		advice := "Upgrade the kernel."
		if live.Cluster() == nil && !cluster.Spec.External.Enable {
			advice = "Upgrade the kernel, or create the cluster with this field set to false, and without encryption or compression on the wire."
		}
		check(compat.Msgr2, finding.KernelTooOld, "spec.network.connections.requireMsgr2", "RBD or CephFS volumes over msgr2", advice)
	}

	settings, _ := desired.Cephx()
	_, status := live.Cephx()
	field, what := spec.CephxPath().Child("csi", "keyType").String(), "RBD or CephFS volumes with a key of the type aes256k"
	switch rotating := settings.CSI.KeyRotationPolicy == ocsv1.KeyRotationByGeneration; {
	case cluster.Spec.External.Enable:
	case settings.CSI.KeyType == ocsv1.KeyTypeAES256K:
		check(compat.AES256K, finding.KeyTypeUnsupported, field, what, "Remove this field or set it to aes, or upgrade the kernel.")
	case !spec.Allows(settings.AllowedCiphers, ocsv1.KeyTypeAES):
		check(compat.AES256K, finding.KeyTypeUnsupported, spec.CephxPath().Child("allowedCiphers").String(), what, "Add aes to this list, or upgrade the kernel.")
	case status.CSI.KeyCephVersion == "" || cephx.CSIKeyType(live) != ocsv1.KeyTypeAES256K:
	case settings.CSI.KeyType == ocsv1.KeyTypeAES && rotating:
		blocked := h.Blocked()
		check(compat.AES256K, finding.KeyTypeUnsupported, field, what, "Roost has Rook replace the CSI keys with aes keys. The earlier keys stay valid.")
		h.InProgress = h.InProgress || !blocked && h.Blocked()
	default:
		check(compat.AES256K, finding.KeyTypeUnsupported, field, what,
			"Roost replaces the CSI keys with aes keys once Rook is "+compat.MinimumRook+" or later, and their keyRotationPolicy is not Disabled.")
	}
}
