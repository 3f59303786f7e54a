package mounting

import (
	"maps"
	"slices"
	"strings"

	storagev1 "k8s.io/api/storage/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/internal/desired/cephx"
	"github.com/roost-operator/roost/internal/desired/csi"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/compat"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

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
func (h *Health) checkKernels(m csi.Mounting, desired, live rook.Resources) compat.Kernels {
	usable := maps.Clone(m.Kernels)
	if desired.Cluster() == nil {
		return usable
	}
	if desired.Cluster().Spec.CSI.SkipUserCreation {
		h.Findings.Add(finding.Info, finding.NotChecked, "",
			"The CephCluster has csi.skipUserCreation, so Roost does not know the type of the CSI keys. "+
				"Kernels before %s can use only aes keys.", compat.AES256K.Needs)
	}
	for _, need := range slices.Concat(classRequirements(desired), protocolRequirements(desired, live),
		keyRequirements(m, desired, live)) {
		lacking := m.Kernels.Lacking(need.feature)
		if len(lacking) == 0 {
			continue
		}
		f := finding.New(finding.Warning, need.reason, need.field,
			"Pods on %s cannot mount %s, which needs %s or later. %s", lacking, need.volumes, need.feature.Needs,
			need.advice)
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

const upgradeKernel = "Upgrade the kernel, or keep the node plugin off those nodes with " +
	"spec.placement.csi-plugin.nodeSelector."

func classRequirements(desired rook.Resources) []requirement {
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
				feature: compat.RxBounce,
				reason:  finding.KernelTooOld,
				field:   string(catalog.PartBlockPools) + ".virtualizationStorageClassName",
				volumes: "volumes of the StorageClass " + class.Name + " with its option rxbounce",
				advice:  upgradeKernel,
			})
		}
	}
	return needs
}

// protocolRequirements looks at the live CephCluster too, because a change away from msgr2 is held.
func protocolRequirements(desired, live rook.Resources) []requirement {
	need := requirement{
		feature: compat.Msgr2, reason: finding.KernelTooOld, field: "spec.network.connections.requireMsgr2",
		volumes: "RBD or CephFS volumes over msgr2", advice: upgradeKernel,
	}
	switch running := live.Cluster(); {
	case running != nil && running.Spec.RequireMsgr2():
	case !desired.Cluster().Spec.RequireMsgr2():
		return nil
	case running == nil && !desired.External():
		need.advice += " Or create the cluster with this field set to false, and without encryption or compression " +
			"on the wire."
	}
	return []requirement{need}
}

func keyRequirements(m csi.Mounting, desired, live rook.Resources) []requirement {
	need := requirement{
		feature: compat.AES256K,
		reason:  finding.KeyTypeUnsupported,
		field:   spec.CephxPath().Child("csi", "keyType").String(),
		volumes: "RBD or CephFS volumes with a key of the type aes256k",
	}
	settings, _ := desired.Cephx()
	applied, status := live.Cephx()
	switch {
	case m.ExternalKeyType == ocsv1.KeyTypeAES256K:
		need.field = "spec.externalStorage.enable"
		need.advice = "Run Rook's create-external-cluster-resources.py again with \"--cephx-key-rotate rotate " +
			"--cephx-key-type aes\", and replace the Secret with its output."
	case desired.External():
		return nil
	case settings.CSI.KeyType == ocsv1.KeyTypeAES256K:
		need.advice = "Set this field to aes, or upgrade the kernel."
	case !spec.Allows(settings.AllowedCiphers, ocsv1.KeyTypeAES):
		need.field = spec.CephxPath().Child("allowedCiphers").String()
		need.advice = "Set this field to [aes, aes256k], or upgrade the kernel."
	case status.CSI.KeyCephVersion == "" || cephx.CSIKeyType(live) != ocsv1.KeyTypeAES256K:
		return nil
	case applied.CSI.KeyType == ocsv1.KeyTypeAES && applied.CSI.KeyRotationPolicy == ocsv1.KeyRotationByGeneration:
		need.advice = "Rook is replacing the CSI keys with aes keys."
		need.inProgress = true
	case settings.CSI.KeyRotationPolicy == ocsv1.KeyRotationDisabled:
		need.field = spec.CephxPath().Child("csi", "keyRotationPolicy").String()
		need.advice = "Remove this field, and Roost replaces the CSI keys with aes keys."
	case settings.CSI.KeyType == ocsv1.KeyTypeAES:
		need.advice = "The operator replaces the CSI keys with aes keys, unless it reports that the change is held."
	default:
		need.advice = "Roost replaces the CSI keys with aes keys once Rook is " + compat.MinimumRook +
			" or later, and the CephCluster's reconcileStrategy is manage."
	}
	return []requirement{need}
}
