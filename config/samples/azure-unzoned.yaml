# Unzoned Azure disks: mons and OSDs stay on unzoned nodes, and spread over their fault domains.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: unzoned
provisioner: disk.csi.azure.com
volumeBindingMode: WaitForFirstConsumer
parameters:
  zoned: "false"
---
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: unzoned
        resources:
          requests:
            storage: 512Gi
