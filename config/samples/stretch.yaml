# Two OSDs and two mons in each of two zones, and a tie-breaking mon in the zone "witness".
# Its node needs no storage label, and may be a tainted control-plane node.
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  monDataDirHostPath: /var/lib/rook
  arbiter:
    enable: true
  nodeTopologies:
    arbiterLocation: witness
  storageDeviceSets:
  - name: data
    count: 1
    replica: 4
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        resources:
          requests:
            storage: 512Gi
