apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: ocs-storagecluster
  namespace: openshift-storage
spec:
  arbiter:
    enable: true
  monDataDirHostPath: /var/lib/rook
  nodeTopologies:
    arbiterLocation: zone-c
  storageDeviceSets:
  - count: 1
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
    replica: 4
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-a1
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-a
  name: node-a1
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-a2
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-a
  name: node-a2
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-b1
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-b
  name: node-b1
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-b2
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-b
  name: node-b2
---
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: master-c
    node-role.kubernetes.io/master: ''
    topology.kubernetes.io/zone: zone-c
  name: master-c
spec:
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/master
