findings: []
plans:
- assumed: 0
  changes:
  - action: update
    diff: |
      --- live
      +++ desired
      @@ -39,6 +39,10 @@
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
    kind: CephCluster
    name: storage-cephcluster
  - action: update
    diff: |
      --- live
      +++ desired
      @@ -53,7 +53,7 @@
           priorityClassName: system-cluster-critical
           resources:
             requests:
      -        cpu: 130m
      +        cpu: 150m
               memory: 1Gi
         preserveFilesystemOnDelete: true
         preservePoolsOnDelete: true
    kind: CephFilesystem
    name: storage-cephfilesystem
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
    name: storage-cephnfs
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
    - mds-storage-cephfilesystem-a
    - mds-storage-cephfilesystem-b
  - aspects:
    - arguments
    daemon: nfs
    fields:
    - spec.nfs.logLevel
    names:
    - nfs-storage-cephnfs-a
  - added:
    - tolerates infra
    aspects:
    - placement
    daemon: exporter
    fields:
    - spec.placement.mgr.tolerations
    names:
    - exporter-node1
    - exporter-node2
  - added:
    - tolerates infra
    aspects:
    - placement
    daemon: crashcollector
    fields:
    - spec.placement.mgr.tolerations
    names:
    - crashcollector-node1
    - crashcollector-node2
  storagecluster: storage
  stranded: []
