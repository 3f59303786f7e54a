package gate

import (
	"cmp"
	"fmt"
	"slices"

	csiv1 "github.com/ceph/ceph-csi-operator/api/v1"
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/roost-operator/roost/internal/desired/csi"
	"github.com/roost-operator/roost/internal/spec"
	"github.com/roost-operator/roost/pkg/catalog"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
	"github.com/roost-operator/roost/pkg/text"
)

// settingsHarm is what a CephCluster's settings do to the clients, keys and disks that it has already.
func (e *evaluator) settingsHarm(from, to *cephv1.CephCluster, mayServe, unasked bool) finding.List {
	if from == nil || from.Spec.External.Enable {
		return nil
	}
	was, now := &from.Spec, &to.Spec
	found := networkHarm(was, now, unasked)
	if mayServe {
		found = append(found, protocolHarm(was, now)...)
	}
	osds := osdsBySet(e.desired)
	encrypted := slices.ContainsFunc(rook.OSDGroups(from), func(set rook.OSDGroup) bool { return set.Encrypted })
	// Until there is an OSD, no key has been stored, and a wrong address must be fixable without approval.
	if encrypted && (len(osds) > 0 || mayServe) &&
		!equality.Semantic.DeepEqual(was.Security.KeyManagementService, now.Security.KeyManagementService) {
		found.Add(finding.Error, finding.KeysUnreachable, "spec.encryption.kms.enable",
			"This field or the ConfigMap %s changes where the encrypted OSDs look for their keys. "+
				"Rook does not move keys, and an OSD that cannot find its key stays down. "+
				"Undo the change, unless the keys are in the new place.", spec.KMSConfigMap)
	}
	if before, after := ptr.Deref(was.Storage.FullRatio, 0), ptr.Deref(now.Storage.FullRatio, 0); after < before {
		found.Add(finding.Error, finding.WritesWouldStop, string(catalog.PartCluster)+".fullRatio",
			"Ceph would refuse all writes while any OSD is more than %v full. The limit is %v now. "+
				"Run \"ceph osd df\" to check that no OSD is near the new limit.", after, before)
	}
	if now.CleanupPolicy.WipeDevicesFromOtherClusters && !was.CleanupPolicy.WipeDevicesFromOtherClusters {
		found.Add(finding.Error, finding.SafetyCheckOff,
			string(catalog.PartCluster)+".cleanupPolicy.wipeDevicesFromOtherClusters",
			"From now on Rook would wipe any new disk that holds another Ceph's data.")
	}
	if now.Storage.AllowDeviceClassUpdate && !was.Storage.AllowDeviceClassUpdate &&
		slices.ContainsFunc(rook.OSDGroups(to), func(set rook.OSDGroup) bool {
			return set.AsBuilt(osds[set.Name]).DeviceClass != set.DeviceClass
		}) {
		found.Add(finding.Error, finding.DataWillMove, string(catalog.PartCluster)+".allowDeviceClassUpdate",
			"Some OSDs have a different device class than their device set. "+
				"Rook would change their device class, and Ceph would move their data.")
	}
	return found
}

// networkHarm finds the network changes that cut clients off. A move to or from the host network counts only if it
// comes from the operator, because an edit of that field is deliberate.
func networkHarm(was, now *cephv1.ClusterSpec, unasked bool) finding.List {
	var found finding.List
	family := func(n cephv1.NetworkSpec) string { return fmt.Sprint(cmp.Or(n.IPFamily, cephv1.IPv4), n.DualStack) }
	public := func(n cephv1.NetworkSpec) string {
		if !n.IsMultus() {
			n.Selectors = nil
		}
		return fmt.Sprint(n.Selectors, ptr.Deref(n.AddressRanges, cephv1.AddressRangesSpec{}),
			n.MultiClusterService.Enabled)
	}
	if family(was.Network) != family(now.Network) || public(was.Network) != public(now.Network) ||
		unasked && was.Network.IsHost() != now.Network.IsHost() {
		found.Add(finding.Error, finding.ClientsCutOff, "spec.network",
			"Ceph's daemons would get new addresses, at which clients and other daemons may not reach them. "+
				"Undo the change, unless every node can reach both networks.")
	}
	if now.NetworkEncryptionEnabled() && !was.NetworkEncryptionEnabled() {
		found.Add(finding.Error, finding.ClientsCutOff, "spec.network.connections.encryption",
			"Ceph would refuse unencrypted connections, so mounted volumes would hang until they are mounted again. "+
				"Stop the applications first.")
	}
	return found
}

// protocolHarm finds a change of the protocol with which the kernels mount. Rook leaves each mon on the port that it
// was made with.
func protocolHarm(was, now *cephv1.ClusterSpec) (found finding.List) {
	const field = "spec.network.connections.requireMsgr2"
	switch {
	case was.RequireMsgr2() && !now.RequireMsgr2():
		found.Add(finding.Error, finding.ClientsCutOff, field,
			"New mounts would use msgr1, which the mons that exist do not listen for, and would fail until each mon "+
				"has been replaced. "+
				"Set this field to true, or approve this plan and then replace the mons, as docs/operations.md says "+
				"under \"Replacing the mons\".")
	case !was.RequireMsgr2() && now.RequireMsgr2() && !now.NetworkEncryptionEnabled():
		found.Add(finding.Error, finding.ClientsCutOff, field,
			"The daemons would stop listening for msgr1, so volumes that are mounted now would hang. "+
				"Set this field to false, or stop the applications first.")
	}
	return found
}

// mountHarm finds the nodes from which an edit removes the CSI node plugin. Their pods could neither mount nor unmount
// volumes.
func (e *evaluator) mountHarm(from, to rook.Resources) finding.List {
	lost := sets.New[string]()
	for _, now := range rook.Of[*csiv1.Driver](to) {
		was, runs := from.Find(now).(*csiv1.Driver)
		used := !e.observed.AllVolumes || slices.ContainsFunc(e.observed.Volumes, func(v corev1.PersistentVolume) bool {
			return v.Spec.CSI != nil && v.Spec.CSI.Driver == now.Name
		})
		if runs && used {
			lost = lost.Union(sets.KeySet(csi.ExcludedNodes(csi.Plugin(now),
				e.observed.Nodes)).Difference(sets.KeySet(csi.ExcludedNodes(csi.Plugin(was), e.observed.Nodes))))
		}
	}
	if lost.Len() == 0 {
		return nil
	}
	return finding.List{finding.New(finding.Error, finding.WouldStrand, "spec.placement.csi-plugin",
		"This edit removes the CSI node plugin from %s, where pods could then neither mount nor unmount volumes. "+
			"Keep the plugin's tolerations and affinity in this field, or move those pods first.",
		text.List(sets.List(lost))).For(daemon.CSIPlugin)}
}
