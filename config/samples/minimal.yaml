# Three OSDs on cloud disks, one in each failure domain.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests:
            storage: 512Gi
