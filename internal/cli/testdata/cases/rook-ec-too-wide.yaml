apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: c, namespace: rook-ceph}
spec:
  dataDirHostPath: /var/lib/rook
  cephVersion: {image: 'quay.io/ceph/ceph:v20.2.4'}
  mon: {count: 3}
  storage:
    storageClassDeviceSets:
    - name: s
      count: 3
      portable: false
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: local
          volumeMode: Block
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: {name: p, namespace: rook-ceph}
spec:
  failureDomain: host
  erasureCoded: {dataChunks: 3, codingChunks: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {kubernetes.io/hostname: n2}
---
apiVersion: v1
kind: Node
metadata:
  name: n3
  labels: {kubernetes.io/hostname: n3}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: n1-d0}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n1-d0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [n1]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: n2-d0}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n2-d0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [n2]
status: {phase: Available}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: n3-d0}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n3-d0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [n3]
status: {phase: Available}
