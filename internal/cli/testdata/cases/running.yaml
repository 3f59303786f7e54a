allPods: true
allVolumes: true
apiVersion: roost-operator.io/v1
apis:
  Driver: true
  Route: false
  ServiceMonitor: false
  VolumeSnapshotClass: false
kind: Dump
live: true
metadata:
  name: cluster
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  annotations:
    roost-operator.io/applied-spec: 90c2db0b602e6e3fea6a5c3e
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: builtin-mgr
  namespace: openshift-storage
spec:
  application: ''
  deviceClass: ssd
  enableCrushUpdates: true
  erasureCoded:
    codingChunks: 0
    dataChunks: 0
  failureDomain: zone
  mirroring: {}
  name: .mgr
  quotas: {}
  replicated:
    replicasPerFailureDomain: 1
    size: 3
  statusCheck:
    mirror: {}
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  annotations:
    roost-operator.io/applied-spec: d1685d363cdb32f2e369a370
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephblockpool
  namespace: openshift-storage
spec:
  application: ''
  deviceClass: ssd
  enableCrushUpdates: true
  enableRBDStats: true
  erasureCoded:
    codingChunks: 0
    dataChunks: 0
  failureDomain: zone
  mirroring:
    enabled: true
    mode: image
  parameters:
    compression_mode: passive
  quotas: {}
  replicated:
    replicasPerFailureDomain: 1
    size: 3
  statusCheck:
    mirror: {}
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  annotations:
    roost-operator.io/applied-spec: 9644c6d3d35c6b393aa5548f
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephnfs-builtin-pool
  namespace: openshift-storage
spec:
  application: ''
  deviceClass: ssd
  enableCrushUpdates: true
  erasureCoded:
    codingChunks: 0
    dataChunks: 0
  failureDomain: zone
  mirroring: {}
  name: .nfs
  quotas: {}
  replicated:
    replicasPerFailureDomain: 1
    size: 3
  statusCheck:
    mirror: {}
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  annotations:
    roost-operator.io/applied-spec: 422a2a03e652baee3fbdd034
    roost-operator.io/granted: '{"spec":"H4sIAAAAAAAA/7RSQW/bPAy9fz+DZ/dDkq4d4ONcdKdtRVPsMhQGI7OOVkn0SLlZEfi/D5LctUGT43KiYj4+Pr63Bwq4cdTQsL1jdgp1lJEq8Biwp+6WlEcxpFDvwdCw/eTYPN6Uzj0MzG49kMk1CnqKJKWX/SCkajm0njuCGgZUtU8E0zRVeVbjRo0kL6MbDg+2T6/e8QZdqjyHtsOILT6hde0OJUANF1DlLxGlp9gOfTuQtKwd1LBawFRBrvewcSNpZKFWHe9aHjSPaONWSLfsEmC5yD/IoNbj71aNjBtNsyCtGgjlenTuFqNlqBf/f5z3v7aO9Fkj+SwZu85GywHdFUacb/RjDySoo1DDHXXlNJ0NfbMdw6NCvawgCXx5rhIh+nQvkwHTfQUdPeDo4jqyYE+NQ9UXiq8HvWWvb5ufZHJ38U3IcDDW0ToKRuqfoZ79hQqi0zUZoThPohWd9Rhph89ZvbciLDZkY0pYuhKSKZtw8725Iz84jJQ6dE6DvA2O0K/kQ661iMiH/2wzhb7RNW/h2KAr13/QV+a/xAfjffeOxQxjYjhf+BQV8ixJ9HIm9L2cACwPAauLyy8zhMMJyOIUZN78PeTDKcSc2iMkq+NCZNOdFYOO4y5PMUm/O464OI54demKnqyhNcUSbsNjiFCvSor/eRjKH4kKUggGZw1CfT7dT//9CQAA///TW6/JywQAAA==","cephImage":"localhost/rook-ceph:dev","children":{"CephBlockPool
      builtin-mgr":"90c2db0b602e6e3fea6a5c3e","CephBlockPool e2e-cephblockpool":"d1685d363cdb32f2e369a370","CephBlockPool
      e2e-cephnfs-builtin-pool":"9644c6d3d35c6b393aa5548f","CephCluster e2e-cephcluster":"422a2a03e652baee3fbdd034","CephFilesystem
      e2e-cephfilesystem":"6447e41896a0e0ff17be2e0f","CephFilesystemSubVolumeGroup
      csi":"36efd86d5788d037cb0426d9","CephNFS e2e-cephnfs":"4c648d105b5bfb845af26831","CephObjectStore
      e2e-cephobjectstore":"800ea1daf55b51df487d80e4","CephObjectStoreUser e2e-cephobjectstoreuser":"5050ee57d6b929737b6d65ee","CephObjectStoreUser
      prometheus-user":"32685a56f07600e4e9a8c81f","CephRBDMirror e2e-cephrbdmirror":"2a3d0f52fb98f0b4f0f9873a","Deployment
      rook-ceph-tools":"718a2219b4fb0c2d08ec2e34","Driver openshift-storage.cephfs.csi.ceph.com":"9f9fa1aca2772480c92bd7a7","Driver
      openshift-storage.nfs.csi.ceph.com":"9f9fa1aca2772480c92bd7a7","Driver openshift-storage.rbd.csi.ceph.com":"9f9fa1aca2772480c92bd7a7","StorageClass
      e2e-ceph-nfs":"9dbb4f1b6dabaf85100f38ca","StorageClass e2e-ceph-rbd":"b74227aec7589f8350597c4a","StorageClass
      e2e-ceph-rgw":"d8cd5b4fffce9dd5b6761f02","StorageClass e2e-cephfs":"14cfb92fcc1e9705c4cfc956"},"services":true}'
    roost-operator.io/layout: '{"failureDomain":"zone","copies":3,"mons":3,"mgrs":2,"disks":{"local":null}}'
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephcluster
  namespace: openshift-storage
spec:
  cephConfig:
    global:
      mon_data_avail_warn: '5'
      mon_max_pg_per_osd: '1000'
      mon_target_pg_per_osd: '20'
      rbd_default_pool: e2e-cephblockpool
    osd:
      bluestore_slow_ops_warn_threshold: '1000000'
      osd_max_scrubs: '2'
      osd_memory_target_cgroup_limit_ratio: '0.8'
  cephVersion:
    image: localhost/rook-ceph:dev
  cleanupPolicy:
    sanitizeDisks: {}
    wipeDevicesFromOtherClusters: false
  crashCollector: {}
  csi:
    cephfs:
      kernelMountOptions: ms_mode=prefer-crc
    readAffinity:
      enabled: true
  dashboard: {}
  dataDirHostPath: /var/lib/rook
  disruptionManagement:
    managePodBudgets: true
  external: {}
  healthCheck:
    daemonHealth:
      mon: {}
      osd: {}
      status: {}
  logCollector: {}
  mgr:
    count: 2
  mon:
    count: 3
    volumeClaimTemplate:
      metadata: {}
      spec:
        resources:
          requests:
            storage: 10Gi
        storageClassName: local
  monitoring: {}
  network:
    connections:
      requireMsgr2: true
    multiClusterService: {}
  placement:
    all:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
    mon:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-mon
          topologyKey: topology.kubernetes.io/zone
  priorityClassNames:
    crashcollector: system-node-critical
    exporter: system-node-critical
    mgr: system-node-critical
    mon: system-node-critical
    osd: system-node-critical
  resources:
    crashcollector:
      limits:
        cpu: 100m
        memory: 100Mi
      requests:
        cpu: 50m
        memory: 50Mi
    exporter:
      limits:
        cpu: 50m
        memory: 128Mi
      requests:
        cpu: 50m
        memory: 50Mi
    mgr:
      requests:
        cpu: 110m
        memory: 256Mi
    mgr-sidecar:
      limits:
        cpu: 200m
        memory: 256Mi
      requests:
        cpu: 50m
        memory: 75Mi
    mon:
      requests:
        cpu: 100m
        memory: 256Mi
  security:
    cephx:
      csi: {}
      daemon: {}
      rbdMirrorPeer: {}
    keyRotation: {}
    kms: {}
  storage:
    allowOsdCrushWeightUpdate: true
    backfillFullRatio: 0.8
    flappingRestartIntervalHours: 0
    fullRatio: 0.85
    migration: {}
    nearFullRatio: 0.7
    storageClassDeviceSets:
    - count: 2
      name: data-0
      placement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      preparePlacement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      resources:
        requests:
          cpu: 120m
          memory: 1Gi
      tuneFastDeviceClass: true
      volumeClaimTemplates:
      - metadata:
          annotations:
            crushDeviceClass: ssd
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 10Gi
          storageClassName: local
          volumeMode: Block
    - count: 2
      name: data-1
      placement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      preparePlacement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      resources:
        requests:
          cpu: 120m
          memory: 1Gi
      tuneFastDeviceClass: true
      volumeClaimTemplates:
      - metadata:
          annotations:
            crushDeviceClass: ssd
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 10Gi
          storageClassName: local
          volumeMode: Block
    - count: 2
      name: data-2
      placement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      preparePlacement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
            - key: device-class
              operator: In
              values:
              - ssd
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-osd
              - rook-ceph-osd-prepare
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      resources:
        requests:
          cpu: 120m
          memory: 1Gi
      tuneFastDeviceClass: true
      volumeClaimTemplates:
      - metadata:
          annotations:
            crushDeviceClass: ssd
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 10Gi
          storageClassName: local
          volumeMode: Block
    store: {}
status:
  observedGeneration: 2
  phase: Progressing
  state: Creating
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata:
  annotations:
    roost-operator.io/applied-spec: 6447e41896a0e0ff17be2e0f
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephfilesystem
  namespace: openshift-storage
spec:
  dataPools:
  - application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: zone
    mirroring: {}
    quotas: {}
    replicated:
      replicasPerFailureDomain: 1
      size: 3
    statusCheck:
      mirror: {}
  - application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 1
      dataChunks: 2
    failureDomain: zone
    mirroring: {}
    name: coded
    quotas: {}
    replicated:
      size: 0
    statusCheck:
      mirror: {}
  metadataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: zone
    mirroring: {}
    quotas: {}
    replicated:
      replicasPerFailureDomain: 1
      size: 3
    statusCheck:
      mirror: {}
  metadataServer:
    activeCount: 1
    activeStandby: true
    placement:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchExpressions:
              - key: rook_file_system
                operator: In
                values:
                - e2e-cephfilesystem
            topologyKey: topology.kubernetes.io/zone
          weight: 100
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_file_system
            operator: In
            values:
            - e2e-cephfilesystem
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
    priorityClassName: system-cluster-critical
    resources:
      requests:
        cpu: 130m
        memory: 1Gi
  preserveFilesystemOnDelete: true
  preservePoolsOnDelete: true
  statusCheck:
    mirror: {}
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystemSubVolumeGroup
metadata:
  annotations:
    roost-operator.io/applied-spec: 36efd86d5788d037cb0426d9
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: csi
  namespace: openshift-storage
spec:
  dataPoolName: ''
  filesystemName: e2e-cephfilesystem
  name: csi
  pinning: {}
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephNFS
metadata:
  annotations:
    roost-operator.io/applied-spec: 4c648d105b5bfb845af26831
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephnfs
  namespace: openshift-storage
spec:
  rados: {}
  security: null
  server:
    active: 1
    placement:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-nfs
          topologyKey: kubernetes.io/hostname
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
    priorityClassName: system-cluster-critical
    resources:
      requests:
        cpu: 40m
        memory: 256Mi
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata:
  annotations:
    roost-operator.io/applied-spec: 800ea1daf55b51df487d80e4
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephobjectstore
  namespace: openshift-storage
spec:
  auth: {}
  dataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: zone
    mirroring: {}
    quotas: {}
    replicated:
      replicasPerFailureDomain: 1
      size: 3
    statusCheck:
      mirror: {}
  gateway:
    hostNetwork: false
    instances: 1
    placement:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - podAffinityTerm:
            labelSelector:
              matchExpressions:
              - key: rook_object_store
                operator: In
                values:
                - e2e-cephobjectstore
            topologyKey: topology.kubernetes.io/zone
          weight: 100
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_object_store
            operator: In
            values:
            - e2e-cephobjectstore
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
    port: 80
    priorityClassName: system-cluster-critical
    resources:
      requests:
        cpu: 50m
        memory: 256Mi
    securePort: 443
    sslCertificateRef: e2e-gateway
  healthCheck: {}
  metadataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: zone
    mirroring: {}
    quotas: {}
    replicated:
      replicasPerFailureDomain: 1
      size: 3
    statusCheck:
      mirror: {}
  preservePoolsOnDelete: true
  protocols:
    swift: null
  sharedPools:
    preserveRadosNamespaceDataOnDelete: false
  zone:
    name: ''
status:
  observedGeneration: 2
  phase: Progressing
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  annotations:
    roost-operator.io/applied-spec: 5050ee57d6b929737b6d65ee
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephobjectstoreuser
  namespace: openshift-storage
spec:
  displayName: e2e
  store: e2e-cephobjectstore
status:
  observedGeneration: 1
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  annotations:
    roost-operator.io/applied-spec: 32685a56f07600e4e9a8c81f
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: prometheus-user
  namespace: openshift-storage
spec:
  capabilities:
    user: read
  displayName: prometheus-user
  store: e2e-cephobjectstore
status:
  observedGeneration: 1
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephRBDMirror
metadata:
  annotations:
    roost-operator.io/applied-spec: 2a3d0f52fb98f0b4f0f9873a
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: e2e-cephrbdmirror
  namespace: openshift-storage
spec:
  count: 1
  peers: {}
  placement:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-rbd-mirror
          topologyKey: kubernetes.io/hostname
        weight: 100
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
  priorityClassName: system-cluster-critical
  resources:
    requests:
      cpu: 60m
      memory: 256Mi
status:
  observedGeneration: 1
  phase: Ready
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephfilesystem-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: e2e-cephfilesystem
    ceph-version: 20.2.4-0
    ceph_daemon_id: e2e-cephfilesystem-a
    ceph_daemon_type: mds
    mds: e2e-cephfilesystem-a
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: e2e-cephfilesystem
  name: rook-ceph-mds-e2e-cephfilesystem-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mds
        app.kubernetes.io/component: cephfilesystems.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: e2e-cephfilesystem-a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mds
        app.kubernetes.io/part-of: e2e-cephfilesystem
        ceph_daemon_id: e2e-cephfilesystem-a
        ceph_daemon_type: mds
        mds: e2e-cephfilesystem-a
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        rook_file_system: e2e-cephfilesystem
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: rook_file_system
                  operator: In
                  values:
                  - e2e-cephfilesystem
              topologyKey: topology.kubernetes.io/zone
            weight: 100
      containers:
      - name: all
        resources:
          requests:
            cpu: 130m
            memory: 1Gi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_file_system
            operator: In
            values:
            - e2e-cephfilesystem
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephfilesystem-b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: e2e-cephfilesystem
    ceph-version: 20.2.4-0
    ceph_daemon_id: e2e-cephfilesystem-b
    ceph_daemon_type: mds
    mds: e2e-cephfilesystem-b
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: e2e-cephfilesystem
  name: rook-ceph-mds-e2e-cephfilesystem-b
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mds
        app.kubernetes.io/component: cephfilesystems.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: e2e-cephfilesystem-b
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mds
        app.kubernetes.io/part-of: e2e-cephfilesystem
        ceph_daemon_id: e2e-cephfilesystem-b
        ceph_daemon_type: mds
        mds: e2e-cephfilesystem-b
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        rook_file_system: e2e-cephfilesystem
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: rook_file_system
                  operator: In
                  values:
                  - e2e-cephfilesystem
              topologyKey: topology.kubernetes.io/zone
            weight: 100
      containers:
      - name: all
        resources:
          requests:
            cpu: 130m
            memory: 1Gi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_file_system
            operator: In
            values:
            - e2e-cephfilesystem
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: a
    ceph_daemon_type: mgr
    instance: a
    mgr: a
    mgr_role: active
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mgr
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mgr
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph_daemon_id: a
        ceph_daemon_type: mgr
        instance: a
        mgr: a
        mgr_role: active
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: rook-ceph-mgr
                rook_cluster: openshift-storage
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 160m
            memory: 331Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: b
    ceph_daemon_type: mgr
    instance: b
    mgr: b
    mgr_role: active
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-b
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mgr
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: b
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mgr
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph_daemon_id: b
        ceph_daemon_type: mgr
        instance: b
        mgr: b
        mgr_role: active
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: rook-ceph-mgr
                rook_cluster: openshift-storage
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 160m
            memory: 331Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: a
    ceph_daemon_type: mon
    mon: a
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pvc_name: rook-ceph-mon-a
    pvc_size: 10Gi
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mon
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mon
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph_daemon_id: a
        ceph_daemon_type: mon
        mon: a
        mon_cluster: openshift-storage
        mon_daemon: 'true'
        pvc_name: rook-ceph-mon-a
        pvc_size: 10Gi
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
              - key: app
                operator: In
                values:
                - rook-ceph-mon
            topologyKey: topology.kubernetes.io/zone
          - labelSelector:
              matchLabels:
                app: rook-ceph-mon
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      volumes:
      - name: ceph-daemon-data
        persistentVolumeClaim:
          claimName: rook-ceph-mon-a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: b
    ceph_daemon_type: mon
    mon: b
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pvc_name: rook-ceph-mon-b
    pvc_size: 10Gi
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-b
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mon
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: b
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mon
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph_daemon_id: b
        ceph_daemon_type: mon
        mon: b
        mon_cluster: openshift-storage
        mon_daemon: 'true'
        pvc_name: rook-ceph-mon-b
        pvc_size: 10Gi
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
              - key: app
                operator: In
                values:
                - rook-ceph-mon
            topologyKey: topology.kubernetes.io/zone
          - labelSelector:
              matchLabels:
                app: rook-ceph-mon
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      volumes:
      - name: ceph-daemon-data
        persistentVolumeClaim:
          claimName: rook-ceph-mon-b
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: c
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: c
    ceph_daemon_type: mon
    mon: c
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pvc_name: rook-ceph-mon-c
    pvc_size: 10Gi
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-c
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-mon
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: c
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mon
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph_daemon_id: c
        ceph_daemon_type: mon
        mon: c
        mon_cluster: openshift-storage
        mon_daemon: 'true'
        pvc_name: rook-ceph-mon-c
        pvc_size: 10Gi
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
              - key: app
                operator: In
                values:
                - rook-ceph-mon
            topologyKey: topology.kubernetes.io/zone
          - labelSelector:
              matchLabels:
                app: rook-ceph-mon
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      volumes:
      - name: ceph-daemon-data
        persistentVolumeClaim:
          claimName: rook-ceph-mon-c
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-nfs
    app.kubernetes.io/component: cephnfses.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephnfs-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-nfs
    app.kubernetes.io/part-of: e2e-cephnfs
    ceph-version: 20.2.4-0
    ceph_daemon_id: e2e-cephnfs-a
    ceph_daemon_type: nfs
    ceph_nfs: e2e-cephnfs
    instance: a
    nfs: e2e-cephnfs-a
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-nfs-e2e-cephnfs-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-nfs
        app.kubernetes.io/component: cephnfses.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: e2e-cephnfs-a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-nfs
        app.kubernetes.io/part-of: e2e-cephnfs
        ceph_daemon_id: e2e-cephnfs-a
        ceph_daemon_type: nfs
        ceph_nfs: e2e-cephnfs
        instance: a
        nfs: e2e-cephnfs-a
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchExpressions:
              - key: app
                operator: In
                values:
                - rook-ceph-nfs
            topologyKey: kubernetes.io/hostname
      containers:
      - name: all
        resources:
          requests:
            cpu: 80m
            memory: 512Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '0'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '0'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0544xv
    ceph_daemon_id: '0'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node3
    osd: '0'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node3
    topology-location-root: default
    topology-location-zone: zone-3
  name: rook-ceph-osd-0
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '0'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '0'
        ceph.rook.io/DeviceSet: data-0
        ceph.rook.io/pvc: data-0-data-0544xv
        ceph_daemon_id: '0'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node3
        osd: '0'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node3
        topology-location-root: default
        topology-location-zone: zone-3
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node3
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-0-data-0544xv
        persistentVolumeClaim:
          claimName: data-0-data-0544xv
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '1'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '1'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0trvjw
    ceph_daemon_id: '1'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node2
    osd: '1'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node2
    topology-location-root: default
    topology-location-zone: zone-2
  name: rook-ceph-osd-1
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '1'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '1'
        ceph.rook.io/DeviceSet: data-2
        ceph.rook.io/pvc: data-2-data-0trvjw
        ceph_daemon_id: '1'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node2
        osd: '1'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node2
        topology-location-root: default
        topology-location-zone: zone-2
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node2
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-2-data-0trvjw
        persistentVolumeClaim:
          claimName: data-2-data-0trvjw
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '2'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '2'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-04smj5
    ceph_daemon_id: '2'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node1
    osd: '2'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node1
    topology-location-root: default
    topology-location-zone: zone-1
  name: rook-ceph-osd-2
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '2'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '2'
        ceph.rook.io/DeviceSet: data-1
        ceph.rook.io/pvc: data-1-data-04smj5
        ceph_daemon_id: '2'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node1
        osd: '2'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node1
        topology-location-root: default
        topology-location-zone: zone-1
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node1
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-1-data-04smj5
        persistentVolumeClaim:
          claimName: data-1-data-04smj5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '3'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '3'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-1rbnpk
    ceph_daemon_id: '3'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node3
    osd: '3'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node3
    topology-location-root: default
    topology-location-zone: zone-3
  name: rook-ceph-osd-3
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '3'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '3'
        ceph.rook.io/DeviceSet: data-0
        ceph.rook.io/pvc: data-0-data-1rbnpk
        ceph_daemon_id: '3'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node3
        osd: '3'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node3
        topology-location-root: default
        topology-location-zone: zone-3
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node3
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-0-data-1rbnpk
        persistentVolumeClaim:
          claimName: data-0-data-1rbnpk
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '4'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '4'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-1bwq6s
    ceph_daemon_id: '4'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node2
    osd: '4'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node2
    topology-location-root: default
    topology-location-zone: zone-2
  name: rook-ceph-osd-4
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '4'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '4'
        ceph.rook.io/DeviceSet: data-2
        ceph.rook.io/pvc: data-2-data-1bwq6s
        ceph_daemon_id: '4'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node2
        osd: '4'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node2
        topology-location-root: default
        topology-location-zone: zone-2
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node2
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-2-data-1bwq6s
        persistentVolumeClaim:
          claimName: data-2-data-1bwq6s
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '5'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '5'
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-17z7gn
    ceph_daemon_id: '5'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node1
    osd: '5'
    osd-store: bluestore
    portable: 'false'
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node1
    topology-location-root: default
    topology-location-zone: zone-1
  name: rook-ceph-osd-5
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-osd
        app.kubernetes.io/component: cephclusters.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: '5'
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: e2e-cephcluster
        ceph-osd-id: '5'
        ceph.rook.io/DeviceSet: data-1
        ceph.rook.io/pvc: data-1-data-17z7gn
        ceph_daemon_id: '5'
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: 'false'
        failure-domain: node1
        osd: '5'
        osd-store: bluestore
        portable: 'false'
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: node1
        topology-location-root: default
        topology-location-zone: zone-1
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      nodeSelector:
        kubernetes.io/hostname: node1
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
          - key: device-class
            operator: In
            values:
            - ssd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-osd
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - name: data-1-data-17z7gn
        persistentVolumeClaim:
          claimName: data-1-data-17z7gn
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-rbd-mirror
    app.kubernetes.io/component: cephrbdmirrors.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-rbd-mirror
    app.kubernetes.io/part-of: e2e-cephrbdmirror
    ceph-version: 20.2.4-0
    ceph_daemon_id: a
    ceph_daemon_type: rbd-mirror
    rbd-mirror: a
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-rbd-mirror-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-rbd-mirror
        app.kubernetes.io/component: cephrbdmirrors.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-rbd-mirror
        app.kubernetes.io/part-of: e2e-cephrbdmirror
        ceph_daemon_id: a
        ceph_daemon_type: rbd-mirror
        rbd-mirror: a
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: app
                  operator: In
                  values:
                  - rook-ceph-rbd-mirror
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - name: all
        resources:
          requests:
            cpu: 60m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-rgw
    app.kubernetes.io/component: cephobjectstores.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephobjectstore
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-rgw
    app.kubernetes.io/part-of: e2e-cephobjectstore
    ceph-version: 20.2.4-0
    ceph_daemon_id: e2e-cephobjectstore
    ceph_daemon_type: rgw
    rgw: e2e-cephobjectstore
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_object_store: e2e-cephobjectstore
  name: rook-ceph-rgw-e2e-cephobjectstore-a
  namespace: openshift-storage
spec:
  selector: null
  strategy: {}
  template:
    metadata:
      labels:
        app: rook-ceph-rgw
        app.kubernetes.io/component: cephobjectstores.ceph.rook.io
        app.kubernetes.io/created-by: rook-ceph-operator
        app.kubernetes.io/instance: e2e-cephobjectstore
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-rgw
        app.kubernetes.io/part-of: e2e-cephobjectstore
        ceph_daemon_id: e2e-cephobjectstore
        ceph_daemon_type: rgw
        rgw: e2e-cephobjectstore
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        rook_object_store: e2e-cephobjectstore
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: rook_object_store
                  operator: In
                  values:
                  - e2e-cephobjectstore
              topologyKey: topology.kubernetes.io/zone
            weight: 100
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: rook-ceph-rgw
                  ceph_daemon_id: e2e-cephobjectstore
                  rgw: e2e-cephobjectstore
                  rook_cluster: openshift-storage
                  rook_object_store: e2e-cephobjectstore
              topologyKey: kubernetes.io/hostname
            weight: 50
      containers:
      - name: all
        resources:
          requests:
            cpu: 50m
            memory: 256Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_object_store
            operator: In
            values:
            - e2e-cephobjectstore
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    roost-operator.io/applied-spec: 718a2219b4fb0c2d08ec2e34
    roost-operator.io/made-as: rook-ceph-tools
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app: rook-ceph-tools
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: rook-ceph-tools
  namespace: openshift-storage
spec:
  replicas: 1
  selector:
    matchLabels:
      app: rook-ceph-tools
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: rook-ceph-tools
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cluster.ocs.openshift.io/openshift-storage
                operator: Exists
      automountServiceAccountToken: false
      containers:
      - command:
        - /bin/sh
        - -c
        - "trap exit TERM\ncd /etc/ceph\nwhile :; do\n  printf '[global]\\nmon_host\
          \ = %s\\nkeyring = /etc/ceph/keyring\\n' \"$(sed 's/[^,=]*=//g' /etc/roost/mons)\"\
          \ > next && mv next ceph.conf\n  printf '[%s]\\nkey = %s\\n' \"$CEPH_USER\"\
          \ \"$(cat /etc/roost/key)\" > next && mv next keyring\n  sleep 10 & wait\n\
          done"
        env:
        - name: CEPH_USER
          valueFrom:
            secretKeyRef:
              key: ceph-username
              name: rook-ceph-mon
        - name: CEPH_ARGS
          value: --name $(CEPH_USER)
        image: localhost/rook-ceph:dev
        name: rook-ceph-tools
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 167
          runAsNonRoot: true
          runAsUser: 167
        volumeMounts:
        - mountPath: /etc/ceph
          name: ceph-config
        - mountPath: /etc/roost
          name: connection
          readOnly: true
      dnsPolicy: ClusterFirstWithHostNet
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
      volumes:
      - emptyDir: {}
        name: ceph-config
      - name: connection
        projected:
          defaultMode: 420
          sources:
          - secret:
              items:
              - key: ceph-secret
                path: key
              name: rook-ceph-mon
          - configMap:
              items:
              - key: data
                path: mons
              name: rook-ceph-mon-endpoints
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  annotations:
    roost-operator.io/applied-spec: 9f9fa1aca2772480c92bd7a7
    roost-operator.io/made-as: openshift-storage.cephfs.csi.ceph.com
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: openshift-storage.cephfs.csi.ceph.com
  namespace: openshift-storage
spec:
  controllerPlugin:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
    deploymentStrategy:
      type: Recreate
    imagePullPolicy: ''
    priorityClassName: system-cluster-critical
    replicas: 2
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
  nodePlugin:
    affinity: {}
    imagePullPolicy: ''
    priorityClassName: system-node-critical
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  annotations:
    roost-operator.io/applied-spec: 9f9fa1aca2772480c92bd7a7
    roost-operator.io/made-as: openshift-storage.nfs.csi.ceph.com
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: openshift-storage.nfs.csi.ceph.com
  namespace: openshift-storage
spec:
  controllerPlugin:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
    deploymentStrategy:
      type: Recreate
    imagePullPolicy: ''
    priorityClassName: system-cluster-critical
    replicas: 2
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
  nodePlugin:
    affinity: {}
    imagePullPolicy: ''
    priorityClassName: system-node-critical
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  annotations:
    roost-operator.io/applied-spec: 9f9fa1aca2772480c92bd7a7
    roost-operator.io/made-as: openshift-storage.rbd.csi.ceph.com
  creationTimestamp: '2026-12-26T08:07:40Z'
  generation: 1
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: openshift-storage.rbd.csi.ceph.com
  namespace: openshift-storage
spec:
  controllerPlugin:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
    deploymentStrategy:
      type: Recreate
    imagePullPolicy: ''
    priorityClassName: system-cluster-critical
    replicas: 2
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
  nodePlugin:
    affinity: {}
    imagePullPolicy: ''
    priorityClassName: system-node-critical
    resources: {}
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: 'true'
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node1
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: 'true'
status:
  allocatable:
    cpu: '2'
    hugepages-1Gi: '0'
    hugepages-2Mi: '0'
    memory: 24681188Ki
    pods: '110'
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node2
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: 'true'
status:
  allocatable:
    cpu: '2'
    hugepages-1Gi: '0'
    hugepages-2Mi: '0'
    memory: 24681188Ki
    pods: '110'
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ''
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node3
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-3
  name: node3
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: 'true'
status:
  allocatable:
    cpu: '2'
    hugepages-1Gi: '0'
    hugepages-2Mi: '0'
    memory: 24681188Ki
    pods: '110'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: mon-node1
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: rook-ceph-mon-a
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node1
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: mon-node2
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: rook-ceph-mon-b
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node2
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: mon-node3
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: rook-ceph-mon-c
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node3
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd0-node1
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-1-data-04smj5
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node1
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd1-node1
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-1-data-17z7gn
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node1
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd2-node2
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-2-data-1bwq6s
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node2
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd3-node2
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-2-data-0trvjw
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node2
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd4-node3
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-0-data-1rbnpk
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node3
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: osd5-node3
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-0-data-0544xv
    namespace: openshift-storage
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - node3
  storageClassName: local
  volumeMode: Block
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-crashcollector-node1-65cfff6757-
  generation: 1
  labels:
    app: rook-ceph-crashcollector
    ceph-version: 20.2.4-0
    ceph_daemon_id: crash
    crashcollector: crash
    kubernetes.io/hostname: node1
    node_name: node1
    pod-template-hash: 65cfff6757
    rook_cluster: openshift-storage
  name: rook-ceph-crashcollector-node1-65cfff6757-rtnrv
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node1
  nodeSelector:
    kubernetes.io/hostname: node1
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-crashcollector-node2-fdfb859b8-
  generation: 1
  labels:
    app: rook-ceph-crashcollector
    ceph-version: 20.2.4-0
    ceph_daemon_id: crash
    crashcollector: crash
    kubernetes.io/hostname: node2
    node_name: node2
    pod-template-hash: fdfb859b8
    rook_cluster: openshift-storage
  name: rook-ceph-crashcollector-node2-fdfb859b8-h8qp8
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node2
  nodeSelector:
    kubernetes.io/hostname: node2
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-crashcollector-node3-775b7d57f-
  generation: 1
  labels:
    app: rook-ceph-crashcollector
    ceph-version: 20.2.4-0
    ceph_daemon_id: crash
    crashcollector: crash
    kubernetes.io/hostname: node3
    node_name: node3
    pod-template-hash: 775b7d57f
    rook_cluster: openshift-storage
  name: rook-ceph-crashcollector-node3-775b7d57f-jb7dq
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node3
  nodeSelector:
    kubernetes.io/hostname: node3
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-exporter-node1-58c6666bb7-
  generation: 1
  labels:
    app: rook-ceph-exporter
    ceph-version: 20.2.4-0
    ceph_daemon_id: exporter
    kubernetes.io/hostname: node1
    node_name: node1
    pod-template-hash: 58c6666bb7
    rook-version: 0.0.0
    rook_cluster: openshift-storage
  name: rook-ceph-exporter-node1-58c6666bb7-hzwtx
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node1
  nodeSelector:
    kubernetes.io/hostname: node1
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-exporter-node2-8f576755d-
  generation: 1
  labels:
    app: rook-ceph-exporter
    ceph-version: 20.2.4-0
    ceph_daemon_id: exporter
    kubernetes.io/hostname: node2
    node_name: node2
    pod-template-hash: 8f576755d
    rook-version: 0.0.0
    rook_cluster: openshift-storage
  name: rook-ceph-exporter-node2-8f576755d-6ck8n
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node2
  nodeSelector:
    kubernetes.io/hostname: node2
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-exporter-node3-c89cb5df7-
  generation: 1
  labels:
    app: rook-ceph-exporter
    ceph-version: 20.2.4-0
    ceph_daemon_id: exporter
    kubernetes.io/hostname: node3
    node_name: node3
    pod-template-hash: c89cb5df7
    rook-version: 0.0.0
    rook_cluster: openshift-storage
  name: rook-ceph-exporter-node3-c89cb5df7-x758g
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 50Mi
  nodeName: node3
  nodeSelector:
    kubernetes.io/hostname: node3
  priority: 2000001000
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mds-e2e-cephfilesystem-a-6575457696-
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephfilesystem-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: e2e-cephfilesystem
    ceph_daemon_id: e2e-cephfilesystem-a
    ceph_daemon_type: mds
    mds: e2e-cephfilesystem-a
    pod-template-hash: '6575457696'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: e2e-cephfilesystem
  name: rook-ceph-mds-e2e-cephfilesystem-a-6575457696-g8wgl
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: rook_file_system
              operator: In
              values:
              - e2e-cephfilesystem
          topologyKey: topology.kubernetes.io/zone
        weight: 100
  containers:
  - name: all
    resources:
      requests:
        cpu: 130m
        memory: 1Gi
  nodeName: node3
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: rook_file_system
        operator: In
        values:
        - e2e-cephfilesystem
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mds-e2e-cephfilesystem-b-7569db967-
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephfilesystem-b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: e2e-cephfilesystem
    ceph_daemon_id: e2e-cephfilesystem-b
    ceph_daemon_type: mds
    mds: e2e-cephfilesystem-b
    pod-template-hash: 7569db967
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: e2e-cephfilesystem
  name: rook-ceph-mds-e2e-cephfilesystem-b-7569db967-t5m27
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: rook_file_system
              operator: In
              values:
              - e2e-cephfilesystem
          topologyKey: topology.kubernetes.io/zone
        weight: 100
  containers:
  - name: all
    resources:
      requests:
        cpu: 130m
        memory: 1Gi
  nodeName: node2
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: rook_file_system
        operator: In
        values:
        - e2e-cephfilesystem
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mgr-a-84b99b8f95-
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph_daemon_id: a
    ceph_daemon_type: mgr
    instance: a
    mgr: a
    mgr_role: active
    pod-template-hash: 84b99b8f95
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-a-84b99b8f95-hhsqv
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: rook-ceph-mgr
            rook_cluster: openshift-storage
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 160m
        memory: 331Mi
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mgr-b-657f9b5df9-
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph_daemon_id: b
    ceph_daemon_type: mgr
    instance: b
    mgr: b
    mgr_role: standby
    pod-template-hash: 657f9b5df9
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-b-657f9b5df9-sn5qg
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: rook-ceph-mgr
            rook_cluster: openshift-storage
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 160m
        memory: 331Mi
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mon-a-649794cd4b-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph_daemon_id: a
    ceph_daemon_type: mon
    mon: a
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pod-template-hash: 649794cd4b
    pvc_name: rook-ceph-mon-a
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-a-649794cd4b-2l4s5
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-mon
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels:
            app: rook-ceph-mon
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 100m
        memory: 256Mi
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: ceph-daemon-data
    persistentVolumeClaim:
      claimName: rook-ceph-mon-a
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mon-b-558bb4d4d5-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph_daemon_id: b
    ceph_daemon_type: mon
    mon: b
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pod-template-hash: 558bb4d4d5
    pvc_name: rook-ceph-mon-b
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-b-558bb4d4d5-ns558
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-mon
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels:
            app: rook-ceph-mon
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 100m
        memory: 256Mi
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: ceph-daemon-data
    persistentVolumeClaim:
      claimName: rook-ceph-mon-b
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mon-c-6576958db6-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: c
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph_daemon_id: c
    ceph_daemon_type: mon
    mon: c
    mon_cluster: openshift-storage
    mon_daemon: 'true'
    pod-template-hash: 6576958db6
    pvc_name: rook-ceph-mon-c
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-c-6576958db6-mm2cp
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-mon
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels:
            app: rook-ceph-mon
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 100m
        memory: 256Mi
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: ceph-daemon-data
    persistentVolumeClaim:
      claimName: rook-ceph-mon-c
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-nfs-e2e-cephnfs-a-6bc7cd67d8-
  generation: 1
  labels:
    app: rook-ceph-nfs
    app.kubernetes.io/component: cephnfses.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephnfs-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-nfs
    app.kubernetes.io/part-of: e2e-cephnfs
    ceph_daemon_id: e2e-cephnfs-a
    ceph_daemon_type: nfs
    ceph_nfs: e2e-cephnfs
    instance: a
    nfs: e2e-cephnfs-a
    pod-template-hash: 6bc7cd67d8
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-nfs-e2e-cephnfs-a-6bc7cd67d8-xx5gr
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values:
            - rook-ceph-nfs
        topologyKey: kubernetes.io/hostname
  containers:
  - name: all
    resources:
      requests:
        cpu: 80m
        memory: 512Mi
  nodeName: node2
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-operator-7b6f459888-
  generation: 1
  labels:
    app: rook-ceph-operator
    pod-template-hash: 7b6f459888
  name: rook-ceph-operator-7b6f459888-8cvxh
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources: {}
  nodeName: node2
  priority: 0
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-0-576dff56f9-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '0'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '0'
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0544xv
    ceph_daemon_id: '0'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node3
    osd: '0'
    osd-store: bluestore
    pod-template-hash: 576dff56f9
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node3
    topology-location-root: default
    topology-location-zone: zone-3
  name: rook-ceph-osd-0-576dff56f9-hpnzz
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node3
  nodeSelector:
    kubernetes.io/hostname: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-0-data-0544xv
    persistentVolumeClaim:
      claimName: data-0-data-0544xv
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-1-6494df58cf-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '1'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '1'
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0trvjw
    ceph_daemon_id: '1'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node2
    osd: '1'
    osd-store: bluestore
    pod-template-hash: 6494df58cf
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node2
    topology-location-root: default
    topology-location-zone: zone-2
  name: rook-ceph-osd-1-6494df58cf-wg9gz
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node2
  nodeSelector:
    kubernetes.io/hostname: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-2-data-0trvjw
    persistentVolumeClaim:
      claimName: data-2-data-0trvjw
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-2-7bcbc55c9f-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '2'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '2'
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-04smj5
    ceph_daemon_id: '2'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node1
    osd: '2'
    osd-store: bluestore
    pod-template-hash: 7bcbc55c9f
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node1
    topology-location-root: default
    topology-location-zone: zone-1
  name: rook-ceph-osd-2-7bcbc55c9f-ng9wg
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node1
  nodeSelector:
    kubernetes.io/hostname: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-1-data-04smj5
    persistentVolumeClaim:
      claimName: data-1-data-04smj5
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-3-598bf7f948-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '3'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '3'
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-1rbnpk
    ceph_daemon_id: '3'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node3
    osd: '3'
    osd-store: bluestore
    pod-template-hash: 598bf7f948
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node3
    topology-location-root: default
    topology-location-zone: zone-3
  name: rook-ceph-osd-3-598bf7f948-8vpbv
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node3
  nodeSelector:
    kubernetes.io/hostname: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-0-data-1rbnpk
    persistentVolumeClaim:
      claimName: data-0-data-1rbnpk
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-4-759dd8c784-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '4'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '4'
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-1bwq6s
    ceph_daemon_id: '4'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node2
    osd: '4'
    osd-store: bluestore
    pod-template-hash: 759dd8c784
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node2
    topology-location-root: default
    topology-location-zone: zone-2
  name: rook-ceph-osd-4-759dd8c784-2ps7f
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node2
  nodeSelector:
    kubernetes.io/hostname: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-2-data-1bwq6s
    persistentVolumeClaim:
      claimName: data-2-data-1bwq6s
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-5-f8bfd46b4-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: '5'
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: e2e-cephcluster
    ceph-osd-id: '5'
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-17z7gn
    ceph_daemon_id: '5'
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: 'false'
    failure-domain: node1
    osd: '5'
    osd-store: bluestore
    pod-template-hash: f8bfd46b4
    portable: 'false'
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: node1
    topology-location-root: default
    topology-location-zone: zone-1
  name: rook-ceph-osd-5-f8bfd46b4-lqfng
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node1
  nodeSelector:
    kubernetes.io/hostname: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-1-data-17z7gn
    persistentVolumeClaim:
      claimName: data-1-data-17z7gn
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-0-data-0544xv-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: f90a67a0-dde4-41ce-873f-946da405a242
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-0-data-0544xv
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0544xv
    controller-uid: f90a67a0-dde4-41ce-873f-946da405a242
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-0-data-0544xv
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-0-data-0544xv-h6mxd
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-0-data-0544xv
    persistentVolumeClaim:
      claimName: data-0-data-0544xv
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-0-data-1rbnpk-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 46257550-71ef-4d3a-9a96-99b52e6f228f
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-0-data-1rbnpk
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-1rbnpk
    controller-uid: 46257550-71ef-4d3a-9a96-99b52e6f228f
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-0-data-1rbnpk
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-0-data-1rbnpk-km794
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-0-data-1rbnpk
    persistentVolumeClaim:
      claimName: data-0-data-1rbnpk
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-1-data-04smj5-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 2a29a93a-6acc-4369-adf8-74a1e02b2960
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-1-data-04smj5
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-04smj5
    controller-uid: 2a29a93a-6acc-4369-adf8-74a1e02b2960
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-1-data-04smj5
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-1-data-04smj5-9stw8
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-1-data-04smj5
    persistentVolumeClaim:
      claimName: data-1-data-04smj5
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-1-data-17z7gn-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: cbb402db-9cd2-4575-920f-88e5889f85d4
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-1-data-17z7gn
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-17z7gn
    controller-uid: cbb402db-9cd2-4575-920f-88e5889f85d4
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-1-data-17z7gn
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-1-data-17z7gn-hjkg9
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-1-data-17z7gn
    persistentVolumeClaim:
      claimName: data-1-data-17z7gn
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-2-data-0trvjw-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: d966fb83-020b-407e-8985-0046e60d01cf
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-2-data-0trvjw
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0trvjw
    controller-uid: d966fb83-020b-407e-8985-0046e60d01cf
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-2-data-0trvjw
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-2-data-0trvjw-vcz87
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-2-data-0trvjw
    persistentVolumeClaim:
      claimName: data-2-data-0trvjw
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-2-data-1bwq6s-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 9a90d2bf-1cb6-49f2-a703-7c93ce183646
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-2-data-1bwq6s
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-1bwq6s
    controller-uid: 9a90d2bf-1cb6-49f2-a703-7c93ce183646
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-2-data-1bwq6s
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-2-data-1bwq6s-zsvfb
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
      - key: device-class
        operator: In
        values:
        - ssd
    maxSkew: 1
    minDomains: 3
    nodeTaintsPolicy: Honor
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
  - labelSelector:
      matchExpressions:
      - key: app
        operator: In
        values:
        - rook-ceph-osd
        - rook-ceph-osd-prepare
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
  volumes:
  - name: data-2-data-1bwq6s
    persistentVolumeClaim:
      claimName: data-2-data-1bwq6s
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: null
    status: 'False'
    type: Ready
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-rbd-mirror-a-88696f55d-
  generation: 1
  labels:
    app: rook-ceph-rbd-mirror
    app.kubernetes.io/component: cephrbdmirrors.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-rbd-mirror
    app.kubernetes.io/part-of: e2e-cephrbdmirror
    ceph_daemon_id: a
    ceph_daemon_type: rbd-mirror
    pod-template-hash: 88696f55d
    rbd-mirror: a
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-rbd-mirror-a-88696f55d-pbw7z
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-rbd-mirror
          topologyKey: kubernetes.io/hostname
        weight: 100
  containers:
  - name: all
    resources:
      requests:
        cpu: 60m
        memory: 256Mi
  nodeName: node2
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-rgw-e2e-cephobjectstore-a-85796dc9cd-
  generation: 1
  labels:
    app: rook-ceph-rgw
    app.kubernetes.io/component: cephobjectstores.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: e2e-cephobjectstore
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-rgw
    app.kubernetes.io/part-of: e2e-cephobjectstore
    ceph_daemon_id: e2e-cephobjectstore
    ceph_daemon_type: rgw
    pod-template-hash: 85796dc9cd
    rgw: e2e-cephobjectstore
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_object_store: e2e-cephobjectstore
  name: rook-ceph-rgw-e2e-cephobjectstore-a-85796dc9cd-5xcpx
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm:
          labelSelector:
            matchExpressions:
            - key: rook_object_store
              operator: In
              values:
              - e2e-cephobjectstore
          topologyKey: topology.kubernetes.io/zone
        weight: 100
      - podAffinityTerm:
          labelSelector:
            matchLabels:
              app: rook-ceph-rgw
              ceph_daemon_id: e2e-cephobjectstore
              rgw: e2e-cephobjectstore
              rook_cluster: openshift-storage
              rook_object_store: e2e-cephobjectstore
          topologyKey: kubernetes.io/hostname
        weight: 50
  containers:
  - name: all
    resources:
      requests:
        cpu: 50m
        memory: 256Mi
  nodeName: node1
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: rook_object_store
        operator: In
        values:
        - e2e-cephobjectstore
    maxSkew: 1
    nodeTaintsPolicy: Honor
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-tools-7bbc54987-
  generation: 1
  labels:
    app: rook-ceph-tools
    pod-template-hash: 7bbc54987
  name: rook-ceph-tools-7bbc54987-8tfqh
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
  containers:
  - name: all
    resources: {}
  nodeName: node1
  priority: 0
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-tools-856bdddbb4-
  generation: 1
  labels:
    app: rook-ceph-tools
    pod-template-hash: 856bdddbb4
  name: rook-ceph-tools-856bdddbb4-b7rwf
  namespace: rook-ceph-external
spec:
  affinity: {}
  containers:
  - name: all
    resources: {}
  nodeName: node1
  priority: 0
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: 'true'
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
status:
  phase: Running
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    roost-operator.io/applied-spec: 9dbb4f1b6dabaf85100f38ca
    roost-operator.io/made-as: e2e-ceph-nfs
  creationTimestamp: '2026-12-26T08:07:40Z'
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: e2e
  name: e2e-ceph-nfs
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/controller-expand-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/controller-expand-secret-namespace: openshift-storage
  csi.storage.k8s.io/controller-publish-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/controller-publish-secret-namespace: openshift-storage
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-cephfs-node
  csi.storage.k8s.io/node-stage-secret-namespace: openshift-storage
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: openshift-storage
  fsName: e2e-cephfilesystem
  nfsCluster: e2e-cephnfs
  pool: e2e-cephfilesystem-coded
  server: rook-ceph-nfs-e2e-cephnfs-a
  volumeNamePrefix: nfs-export-
provisioner: openshift-storage.nfs.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    roost-operator.io/applied-spec: b74227aec7589f8350597c4a
    roost-operator.io/made-as: e2e-ceph-rbd
  creationTimestamp: '2026-12-26T08:07:40Z'
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: e2e
  name: e2e-ceph-rbd
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/controller-expand-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/controller-expand-secret-namespace: openshift-storage
  csi.storage.k8s.io/controller-publish-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/controller-publish-secret-namespace: openshift-storage
  csi.storage.k8s.io/fstype: ext4
  csi.storage.k8s.io/node-publish-secret-name: rook-csi-rbd-node
  csi.storage.k8s.io/node-publish-secret-namespace: openshift-storage
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-rbd-node
  csi.storage.k8s.io/node-stage-secret-namespace: openshift-storage
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: openshift-storage
  imageFeatures: layering,deep-flatten,exclusive-lock,object-map,fast-diff
  imageFormat: '2'
  pool: e2e-cephblockpool
provisioner: openshift-storage.rbd.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    roost-operator.io/applied-spec: d8cd5b4fffce9dd5b6761f02
    roost-operator.io/made-as: e2e-ceph-rgw
  creationTimestamp: '2026-12-26T08:07:40Z'
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: e2e
  name: e2e-ceph-rgw
parameters:
  objectStoreName: e2e-cephobjectstore
  objectStoreNamespace: openshift-storage
  region: us-east-1
provisioner: openshift-storage.ceph.rook.io/bucket
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    roost-operator.io/applied-spec: 14cfb92fcc1e9705c4cfc956
    roost-operator.io/made-as: e2e-cephfs
  creationTimestamp: '2026-12-26T08:07:40Z'
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: e2e
  name: e2e-cephfs
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/controller-expand-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/controller-expand-secret-namespace: openshift-storage
  csi.storage.k8s.io/controller-publish-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/controller-publish-secret-namespace: openshift-storage
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-cephfs-node
  csi.storage.k8s.io/node-stage-secret-namespace: openshift-storage
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: openshift-storage
  fsName: e2e-cephfilesystem
  pool: e2e-cephfilesystem-coded
provisioner: openshift-storage.cephfs.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  creationTimestamp: '2026-12-26T07:24:33Z'
  name: local
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  creationTimestamp: '2026-12-26T08:07:37Z'
  generation: 1
  name: e2e
  namespace: openshift-storage
spec:
  enableCephTools: true
  managedResources:
    cephBlockPools:
      poolSpec:
        parameters:
          compression_mode: passive
    cephCluster:
      cephConfig:
        global:
          mon_data_avail_warn: '5'
          mon_target_pg_per_osd: '20'
        osd:
          bluestore_slow_ops_warn_threshold: '1000000'
          osd_max_scrubs: '2'
      nearFullRatio: 0.7
    cephFilesystems:
      additionalDataPools:
      - erasureCoded:
          codingChunks: 1
          dataChunks: 2
        name: coded
      defaultStorageClassDataPoolName: coded
    cephObjectStores:
      reconcileStrategy: manage
      tlsSecretName: e2e-gateway
  mirroring:
    enabled: true
  monPVCTemplate:
    spec:
      resources:
        requests:
          storage: 10Gi
      storageClassName: local
  nfs:
    enable: true
  resources:
    mds:
      requests:
        cpu: 130m
        memory: 1Gi
    mgr:
      requests:
        cpu: 110m
        memory: 256Mi
    mon:
      requests:
        cpu: 100m
        memory: 256Mi
    nfs:
      requests:
        cpu: 40m
        memory: 256Mi
    osd:
      requests:
        cpu: 120m
        memory: 1Gi
    rbd-mirror:
      requests:
        cpu: 60m
        memory: 256Mi
    rgw:
      requests:
        cpu: 50m
        memory: 256Mi
  storageDeviceSets:
  - count: 2
    dataPVCTemplate:
      spec:
        resources:
          requests:
            storage: 10Gi
        storageClassName: local
    name: data
    replica: 3
status:
  images:
    ceph:
      actualImage: localhost/rook-ceph:dev
      desiredImage: localhost/rook-ceph:dev
  observedGeneration: 1
