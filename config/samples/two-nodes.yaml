# Two nodes with a disk each: two replicas and one mon. Losing a node can stop Ceph.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  failureDomain: host
  storageDeviceSets:
  - name: data
    count: 1
    replica: 2
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 512Gi
