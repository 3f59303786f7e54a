# One node with three disks. It survives the loss of a disk, but not of the node.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  failureDomain: osd
  monDataDirHostPath: /var/lib/rook
  storageDeviceSets:
  - name: data
    count: 3
    replica: 1
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 512Gi
