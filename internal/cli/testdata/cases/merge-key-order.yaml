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
  - &s
    name: data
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
  - count: 4
    <<: *s
    name: more
