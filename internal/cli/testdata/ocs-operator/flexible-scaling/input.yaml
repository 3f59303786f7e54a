apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: ocs-storagecluster
  namespace: openshift-storage
spec:
  flexibleScaling: true
  monDataDirHostPath: /var/lib/rook
  storageDeviceSets:
  - count: 3
    dataPVCTemplate:
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: '1'
        storageClassName: localblock
        volumeMode: Block
    name: ocs-deviceset-localblock
    portable: false
    replica: 1
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-0
    node-role.kubernetes.io/worker: ''
  name: node-0
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-1
    node-role.kubernetes.io/worker: ''
  name: node-1
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-2
    node-role.kubernetes.io/worker: ''
  name: node-2
