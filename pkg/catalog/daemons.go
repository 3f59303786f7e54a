package catalog

import (
	cephv1 "github.com/rook/rook/pkg/apis/ceph.rook.io/v1"

	ocsv1 "github.com/roost-operator/roost/api/v1"
	"github.com/roost-operator/roost/pkg/daemon"
)

// Daemons is in the order in which daemons are shown. Nothing may write to it.
var Daemons = []*Daemon{
	{
		Kind:              daemon.Mon,
		Key:               ocsv1.KeyMon,
		ResourceKey:       ocsv1.ResourcesMon,
		AntiAffinity:      AntiAffinityConfigurable,
		Need:              ForVolumes,
		LongLived:         true,
		TolerationOrder:   1,
		DefaultsOffEffect: "mons have anti-affinity by host only, and may share a failure domain",
	},
	{
		Kind:              daemon.MonArbiter,
		App:               "mon",
		Key:               ocsv1.KeyArbiter,
		ResourceKey:       ocsv1.ResourcesMon,
		LongLived:         true,
		TolerationOrder:   2,
		DefaultsOffEffect: "the arbiter does not tolerate the taints of the control plane",
		Switch: Switch{
			Field: "spec.arbiter.enable", On: func(s *ocsv1.StorageClusterSpec) bool { return s.Arbiter.Enable },
		},
	},
	{
		Kind:              daemon.Mgr,
		Key:               ocsv1.KeyMgr,
		ResourceKey:       ocsv1.ResourcesMgr,
		AntiAffinity:      AntiAffinityConfigurable,
		Need:              ForReady,
		LongLived:         true,
		TolerationOrder:   3,
		DefaultsOffEffect: "nothing changes, because Rook gives mgrs their anti-affinity",
	},
	{
		Kind:              daemon.OSD,
		Key:               ocsv1.KeyOSD,
		ResourceKey:       ocsv1.ResourcesOSD,
		Need:              ForVolumes,
		LongLived:         true,
		TolerationOrder:   4,
		DefaultsOffEffect: "OSDs and their prepare jobs are not spread, and may gather in one failure domain",
	},
	{
		Kind:              daemon.MDS,
		Key:               ocsv1.KeyMDS,
		ResourceKey:       ocsv1.ResourcesMDS,
		AntiAffinity:      AntiAffinityConfigurable,
		Need:              ForVolumes,
		LongLived:         true,
		TolerationOrder:   6,
		DefaultsOffEffect: "MDS pods have no anti-affinity",
		Service: service("cephfilesystems", PartFilesystem,
			"spec.metadataServer.placement", func(fs *cephv1.CephFilesystem) Server {
				mds := &fs.Spec.MetadataServer
				count := int(mds.ActiveCount)
				if mds.ActiveStandby {
					count *= 2
				}
				return Server{count, mds.Placement, mds.Resources, mds.PriorityClassName}
			}),
	},
	{
		Kind:              daemon.NFS,
		Key:               ocsv1.KeyNFS,
		ResourceKey:       ocsv1.ResourcesNFS,
		Size:              Fixed("3", "8Gi"),
		AntiAffinity:      AntiAffinityConfigurable,
		Need:              ForVolumes,
		LongLived:         true,
		Surges:            true,
		NoLog:             true,
		DefaultsOffEffect: "NFS servers have no anti-affinity",
		Switch: Switch{
			Field: "spec.nfs.enable",
			On:    func(s *ocsv1.StorageClusterSpec) bool { return s.NFS != nil && s.NFS.Enable },
			Harm: "This edit deletes the CephNFS, and every client with an NFS mount would hang. " +
				"The files and the exports stay in Ceph. Unmount the clients first, or turn NFS on again.",
		},
		Service: service("cephnfses", PartNFS, "spec.server.placement", func(nfs *cephv1.CephNFS) Server {
			server := &nfs.Spec.Server
			return Server{server.Active, server.Placement, server.Resources, server.PriorityClassName}
		}),
	},
	{
		Kind:              daemon.RGW,
		Key:               ocsv1.KeyRGW,
		ResourceKey:       ocsv1.ResourcesRGW,
		AntiAffinity:      AntiAffinityConfigurable,
		Need:              ForReady,
		LongLived:         true,
		OneDeployment:     true,
		TolerationOrder:   5,
		DefaultsOffEffect: "gateways are not spread",
		Service: service("cephobjectstores", PartObjectStore,
			"spec.gateway.placement", func(store *cephv1.CephObjectStore) Server {
				gateway := &store.Spec.Gateway
				return Server{
					max(int(gateway.Instances), 1), gateway.Placement, gateway.Resources, gateway.PriorityClassName,
				}
			}),
	},
	{
		Kind:              daemon.RBDMirror,
		Key:               ocsv1.KeyRBDMirror,
		ResourceKey:       ocsv1.ResourcesRBDMirror,
		Size:              Fixed("1", "2Gi"),
		AntiAffinity:      AntiAffinityPreferred,
		Need:              ForReady,
		LongLived:         true,
		OneDeployment:     true,
		Surges:            true,
		TolerationOrder:   7,
		DefaultsOffEffect: "rbd-mirror pods have no anti-affinity",
		Switch: Switch{
			Field: "spec.mirroring.enabled",
			On:    func(s *ocsv1.StorageClusterSpec) bool { return s.Mirroring != nil && s.Mirroring.Enabled },
			Harm: "This edit ends RBD mirroring, so the mirrored images here and at the peers would fall behind. " +
				"Disable mirroring for each image first, or turn mirroring on again.",
		},
		Service: service("cephrbdmirrors", PartMirror, "spec.placement", func(mirror *cephv1.CephRBDMirror) Server {
			return Server{
				mirror.Spec.Count, mirror.Spec.Placement, mirror.Spec.Resources, mirror.Spec.PriorityClassName,
			}
		}),
	},
	{
		Kind:        daemon.Exporter,
		ResourceKey: ocsv1.ResourcesExporter,
		Size:        Size{"50m", "50Mi", "50m", "128Mi"},
		LongLived:   true,
	},
	{
		Kind:        daemon.CrashCollector,
		ResourceKey: ocsv1.ResourcesCrashCollector,
		Size:        Size{"50m", "50Mi", "100m", "100Mi"},
		LongLived:   true,
		NoLog:       true,
	},
	{
		Kind: daemon.Toolbox, App: "tools", Key: ocsv1.KeyToolbox, ResourceKey: ocsv1.ResourcesToolbox, LongLived: true,
		DefaultsOffEffect: "nothing changes, because the toolbox has no defaults of its own",
		Switch: Switch{
			Field: "spec.enableCephTools", On: func(s *ocsv1.StorageClusterSpec) bool { return s.EnableCephTools },
		},
	},
	{
		Kind: daemon.OSDPrepare, Key: ocsv1.KeyPrepareOSD, ResourceKey: ocsv1.ResourcesPrepareOSD,
		DefaultsOffEffect: "prepare jobs are not spread, and may put the disks in one failure domain",
	},
	{Kind: daemon.OSDKeyRotation},
	{Kind: daemon.MonCanary, App: "mon"},
	{Kind: daemon.MonArbiterCanary, App: "mon"},
	{Kind: daemon.CrashPruner, NoLog: true},
	{Kind: daemon.DetectVersion},
	{Kind: daemon.Cleanup},
	{
		Kind:              daemon.CSIProvisioner,
		Key:               ocsv1.KeyCSIProvisioner,
		DefaultsOffEffect: "nothing changes, because each provisioner always needs a node of its own",
	},
	{
		Kind:              daemon.CSIPlugin,
		Key:               ocsv1.KeyCSIPlugin,
		DefaultsOffEffect: "nothing changes, because the node plugin has no defaults of its own",
	},
}
