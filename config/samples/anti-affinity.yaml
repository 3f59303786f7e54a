# No two mons, mgrs or MDS share a zone, whatever the operator's flags say.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  placement:
    all:
      antiAffinity: {mode: Required, topologyKey: topology.kubernetes.io/zone}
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
