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
  nfs:
    enable: true
---
apiVersion: csi.ceph.io/v1
kind: OperatorConfig
metadata:
  name: ceph-csi-operator-config
  namespace: rook-ceph
spec:
  driverSpecDefaults:
    snapshotPolicy: none
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  name: rook-ceph.rbd.csi.ceph.com
  namespace: rook-ceph
  labels:
    app.kubernetes.io/managed-by: Helm
spec:
  snapshotPolicy: none
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  name: rook-ceph.cephfs.csi.ceph.com
  namespace: rook-ceph
  labels:
    app.kubernetes.io/managed-by: Helm
spec:
  snapshotPolicy: volumeSnapshot
