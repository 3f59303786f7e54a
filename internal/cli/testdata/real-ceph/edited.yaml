apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {name: storage, namespace: openshift-storage}
spec:
  nfs: {enable: true, logLevel: NIV_WARN}
  placement:
    mgr:
      tolerations: [{key: infra, operator: Exists}]
  resources:
    mon: {requests: {cpu: 100m, memory: 256Mi}}
    mgr: {requests: {cpu: 110m, memory: 256Mi}}
    osd: {requests: {cpu: 120m, memory: 1Gi}}
    mds: {requests: {cpu: 150m, memory: 1Gi}}
    nfs: {requests: {cpu: 140m, memory: 256Mi}}
    prepareosd: {requests: {cpu: 20m, memory: 64Mi}}
  monPVCTemplate: {spec: {storageClassName: local, resources: {requests: {storage: 10Gi}}}}
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate: {spec: {storageClassName: local, resources: {requests: {storage: 10Gi}}}}
