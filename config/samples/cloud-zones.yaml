# Cloud disks in three zones. An OSD can follow its disk to another node of the zone.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  failureDomain: zone
  encryption:
    clusterWide: true
  managedResources:
    cephBlockPools:
      defaultStorageClass: true
  storageDeviceSets:
  - name: data
    count: 1 # raise it for three more disks
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 2Ti
