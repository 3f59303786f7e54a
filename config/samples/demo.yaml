# Storage nodes that are tainted for infrastructure. The toleration under "all" reaches
# every daemon, so the one under "mon" is a duplicate: Roost reports it and hands it over once.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  nfs:
    enable: true
  placement:
    all:
      tolerations:
      - {key: infra, operator: Exists, effect: NoSchedule}
    mon:
      tolerations:
      - {key: infra, operator: Exists, effect: NoSchedule}
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests:
            storage: 512Gi
