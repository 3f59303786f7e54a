# Ceph runs on tainted infrastructure nodes. Applications mount its volumes on any node, those with GPUs included.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  labelSelector:
    matchExpressions:
    - {key: node-role.kubernetes.io/infra, operator: Exists}
  placement:
    all:
      tolerations:
      - {key: node-role.kubernetes.io/infra, operator: Exists}
    csi-plugin:
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists}
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 512Gi
