package csi

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/cephx"
	"github.com/roost-operator/roost/internal/compat"
	"github.com/roost-operator/roost/internal/nodeindex"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/internal/text"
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
			if mounts && node.Labels[corev1.LabelOSStable] != string(corev1.Windows) {
				kernel := node.Status.NodeInfo.KernelVersion
				if labelled := node.Labels[ocsv1.LabelKernelVersion]; compat.IsKernelVersion(labelled) {
					kernel = labelled
				}
				kernels[kernel] = append(kernels[kernel], node.Name)
			}
		}
		for _, names := range kernels {
			slices.Sort(names)
		}
		return kernels
	})
}

// checkKernelLabels reports the nodes whose label for the kernel's version has none.
func checkKernelLabels(nodes []corev1.Node) (found finding.List) {
	unreadable := nodeindex.Answer(nodes, nodeindex.About("unreadable kernel labels"), func() (names []string) {
		for i := range nodes {
			if value, has := nodes[i].Labels[ocsv1.LabelKernelVersion]; has && !compat.IsKernelVersion(value) {
				names = append(names, nodes[i].Name)
			}
		}
		slices.Sort(names)
		return names
	})
	if len(unreadable) > 0 {
		found.Add(finding.Warning, finding.NoEffect, "",
			"The label %s of %s is not a version of Linux, such as 5.11, so Roost goes by the version that the kernel reports.", ocsv1.LabelKernelVersion, text.List(unreadable))
	}
	return found
}

// requirement is a kernel feature without which some volumes cannot be mounted.
type requirement struct {
	feature compat.KernelFeature
	reason  finding.Reason
	// volumes names what needs the feature, and field the setting that causes that.
	volumes, field, advice string
	// inProgress says that Rook is taking the need away.
	inProgress bool
}

// checkKernels reports the nodes whose kernel cannot mount a cluster's volumes, and returns the other nodes.
func (h *Health) checkKernels(m Mounting, desired, live rook.Children) compat.Kernels {
	usable := maps.Clone(m.Kernels)
	if desired.Cluster() == nil {
		return usable
	}
	if desired.Cluster().Spec.CSI.SkipUserCreation {
		h.Findings.Add(finding.Info, finding.NotChecked, "",
			"The CephCluster has csi.skipUserCreation, so Roost does not know the type of the CSI keys. Kernels before %s can use only aes keys.", compat.AES256K.Needs)
	}
	for _, need := range slices.Concat(classRequirements(desired), protocolRequirements(desired, live), m.keyRequirements(desired, live)) {
		lacking := m.Kernels.Lacking(need.feature)
		if len(lacking) == 0 {
			continue
		}
		f := finding.New(finding.Warning, need.reason, need.field,
			"Pods on %s cannot mount %s, which needs %s or later. %s", lacking, need.volumes, need.feature.Needs, need.advice)
		h.Findings = append(h.Findings, f.For(daemon.CSIPlugin))
		for kernel := range lacking {
			delete(usable, kernel)
		}
		if len(usable) == 0 {
			h.block(f, need.inProgress)
		}
	}
	return usable
}

const upgradeKernel = "Upgrade the kernel, or keep the node plugin off those nodes with spec.placement.csi-plugin.nodeSelector."

func classRequirements(desired rook.Children) []requirement {
	classes := rook.Of[*storagev1.StorageClass](desired)
	if len(classes) == 0 {
		return nil
	}
	needs := []requirement{{
		feature: compat.ImageFeatures, reason: finding.KernelTooOld, field: "spec.placement.csi-plugin",
		volumes: "RBD volumes with the StorageClass's image features", advice: upgradeKernel,
	}}
	for _, class := range classes {
		if strings.Contains(class.Parameters["mapOptions"], "rxbounce") {
			needs = append(needs, requirement{
				feature: compat.RxBounce, reason: finding.KernelTooOld, field: string(catalog.PartBlockPools) + ".virtualizationStorageClassName",
				volumes: "volumes of the StorageClass " + class.Name + " with its option rxbounce", advice: upgradeKernel,
			})
		}
	}
	return needs
}

// protocolRequirements looks at the live CephCluster too, because a change away from msgr2 is held.
func protocolRequirements(desired, live rook.Children) []requirement {
	need := requirement{
		feature: compat.Msgr2, reason: finding.KernelTooOld, field: "spec.network.connections.requireMsgr2",
		volumes: "RBD or CephFS volumes over msgr2", advice: upgradeKernel,
	}
	switch running := live.Cluster(); {
	case running != nil && running.Spec.RequireMsgr2():
	case !desired.Cluster().Spec.RequireMsgr2():
		return nil
	case running == nil && !desired.External():
		need.advice += " Or create the cluster with this field set to false, and without encryption or compression on the wire."
	}
	return []requirement{need}
}

func (m Mounting) keyRequirements(desired, live rook.Children) []requirement {
	need := requirement{
		feature: compat.AES256K, reason: finding.KeyTypeUnsupported, field: spec.CephxPath().Child("csi", "keyType").String(),
		volumes: "RBD or CephFS volumes with a key of the type aes256k",
	}
	settings, _ := desired.Cephx()
	applied, status := live.Cephx()
	switch {
	case m.ExternalKeyType == ocsv1.KeyTypeAES256K:
		need.field = "spec.externalStorage.enable"
		need.advice = "Run Rook's create-external-cluster-resources.py again with \"--cephx-key-rotate rotate --cephx-key-type aes\", and replace the Secret with its output."
	case desired.External():
		return nil
	case settings.CSI.KeyType == ocsv1.KeyTypeAES256K:
		need.advice = "Set this field to aes, or upgrade the kernel."
	case !spec.Allows(settings.AllowedCiphers, ocsv1.KeyTypeAES):
		need.field, need.advice = spec.CephxPath().Child("allowedCiphers").String(), "Set this field to [aes, aes256k], or upgrade the kernel."
	case status.CSI.KeyCephVersion == "" || cephx.CSIKeyType(live) != ocsv1.KeyTypeAES256K:
		return nil
	case applied.CSI.KeyType == ocsv1.KeyTypeAES && applied.CSI.KeyRotationPolicy == ocsv1.KeyRotationByGeneration:
		need.advice, need.inProgress = "Rook is replacing the CSI keys with aes keys.", true
	case settings.CSI.KeyRotationPolicy == ocsv1.KeyRotationDisabled:
		need.field, need.advice = spec.CephxPath().Child("csi", "keyRotationPolicy").String(), "Remove this field, and Roost replaces the CSI keys with aes keys."
	case settings.CSI.KeyType == ocsv1.KeyTypeAES:
		need.advice = "The operator replaces the CSI keys with aes keys, unless it reports that the change is held."
	default:
		need.advice = "Roost replaces the CSI keys with aes keys once Rook is " + compat.MinimumRook + " or later, and the CephCluster's reconcileStrategy is manage."
	}
	return []requirement{need}
}
