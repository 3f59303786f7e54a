# Replicas are spread by host, and six local disks spread evenly over the storage nodes.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  failureDomain: host
  storageDeviceSets:
  - name: data
    count: 6
    replica: 1
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 512Gi
