# Local disks on the hosts' own network, with every service. Each spinning disk keeps its
# metadata on a fast one, and objects are erasure-coded.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  failureDomain: host
  monDataDirHostPath: /var/lib/rook
  hostNetwork: true
  enableCephTools: true
  nfs:
    enable: true
  managedResources:
    cephObjectStores:
      gatewayInstances: 2
      dataPoolSpec:
        erasureCoded: {dataChunks: 2, codingChunks: 1}
  storageDeviceSets:
  - name: data
    count: 6
    replica: 1
    portable: false
    deviceClass: hdd
    deviceType: HDD
    dataPVCTemplate:
      spec:
        storageClassName: local-hdd
        resources:
          requests:
            storage: 4Ti
    metadataPVCTemplate:
      spec:
        storageClassName: local-nvme
        resources:
          requests:
            storage: 160Gi
