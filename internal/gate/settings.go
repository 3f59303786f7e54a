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

	"github.com/roost-operator/roost/internal/catalog"
	"github.com/roost-operator/roost/internal/csi"
	"github.com/roost-operator/roost/internal/pipeline"
	"github.com/roost-operator/roost/internal/text"
	"github.com/roost-operator/roost/pkg/daemon"
	"github.com/roost-operator/roost/pkg/finding"
	"github.com/roost-operator/roost/pkg/rook"
)

// settingsHarm is what a CephCluster's settings do to the clients, keys and disks that it has already.
func (j *judge) settingsHarm(from, to *cephv1.CephCluster, mayServe, unasked bool) finding.List {
	if from == nil || from.Spec.External.Enable {
		return nil
	}
	was, now := &from.Spec, &to.Spec
	found := networkHarm(was, now, unasked)
	if mayServe {
		found = append(found, protocolHarm(was, now)...)
	}
	osds := osdsBySet(j.asked)
	encrypted := slices.ContainsFunc(was.Storage.StorageClassDeviceSets, func(set cephv1.StorageClassDeviceSet) bool { return set.Encrypted })
	// Until there is an OSD, no key has been stored, and a wrong address must be mended at once.
	if encrypted && (len(osds) > 0 || mayServe) && !equality.Semantic.DeepEqual(was.Security.KeyManagementService, now.Security.KeyManagementService) {
		found.Add(finding.Error, finding.KeysUnreachable, "spec.encryption.kms.enable",
			"The encrypted OSDs would look for their keys in another way, by this field or the ConfigMap %s. Rook moves no key, and an OSD that does not find its own stays down. "+
				"Undo the change, unless the keys are there.", pipeline.KMSConfigMap)
	}
	if before, after := ptr.Deref(was.Storage.FullRatio, 0), ptr.Deref(now.Storage.FullRatio, 0); after < before {
		found.Add(finding.Error, finding.WritesWouldStop, string(catalog.PartCluster)+".fullRatio",
			"Ceph would take no write while any OSD is over %v full, where the limit is %v now. See that \"ceph osd df\" shows none near that.", after, before)
	}
	if now.CleanupPolicy.WipeDevicesFromOtherClusters && !was.CleanupPolicy.WipeDevicesFromOtherClusters {
		found.Add(finding.Error, finding.SafetyCheckOff, string(catalog.PartCluster)+".cleanupPolicy.wipeDevicesFromOtherClusters",
			"From now on Rook would wipe any new disk that holds another Ceph's data.")
	}
	if now.Storage.AllowDeviceClassUpdate && !was.Storage.AllowDeviceClassUpdate && slices.ContainsFunc(now.Storage.StorageClassDeviceSets, func(set cephv1.StorageClassDeviceSet) bool {
		return rook.DeviceClass(rook.AsBuilt(set, osds[set.Name])) != rook.DeviceClass(set)
	}) {
		found.Add(finding.Error, finding.DataWillMove, string(catalog.PartCluster)+".allowDeviceClassUpdate",
			"Some OSDs have another class than their device set. Rook would change it, and Ceph would move their data.")
	}
	return found
}

// networkHarm takes a move to or from the hosts' network for harm only if no edit asks for it: an earlier Roost may have passed over the field.
func networkHarm(was, now *cephv1.ClusterSpec, unasked bool) finding.List {
	var found finding.List
	family := func(n cephv1.NetworkSpec) string { return fmt.Sprint(cmp.Or(n.IPFamily, cephv1.IPv4), n.DualStack) }
	public := func(n cephv1.NetworkSpec) string {
		if !n.IsMultus() {
			n.Selectors = nil
		}
		return fmt.Sprint(n.Selectors, ptr.Deref(n.AddressRanges, cephv1.AddressRangesSpec{}), n.MultiClusterService.Enabled)
	}
	if family(was.Network) != family(now.Network) || public(was.Network) != public(now.Network) || unasked && was.Network.IsHost() != now.Network.IsHost() {
		found.Add(finding.Error, finding.ClientsCutOff, "spec.network",
			"Ceph's daemons would move to other addresses, which their clients and each other may not reach. Undo the change, unless all nodes reach both networks.")
	}
	if now.NetworkEncryptionEnabled() && !was.NetworkEncryptionEnabled() {
		found.Add(finding.Error, finding.ClientsCutOff, "spec.network.connections.encryption",
			"Ceph would refuse connections in the clear, so a volume that is mounted now would hang until it is mounted again. Stop the applications first.")
	}
	return found
}

// protocolHarm finds a change of the protocol with which the kernels mount. Rook leaves each mon on the port that it was made with.
func protocolHarm(was, now *cephv1.ClusterSpec) (found finding.List) {
	const field = "spec.network.connections.requireMsgr2"
	switch {
	case was.RequireMsgr2() && !now.RequireMsgr2():
		found.Add(finding.Error, finding.ClientsCutOff, field,
			"New mounts would use msgr1, which the mons that exist do not listen for, and would fail until each mon has been replaced. "+
				"Set this field to true, or approve this plan and then replace the mons, as docs/operations.md says under \"Replacing the mons\".")
	case !was.RequireMsgr2() && now.RequireMsgr2() && !now.NetworkEncryptionEnabled():
		found.Add(finding.Error, finding.ClientsCutOff, field,
			"The daemons would stop listening for msgr1, so volumes that are mounted now would hang. Set this field to false, or stop the applications first.")
	}
	return found
}

// mountHarm finds the nodes that an edit takes the CSI node plugin from. Their pods could neither mount nor unmount.
func (j *judge) mountHarm(from, to rook.Children) finding.List {
	lost := sets.New[string]()
	for _, now := range rook.Of[*csiv1.Driver](to) {
		was, runs := from.Find(now).(*csiv1.Driver)
		used := !j.snapshot.AllVolumes || slices.ContainsFunc(j.snapshot.Volumes, func(v corev1.PersistentVolume) bool { return v.Spec.CSI != nil && v.Spec.CSI.Driver == now.Name })
		if runs && used {
			lost = lost.Union(sets.KeySet(csi.Barred(csi.Plugin(now), j.snapshot.Nodes)).Difference(sets.KeySet(csi.Barred(csi.Plugin(was), j.snapshot.Nodes))))
		}
	}
	if lost.Len() == 0 {
		return nil
	}
	return finding.List{finding.New(finding.Error, finding.WouldStrand, "spec.placement.csi-plugin",
		"This edit takes the CSI node plugin off %s, where pods could then neither mount nor unmount a volume. Keep its tolerations and affinity under this key, or move those pods first.",
		text.List(sets.List(lost))).For(daemon.CSIPlugin)}
}
