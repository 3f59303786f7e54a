apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: e2e
  namespace: openshift-storage
spec:
  enableCephTools: true
  nfs: {enable: true, logLevel: NIV_WARN}
  placement:
    mgr:
      tolerations: [{key: infra, operator: Exists}]
  mirroring: {enabled: true}
  managedResources:
    cephCluster:
      nearFullRatio: 0.7
      cephConfig:
        global: {mon_target_pg_per_osd: "20", mon_data_avail_warn: "5"}
        osd: {osd_max_scrubs: "2", bluestore_slow_ops_warn_threshold: "1000000"}
    cephBlockPools:
      poolSpec: {parameters: {compression_mode: passive}}
    cephFilesystems:
      additionalDataPools: [{name: coded, erasureCoded: {dataChunks: 2, codingChunks: 1}}]
      defaultStorageClassDataPoolName: coded
    cephObjectStores: {reconcileStrategy: manage, tlsSecretName: e2e-gateway}
  resources:
    mon: {requests: {cpu: 100m, memory: 256Mi}}
    mgr: {requests: {cpu: 110m, memory: 256Mi}}
    osd: {requests: {cpu: 120m, memory: 1Gi}}
    mds: {requests: {cpu: 150m, memory: 1Gi}}
    nfs: {requests: {cpu: 40m, memory: 256Mi}}
    rgw: {requests: {cpu: 50m, memory: 256Mi}}
    rbd-mirror: {requests: {cpu: 60m, memory: 256Mi}}
  monPVCTemplate:
    spec: {storageClassName: local, resources: {requests: {storage: 10Gi}}}
  storageDeviceSets:
  - name: data
    count: 2
    replica: 3
    dataPVCTemplate:
      spec: {storageClassName: local, resources: {requests: {storage: 10Gi}}}
