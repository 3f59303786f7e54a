apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: ocs-storagecluster
  namespace: openshift-storage
spec:
  encryption:
    clusterWide: true
  hostNetwork: true
  network:
    connections:
      encryption:
        enabled: true
  resourceProfile: lean
  storageDeviceSets:
  - count: 1
    dataPVCTemplate:
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 512Gi
        storageClassName: gp3-csi
        volumeMode: Block
    name: ocs-deviceset
    portable: true
    replica: 3
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-a
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-a
  name: node-a
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-b
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-b
  name: node-b
---
apiVersion: v1
kind: Node
metadata:
  labels:
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/hostname: node-c
    node-role.kubernetes.io/worker: ''
    topology.kubernetes.io/zone: zone-c
  name: node-c
