apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {name: storage, namespace: openshift-storage}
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
          requests: {storage: 512Gi}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: {name: mine, namespace: openshift-storage}
spec:
  failureDomain: zone
  replicated: {size: 2}
  parameters: {min_size: '2'}
---
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: a}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: b}
---
apiVersion: v1
kind: Node
metadata:
  name: c1
  labels: {kubernetes.io/hostname: c1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: c}
