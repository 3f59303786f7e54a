apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  encryption:
    clusterWide: true
  managedResources:
    cephBlockPools:
      poolSpec:
        replicated:
          size: 1
  nfs:
    enable: true
  placement:
    all:
      tolerations:
      - effect: NoSchedule
        key: infra
        operator: Exists
    mon:
      tolerations:
      - effect: NoSchedule
        key: infra
        operator: Exists
  storageDeviceSets:
  - count: 1
    dataPVCTemplate:
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 512Gi
        storageClassName: block
        volumeMode: Block
    name: disks
    portable: true
    replica: 3
