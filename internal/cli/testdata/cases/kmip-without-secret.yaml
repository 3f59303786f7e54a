apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: rook-ceph
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes:
        - ReadWriteOnce
        volumeMode: Block
        resources:
          requests:
            storage: 512Gi
  encryption:
    clusterWide: true
    kms:
      enable: true
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ocs-kms-connection-details
  namespace: rook-ceph
data:
  KMS_PROVIDER: kmip
  KMIP_ENDPOINT: kmip.example.com:5696
