---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: old-disk
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 5Gi
  claimRef:
    name: data-0-data-0zzzzz
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node3
  storageClassName: local
  volumeMode: Block
status:
  phase: Released
