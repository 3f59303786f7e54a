apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: ceph, namespace: rook-ceph}
spec:
  cephVersion: {image: ceph}
  dataDirHostPath: /var/lib/rook
  crashCollector: {disable: true}
  storage: {useAllNodes: true, useAllDevices: true}
  placement:
    all:
      tolerations: [{key: storage, operator: Exists}]
      nodeAffinity: &storageNodes
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: role, operator: In, values: [storage]}]}]
    mon:
      tolerations: [{key: storage, operator: Exists}]
    osd:
      nodeAffinity: *storageNodes
    mds:
      tolerations: [{key: storage, operator: Exists}]
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata: {name: s3, namespace: rook-ceph}
spec:
  gateway: {instances: 2, port: 80}
