# Roost's defaults, with NFS, at a size for three nodes on two cores. The suite fills in the class of the disks.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: e2e
spec:
  enableCephTools: true
  nfs: {enable: true}
  managedResources:
    cephCluster:
      cephConfig:
        # The mons may share a disk with much else.
        global: {mon_target_pg_per_osd: "20", mon_data_avail_warn: "5"}
        # One slow write on a busy machine would raise a warning for a day.
        osd: {bluestore_slow_ops_warn_threshold: "1000000"}
  resources:
    mon: {requests: {cpu: 100m, memory: 256Mi}}
    mgr: {requests: {cpu: 110m, memory: 256Mi}}
    osd: {requests: {cpu: 120m, memory: 1Gi}}
    mds: {requests: {cpu: 130m, memory: 1Gi}}
    nfs: {requests: {cpu: 40m, memory: 256Mi}}
    rgw: {requests: {cpu: 50m, memory: 256Mi}}
  monPVCTemplate:
    spec: {storageClassName: DISK_CLASS, resources: {requests: {storage: 10Gi}}}
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    dataPVCTemplate:
      spec: {storageClassName: DISK_CLASS, resources: {requests: {storage: 10Gi}}}
