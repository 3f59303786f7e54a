apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {name: storage, namespace: openshift-storage}
spec:
  flexibleScaling: true
  monDataDirHostPath: /var/lib/rook
  storageDeviceSets:
  - name: data
    count: 6
    replica: 1
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: local
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests: {storage: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1, cluster.ocs.openshift.io/openshift-storage: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {kubernetes.io/hostname: n2, cluster.ocs.openshift.io/openshift-storage: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: n3
  labels: {kubernetes.io/hostname: n3, cluster.ocs.openshift.io/openshift-storage: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: n4
  labels: {kubernetes.io/hostname: n4, cluster.ocs.openshift.io/openshift-storage: ''}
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
metadata: {name: n1-d1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n1-d1}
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
metadata: {name: n2-d1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n2-d1}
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
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: n3-d1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  storageClassName: local
  local: {path: /dev/disk/by-id/n3-d1}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [n3]
status: {phase: Available}
