# Values for the Helm chart ceph-csi-drivers, to give after Rook's own. Replace rook-ceph with the namespace of Rook's operator.
drivers:
  rbd:
    # The chart's default, none, leaves every snapshot pending.
    snapshotPolicy: volumeSnapshot
    nodePlugin: &storageNodes
      tolerations:
      - {key: node.ocs.openshift.io/storage, operator: Exists, effect: NoSchedule}
    controllerPlugin: *storageNodes
  cephfs:
    nodePlugin: *storageNodes
    controllerPlugin: *storageNodes
  # Only for a StorageCluster with spec.nfs.enable.
  nfs:
    enabled: true
    name: rook-ceph.nfs.csi.ceph.com
    nodePlugin: *storageNodes
    controllerPlugin: *storageNodes
