apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {name: storage, namespace: openshift-storage}
spec:
#edit  managedResources: {cephBlockPools: {poolSpec: {quotas: {maxSize: 1Mi}}}}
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
