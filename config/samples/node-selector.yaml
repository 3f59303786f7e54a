# OSDs run on the i3 storage nodes, and every other daemon on the m5 ones.
# The selector under "osd" replaces that of "all"; the two are never merged.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  placement:
    all:
      nodeSelector: {node-type: m5}
    osd:
      nodeSelector: {node-type: i3}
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
