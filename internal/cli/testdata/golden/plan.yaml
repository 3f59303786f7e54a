findings:
- field: ""
  message: No CSI pods run for openshift-storage.rbd.csi.ceph.com, openshift-storage.cephfs.csi.ceph.com
    and openshift-storage.nfs.csi.ceph.com, so no volume can be provisioned or mounted.
    If this lasts, install ceph-csi-operator in the namespace openshift-storage, from
    Rook's deploy/examples/csi-operator.yaml, or see its log.
  namespace: openshift-storage
  reason: CSIOperatorMissing
  severity: warning
  storagecluster: e2e
- field: spec.mirroring.enabled
  message: Ceph runs on the pod network, where a mirroring peer in another Kubernetes
    cluster cannot reach its mons and OSDs. Set spec.hostNetwork, or use Multus or
    spec.network.multiClusterService, unless you route both clusters' pod and Service
    networks.
  namespace: openshift-storage
  reason: PeersCannotConnect
  severity: warning
  storagecluster: e2e
- field: spec.managedResources.cephObjectStores.tlsSecretName
  message: Roost has not checked that the Secret e2e-gateway exists, which takes the
    permission to get Secrets. Without that Secret, the object gateways do not start.
  namespace: openshift-storage
  reason: SecretMissing
  severity: info
  storagecluster: e2e
plans:
- assumed: 0
  changes:
  - action: update
    diff: |
      --- live
      +++ desired
      @@ -45,6 +45,10 @@
               key: node.ocs.openshift.io/storage
               operator: Equal
               value: "true"
      +    mgr:
      +      tolerations:
      +      - key: infra
      +        operator: Exists
           mon:
             podAntiAffinity:
               requiredDuringSchedulingIgnoredDuringExecution:
      @@ -91,6 +95,13 @@
             requests:
               cpu: 100m
               memory: 256Mi
      +  security:
      +    cephx:
      +      csi:
      +        keepPriorKeyCountMax: 10
      +        keyGeneration: 2
      +        keyRotationPolicy: KeyGeneration
      +        keyType: aes
         storage:
           allowOsdCrushWeightUpdate: true
           backfillFullRatio: 0.8
    kind: CephCluster
    name: e2e-cephcluster
  - action: update
    diff: |
      --- live
      +++ desired
      @@ -60,7 +60,7 @@
           priorityClassName: system-cluster-critical
           resources:
             requests:
      -        cpu: 130m
      +        cpu: 150m
               memory: 1Gi
         preserveFilesystemOnDelete: true
         preservePoolsOnDelete: true
    kind: CephFilesystem
    name: e2e-cephfilesystem
  - action: update
    diff: |
      --- live
      +++ desired
      @@ -1,6 +1,7 @@
       spec:
         server:
           active: 1
      +    logLevel: NIV_WARN
           placement:
             nodeAffinity:
               requiredDuringSchedulingIgnoredDuringExecution:
    kind: CephNFS
    name: e2e-cephnfs
  fields:
  - spec.nfs.logLevel
  - spec.placement.mgr.tolerations
  - spec.resources.mds
  held: []
  namespace: openshift-storage
  new: []
  restarts:
  - added:
    - tolerates infra
    aspects:
    - placement
    daemon: mgr
    fields:
    - spec.placement.mgr.tolerations
    names:
    - mgr-a
    - mgr-b
  - aspects:
    - resources
    daemon: mds
    fields:
    - spec.resources.mds
    names:
    - mds-e2e-cephfilesystem-a
    - mds-e2e-cephfilesystem-b
  - aspects:
    - arguments
    daemon: nfs
    fields:
    - spec.nfs.logLevel
    names:
    - nfs-e2e-cephnfs-a
  - added:
    - tolerates infra
    aspects:
    - placement
    daemon: exporter
    fields:
    - spec.placement.mgr.tolerations
    names:
    - exporter-node1
    - exporter-node3
  - added:
    - tolerates infra
    aspects:
    - placement
    daemon: crashcollector
    fields:
    - spec.placement.mgr.tolerations
    names:
    - crashcollector-node1
    - crashcollector-node3
  storagecluster: e2e
  stranded: []
