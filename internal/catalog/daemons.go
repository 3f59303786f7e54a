package catalog

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
)

// All is in the order in which daemons are shown. Nothing may write to it.
var All = []*Entry{
	{
		Kind: daemon.Mon, Key: ocsv1.KeyMon, ResourceKey: ocsv1.ResourcesMon, Apart: ApartAsAsked, Need: ForVolumes, LongLived: true, Followed: 1,
		Lost: "mons are kept apart by host alone, and may share a failure domain",
	},
	{
		Kind: daemon.MonArbiter, App: "mon", Key: ocsv1.KeyArbiter, ResourceKey: ocsv1.ResourcesMon, LongLived: true, Followed: 2,
		Lost:   "the arbiter does not tolerate the taints of the control plane",
		Switch: Switch{Field: "spec.arbiter.enable", On: func(s *ocsv1.StorageClusterSpec) bool { return s.Arbiter.Enable }},
	},
	{
		Kind: daemon.Mgr, Key: ocsv1.KeyMgr, ResourceKey: ocsv1.ResourcesMgr, Apart: ApartAsAsked, Need: ForReady, LongLived: true, Followed: 3,
		Lost: "mgrs have none to lose, as Rook keeps them apart by itself",
	},
	{
		Kind: daemon.OSD, Key: ocsv1.KeyOSD, ResourceKey: ocsv1.ResourcesOSD, Need: ForVolumes, LongLived: true, Followed: 4,
		Lost: "OSDs and their prepare jobs are not spread, and may gather in one failure domain",
	},
	{
		Kind: daemon.MDS, Key: ocsv1.KeyMDS, ResourceKey: ocsv1.ResourcesMDS, Apart: ApartAsAsked, Need: ForVolumes, LongLived: true, Followed: 6,
		Lost: "MDS are not kept apart",
		Service: service("cephfilesystems", PartFilesystem, "spec.metadataServer.placement", func(fs *cephv1.CephFilesystem) Server {
			mds := &fs.Spec.MetadataServer
			count := int(mds.ActiveCount)
			if mds.ActiveStandby {
				count *= 2
			}
			return Server{count, mds.Placement, mds.Resources, mds.PriorityClassName}
		}),
	},
	{
		Kind: daemon.NFS, Key: ocsv1.KeyNFS, ResourceKey: ocsv1.ResourcesNFS, Size: Fixed("3", "8Gi"), Apart: ApartAsAsked, Need: ForVolumes,
		LongLived: true, Surges: true, NoLog: true,
		Lost: "NFS servers are not kept apart",
		Switch: Switch{
			Field: "spec.nfs.enable", On: func(s *ocsv1.StorageClusterSpec) bool { return s.NFS != nil && s.NFS.Enable },
			Harm: "This deletes the CephNFS, and every client that has it mounted would hang. The files and the exports stay in Ceph. " +
				"Unmount the clients first, or turn NFS on again.",
		},
		Service: service("cephnfses", PartNFS, "spec.server.placement", func(nfs *cephv1.CephNFS) Server {
			server := &nfs.Spec.Server
			return Server{server.Active, server.Placement, server.Resources, server.PriorityClassName}
		}),
	},
	{
		Kind: daemon.RGW, Key: ocsv1.KeyRGW, ResourceKey: ocsv1.ResourcesRGW, Apart: ApartAsAsked, Need: ForReady, LongLived: true, OneDeployment: true, Followed: 5,
		Lost: "gateways are not spread",
		Service: service("cephobjectstores", PartObjectStore, "spec.gateway.placement", func(store *cephv1.CephObjectStore) Server {
			gateway := &store.Spec.Gateway
			return Server{max(int(gateway.Instances), 1), gateway.Placement, gateway.Resources, gateway.PriorityClassName}
		}),
	},
	{
		Kind: daemon.RBDMirror, Key: ocsv1.KeyRBDMirror, ResourceKey: ocsv1.ResourcesRBDMirror, Size: Fixed("1", "2Gi"), Apart: ApartIfPossible, Need: ForReady,
		LongLived: true, OneDeployment: true, Surges: true, Followed: 7,
		Lost: "mirroring daemons are not kept apart",
		Switch: Switch{
			Field: "spec.mirroring.enabled", On: func(s *ocsv1.StorageClusterSpec) bool { return s.Mirroring != nil && s.Mirroring.Enabled },
			Harm: "This ends mirroring, and the copies of volumes here and at a peer would fall behind. Turn it off for each image first, or turn it on again here.",
		},
		Service: service("cephrbdmirrors", PartMirror, "spec.placement", func(mirror *cephv1.CephRBDMirror) Server {
			return Server{mirror.Spec.Count, mirror.Spec.Placement, mirror.Spec.Resources, mirror.Spec.PriorityClassName}
		}),
	},
	{Kind: daemon.Exporter, ResourceKey: ocsv1.ResourcesExporter, Size: Size{"50m", "50Mi", "50m", "128Mi"}, LongLived: true},
	{Kind: daemon.CrashCollector, ResourceKey: ocsv1.ResourcesCrashCollector, Size: Size{"50m", "50Mi", "100m", "100Mi"}, LongLived: true, NoLog: true},
	{
		Kind: daemon.Toolbox, App: "tools", Key: ocsv1.KeyToolbox, ResourceKey: ocsv1.ResourcesToolbox, LongLived: true,
		Lost:   "the toolbox has none to lose",
		Switch: Switch{Field: "spec.enableCephTools", On: func(s *ocsv1.StorageClusterSpec) bool { return s.EnableCephTools }},
	},
	{
		Kind: daemon.OSDPrepare, Key: ocsv1.KeyPrepareOSD, ResourceKey: ocsv1.ResourcesPrepareOSD,
		Lost: "prepare jobs are not spread, and may put the disks in one failure domain",
	},
	{Kind: daemon.OSDKeyRotation},
	{Kind: daemon.MonCanary, App: "mon"},
	{Kind: daemon.MonArbiterCanary, App: "mon"},
	{Kind: daemon.CrashPruner, NoLog: true},
	{Kind: daemon.DetectVersion},
	{Kind: daemon.Cleanup},
	{Kind: daemon.CSIProvisioner, Key: ocsv1.KeyCSIProvisioner, Lost: "provisioners have none to lose, as each always needs a node of its own"},
	{Kind: daemon.CSIPlugin, Key: ocsv1.KeyCSIPlugin, Lost: "the node plugin has none to lose"},
}
