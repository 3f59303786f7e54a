---
allPods: false
allVolumes: false
apiVersion: roost-operator.io/v1
kind: Dump
live: false
metadata:
  name: cluster
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-a
    topology.kubernetes.io/zone: zone-a
  name: node-a
spec: {}
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-b
    topology.kubernetes.io/zone: zone-b
  name: node-b
spec: {}
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-c
    topology.kubernetes.io/zone: zone-c
  name: node-c
spec: {}
---
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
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
    name: data
    portable: true
    replica: 3
