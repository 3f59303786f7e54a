apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: rook-ceph
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes:
        - ReadWriteOnce
        volumeMode: Block
        resources:
          requests:
            storage: 512Gi
  managedResources:
    cephCluster:
      security:
        cephx:
          csi:
            keyType: aes
          daemon:
            keyRotationPolicy: KeyGeneration
            keyGeneration: 2
