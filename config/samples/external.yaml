# A Ceph that runs elsewhere. The Secret rook-ceph-external-cluster-details describes it: see docs/storage.md.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  externalStorage:
    enable: true
