apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: rook-ceph
spec:
  externalStorage:
    enable: true
---
apiVersion: v1
kind: Secret
metadata:
  name: rook-ceph-external-cluster-details
  namespace: rook-ceph
stringData:
  external_cluster_details: '[{"name": "rook-ceph-mon-endpoints", "kind": "ConfigMap",
    "data": {"data": "a=192.0.2.1:6789", "maxMonId": "0", "mapping": "{}"}}, {"name":
    "rook-ceph-mon", "kind": "Secret", "data": {"admin-secret": "admin-secret", "fsid":
    "11111111-2222-3333-4444-555555555555", "mon-secret": "mon-secret"}}, {"name":
    "rook-ceph-operator-creds", "kind": "Secret", "data": {"userID": "client.healthchecker",
    "userKey": "ZmFrZQ=="}}, {"name": "rook-csi-rbd-node-prod-rbdpool", "kind": "Secret",
    "data": {"userID": "csi-rbd-node-prod-rbdpool", "userKey": "ZmFrZQ=="}}, {"name":
    "rook-csi-rbd-provisioner-prod-rbdpool", "kind": "Secret", "data": {"userID":
    "csi-rbd-provisioner-prod-rbdpool", "userKey": "ZmFrZQ=="}}, {"name": "ceph-rbd",
    "kind": "StorageClass", "data": {"pool": "rbdpool", "csi.storage.k8s.io/provisioner-secret-name":
    "rook-csi-rbd-provisioner-prod-rbdpool", "csi.storage.k8s.io/controller-expand-secret-name":
    "rook-csi-rbd-provisioner-prod-rbdpool", "csi.storage.k8s.io/node-stage-secret-name":
    "rook-csi-rbd-node-prod-rbdpool"}}]'
