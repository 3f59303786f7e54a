---
allPods: true
allVolumes: true
apiVersion: roost-operator.io/v1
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
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: builtin-mgr
  namespace: openshift-storage
spec:
  application: ""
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
    roost-operator.io/applied-spec: 62c3896b1d54d3767912b57b
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephblockpool
  namespace: openshift-storage
spec:
  application: ""
  deviceClass: ssd
  enableCrushUpdates: true
  enableRBDStats: true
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
status:
  observedGeneration: 2
  phase: Ready
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  annotations:
    roost-operator.io/applied-spec: 9644c6d3d35c6b393aa5548f
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephnfs-builtin-pool
  namespace: openshift-storage
spec:
  application: ""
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
    roost-operator.io/applied-spec: af13943379335616a2de3352
    roost-operator.io/layout: '{"failureDomain":"zone","copies":3,"mons":3,"mgrs":2,"disks":{"local":null}}'
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephcluster
  namespace: openshift-storage
spec:
  cephConfig:
    global:
      mon_max_pg_per_osd: "1000"
      mon_target_pg_per_osd: "200"
      rbd_default_pool: storage-cephblockpool
    osd:
      osd_memory_target_cgroup_limit_ratio: "0.8"
  cephVersion:
    image: localhost/rook-ceph:dev
  cleanupPolicy:
    sanitizeDisks: {}
    wipeDevicesFromOtherClusters: false
  crashCollector: {}
  csi:
    cephfs: {}
    readAffinity:
      enabled: false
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
        value: "true"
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
    prepareosd:
      requests:
        cpu: 20m
        memory: 64Mi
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
    nearFullRatio: 0.75
    storageClassDeviceSets:
    - count: 1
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
      portable: true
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
    - count: 1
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
      portable: true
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
    - count: 1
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
      portable: true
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
  phase: Ready
  state: Created
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata:
  annotations:
    roost-operator.io/applied-spec: f2a81903d4d591d5e1d0f910
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephfilesystem
  namespace: openshift-storage
spec:
  dataPools:
  - application: ""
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
  metadataPool:
    application: ""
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
                - storage-cephfilesystem
            topologyKey: topology.kubernetes.io/zone
          weight: 100
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_file_system
            operator: In
            values:
            - storage-cephfilesystem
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
kind: CephNFS
metadata:
  annotations:
    roost-operator.io/applied-spec: f4726f71d10f1fd3df625f0d
  creationTimestamp: "2026-12-25T16:58:03Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephnfs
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
        value: "true"
    priorityClassName: system-cluster-critical
    resources:
      requests:
        cpu: 140m
        memory: 256Mi
status:
  observedGeneration: 2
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
    app.kubernetes.io/instance: storage-cephfilesystem-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: storage-cephfilesystem
    ceph-version: 20.2.4-0
    ceph_daemon_id: storage-cephfilesystem-a
    ceph_daemon_type: mds
    mds: storage-cephfilesystem-a
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: storage-cephfilesystem
  name: rook-ceph-mds-storage-cephfilesystem-a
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
        app.kubernetes.io/instance: storage-cephfilesystem-a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mds
        app.kubernetes.io/part-of: storage-cephfilesystem
        ceph_daemon_id: storage-cephfilesystem-a
        ceph_daemon_type: mds
        mds: storage-cephfilesystem-a
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        rook_file_system: storage-cephfilesystem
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
                  - storage-cephfilesystem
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
        value: "true"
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
            - storage-cephfilesystem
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
    app.kubernetes.io/instance: storage-cephfilesystem-b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: storage-cephfilesystem
    ceph-version: 20.2.4-0
    ceph_daemon_id: storage-cephfilesystem-b
    ceph_daemon_type: mds
    mds: storage-cephfilesystem-b
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: storage-cephfilesystem
  name: rook-ceph-mds-storage-cephfilesystem-b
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
        app.kubernetes.io/instance: storage-cephfilesystem-b
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-mds
        app.kubernetes.io/part-of: storage-cephfilesystem
        ceph_daemon_id: storage-cephfilesystem-b
        ceph_daemon_type: mds
        mds: storage-cephfilesystem-b
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        rook_file_system: storage-cephfilesystem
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
                  - storage-cephfilesystem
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
        value: "true"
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
            - storage-cephfilesystem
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
    app.kubernetes.io/part-of: storage-cephcluster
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
        app.kubernetes.io/part-of: storage-cephcluster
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
        value: "true"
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
    app.kubernetes.io/part-of: storage-cephcluster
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
        app.kubernetes.io/part-of: storage-cephcluster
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
        value: "true"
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
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: a
    ceph_daemon_type: mon
    mon: a
    mon_cluster: openshift-storage
    mon_daemon: "true"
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
        app.kubernetes.io/part-of: storage-cephcluster
        ceph_daemon_id: a
        ceph_daemon_type: mon
        mon: a
        mon_cluster: openshift-storage
        mon_daemon: "true"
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
        value: "true"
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
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: b
    ceph_daemon_type: mon
    mon: b
    mon_cluster: openshift-storage
    mon_daemon: "true"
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
        app.kubernetes.io/part-of: storage-cephcluster
        ceph_daemon_id: b
        ceph_daemon_type: mon
        mon: b
        mon_cluster: openshift-storage
        mon_daemon: "true"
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
        value: "true"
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
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-version: 20.2.4-0
    ceph_daemon_id: c
    ceph_daemon_type: mon
    mon: c
    mon_cluster: openshift-storage
    mon_daemon: "true"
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
        app.kubernetes.io/part-of: storage-cephcluster
        ceph_daemon_id: c
        ceph_daemon_type: mon
        mon: c
        mon_cluster: openshift-storage
        mon_daemon: "true"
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
        value: "true"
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
    app.kubernetes.io/instance: storage-cephnfs-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-nfs
    app.kubernetes.io/part-of: storage-cephnfs
    ceph-version: 20.2.4-0
    ceph_daemon_id: storage-cephnfs-a
    ceph_daemon_type: nfs
    ceph_nfs: storage-cephnfs
    instance: a
    nfs: storage-cephnfs-a
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-nfs-storage-cephnfs-a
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
        app.kubernetes.io/instance: storage-cephnfs-a
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-nfs
        app.kubernetes.io/part-of: storage-cephnfs
        ceph_daemon_id: storage-cephnfs-a
        ceph_daemon_type: nfs
        ceph_nfs: storage-cephnfs
        instance: a
        nfs: storage-cephnfs-a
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
            cpu: 280m
            memory: 512Mi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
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
    app.kubernetes.io/instance: "0"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "0"
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0tsgn9
    ceph_daemon_id: "0"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-0-data-0tsgn9
    osd: "0"
    osd-store: bluestore
    portable: "true"
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-0-data-0tsgn9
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
        app.kubernetes.io/instance: "0"
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: storage-cephcluster
        ceph-osd-id: "0"
        ceph.rook.io/DeviceSet: data-0
        ceph.rook.io/pvc: data-0-data-0tsgn9
        ceph_daemon_id: "0"
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: "false"
        failure-domain: data-0-data-0tsgn9
        osd: "0"
        osd-store: bluestore
        portable: "true"
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: data-0-data-0tsgn9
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
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - zone-3
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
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
      - name: data-0-data-0tsgn9
        persistentVolumeClaim:
          claimName: data-0-data-0tsgn9
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: "1"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "1"
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-0r9spn
    ceph_daemon_id: "1"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-1-data-0r9spn
    osd: "1"
    osd-store: bluestore
    portable: "true"
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-1-data-0r9spn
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
        app.kubernetes.io/instance: "1"
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: storage-cephcluster
        ceph-osd-id: "1"
        ceph.rook.io/DeviceSet: data-1
        ceph.rook.io/pvc: data-1-data-0r9spn
        ceph_daemon_id: "1"
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: "false"
        failure-domain: data-1-data-0r9spn
        osd: "1"
        osd-store: bluestore
        portable: "true"
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: data-1-data-0r9spn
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
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - zone-2
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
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
      - name: data-1-data-0r9spn
        persistentVolumeClaim:
          claimName: data-1-data-0r9spn
---
apiVersion: apps/v1
kind: Deployment
metadata:
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: "2"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "2"
    ceph-version: 20.2.4-0
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0drkp8
    ceph_daemon_id: "2"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-2-data-0drkp8
    osd: "2"
    osd-store: bluestore
    portable: "true"
    rook-version: 0.0.0
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-2-data-0drkp8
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
        app.kubernetes.io/instance: "2"
        app.kubernetes.io/managed-by: rook-ceph-operator
        app.kubernetes.io/name: ceph-osd
        app.kubernetes.io/part-of: storage-cephcluster
        ceph-osd-id: "2"
        ceph.rook.io/DeviceSet: data-2
        ceph.rook.io/pvc: data-2-data-0drkp8
        ceph_daemon_id: "2"
        ceph_daemon_type: osd
        device-class: ssd
        device-type: hdd
        encrypted: "false"
        failure-domain: data-2-data-0drkp8
        osd: "2"
        osd-store: bluestore
        portable: "true"
        rook.io/operator-namespace: openshift-storage
        rook_cluster: openshift-storage
        topology-location-host: data-2-data-0drkp8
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
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - zone-1
      containers:
      - name: all
        resources:
          requests:
            cpu: 120m
            memory: 1Gi
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
      - effect: NoExecute
        key: node.kubernetes.io/unreachable
        operator: Exists
        tolerationSeconds: 5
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
      - name: data-2-data-0drkp8
        persistentVolumeClaim:
          claimName: data-2-data-0drkp8
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node1
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: "true"
status:
  allocatable:
    cpu: "2"
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node2
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: "true"
status:
  allocatable:
    cpu: "2"
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  labels:
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node3
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-3
  name: node3
spec:
  taints:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    value: "true"
status:
  allocatable:
    cpu: "2"
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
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
    name: rook-ceph-mon-b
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
    name: rook-ceph-mon-a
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
  name: osd-node1
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-2-data-0drkp8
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
  name: osd-node2
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-1-data-0r9spn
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
  name: osd-node3
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  claimRef:
    name: data-0-data-0tsgn9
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
  name: rook-ceph-crashcollector-node1-65cfff6757-bkdn2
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
    value: "true"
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
  name: rook-ceph-crashcollector-node2-fdfb859b8-jkch6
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
    value: "true"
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
  name: rook-ceph-crashcollector-node3-775b7d57f-fmxj6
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
    value: "true"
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
  name: rook-ceph-exporter-node1-58c6666bb7-x4dnt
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
    value: "true"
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
  name: rook-ceph-exporter-node2-8f576755d-lmd8m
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
    value: "true"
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
  name: rook-ceph-exporter-node3-c89cb5df7-f8frq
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
    value: "true"
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-mds-storage-cephfilesystem-a-5b4947949c-
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: storage-cephfilesystem-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: storage-cephfilesystem
    ceph_daemon_id: storage-cephfilesystem-a
    ceph_daemon_type: mds
    mds: storage-cephfilesystem-a
    pod-template-hash: 5b4947949c
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: storage-cephfilesystem
  name: rook-ceph-mds-storage-cephfilesystem-a-5b4947949c-dwwm6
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
              - storage-cephfilesystem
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
    value: "true"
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
        - storage-cephfilesystem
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
  generateName: rook-ceph-mds-storage-cephfilesystem-b-76bc67c74c-
  generation: 1
  labels:
    app: rook-ceph-mds
    app.kubernetes.io/component: cephfilesystems.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: storage-cephfilesystem-b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mds
    app.kubernetes.io/part-of: storage-cephfilesystem
    ceph_daemon_id: storage-cephfilesystem-b
    ceph_daemon_type: mds
    mds: storage-cephfilesystem-b
    pod-template-hash: 76bc67c74c
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    rook_file_system: storage-cephfilesystem
  name: rook-ceph-mds-storage-cephfilesystem-b-76bc67c74c-dht46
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
              - storage-cephfilesystem
          topologyKey: topology.kubernetes.io/zone
        weight: 100
  containers:
  - name: all
    resources:
      requests:
        cpu: 130m
        memory: 1Gi
  nodeName: node1
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
        - storage-cephfilesystem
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
  generateName: rook-ceph-mgr-a-fb99b5ddb-
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: storage-cephcluster
    ceph_daemon_id: a
    ceph_daemon_type: mgr
    instance: a
    mgr: a
    mgr_role: active
    pod-template-hash: fb99b5ddb
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-a-fb99b5ddb-hrqxt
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
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  generateName: rook-ceph-mgr-b-dbcf47dc-
  generation: 1
  labels:
    app: rook-ceph-mgr
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mgr
    app.kubernetes.io/part-of: storage-cephcluster
    ceph_daemon_id: b
    ceph_daemon_type: mgr
    instance: b
    mgr: b
    mgr_role: standby
    pod-template-hash: dbcf47dc
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mgr-b-dbcf47dc-xk6pb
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
    value: "true"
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
  generateName: rook-ceph-mon-a-7fb84f5748-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: storage-cephcluster
    ceph_daemon_id: a
    ceph_daemon_type: mon
    mon: a
    mon_cluster: openshift-storage
    mon_daemon: "true"
    pod-template-hash: 7fb84f5748
    pvc_name: rook-ceph-mon-a
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-a-7fb84f5748-jwp88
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
    value: "true"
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
  generateName: rook-ceph-mon-b-5db578c659-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: b
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: storage-cephcluster
    ceph_daemon_id: b
    ceph_daemon_type: mon
    mon: b
    mon_cluster: openshift-storage
    mon_daemon: "true"
    pod-template-hash: 5db578c659
    pvc_name: rook-ceph-mon-b
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-b-5db578c659-44hj2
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
    value: "true"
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
  generateName: rook-ceph-mon-c-56599ffffd-
  generation: 1
  labels:
    app: rook-ceph-mon
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: c
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-mon
    app.kubernetes.io/part-of: storage-cephcluster
    ceph_daemon_id: c
    ceph_daemon_type: mon
    mon: c
    mon_cluster: openshift-storage
    mon_daemon: "true"
    pod-template-hash: 56599ffffd
    pvc_name: rook-ceph-mon-c
    pvc_size: 10Gi
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-mon-c-56599ffffd-4r44w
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
    value: "true"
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
  generateName: rook-ceph-nfs-storage-cephnfs-a-864dc6496d-
  generation: 1
  labels:
    app: rook-ceph-nfs
    app.kubernetes.io/component: cephnfses.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: storage-cephnfs-a
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-nfs
    app.kubernetes.io/part-of: storage-cephnfs
    ceph_daemon_id: storage-cephnfs-a
    ceph_daemon_type: nfs
    ceph_nfs: storage-cephnfs
    instance: a
    nfs: storage-cephnfs-a
    pod-template-hash: 864dc6496d
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
  name: rook-ceph-nfs-storage-cephnfs-a-864dc6496d-fnsrx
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
        cpu: 280m
        memory: 512Mi
  nodeName: node3
  priority: 2000000000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  generateName: rook-ceph-operator-8bc4bd9f-
  generation: 1
  labels:
    app: rook-ceph-operator
    pod-template-hash: 8bc4bd9f
  name: rook-ceph-operator-8bc4bd9f-4hz9v
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources: {}
  nodeName: node3
  priority: 0
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-0-5846549575-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: "0"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "0"
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0tsgn9
    ceph_daemon_id: "0"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-0-data-0tsgn9
    osd: "0"
    osd-store: bluestore
    pod-template-hash: "5846549575"
    portable: "true"
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-0-data-0tsgn9
    topology-location-root: default
    topology-location-zone: zone-3
  name: rook-ceph-osd-0-5846549575-jcmcd
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-3
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-0-data-0tsgn9
    persistentVolumeClaim:
      claimName: data-0-data-0tsgn9
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-1-6f7ff69b4-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: "1"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "1"
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-0r9spn
    ceph_daemon_id: "1"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-1-data-0r9spn
    osd: "1"
    osd-store: bluestore
    pod-template-hash: 6f7ff69b4
    portable: "true"
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-1-data-0r9spn
    topology-location-root: default
    topology-location-zone: zone-2
  name: rook-ceph-osd-1-6f7ff69b4-t7xjl
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-2
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-1-data-0r9spn
    persistentVolumeClaim:
      claimName: data-1-data-0r9spn
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-2-6fdb4dbf67-
  generation: 1
  labels:
    app: rook-ceph-osd
    app.kubernetes.io/component: cephclusters.ceph.rook.io
    app.kubernetes.io/created-by: rook-ceph-operator
    app.kubernetes.io/instance: "2"
    app.kubernetes.io/managed-by: rook-ceph-operator
    app.kubernetes.io/name: ceph-osd
    app.kubernetes.io/part-of: storage-cephcluster
    ceph-osd-id: "2"
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0drkp8
    ceph_daemon_id: "2"
    ceph_daemon_type: osd
    device-class: ssd
    device-type: hdd
    encrypted: "false"
    failure-domain: data-2-data-0drkp8
    osd: "2"
    osd-store: bluestore
    pod-template-hash: 6fdb4dbf67
    portable: "true"
    rook.io/operator-namespace: openshift-storage
    rook_cluster: openshift-storage
    topology-location-host: data-2-data-0drkp8
    topology-location-root: default
    topology-location-zone: zone-1
  name: rook-ceph-osd-2-6fdb4dbf67-nggfp
  namespace: openshift-storage
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: cluster.ocs.openshift.io/openshift-storage
            operator: Exists
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-1
  containers:
  - name: all
    resources:
      requests:
        cpu: 120m
        memory: 1Gi
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-2-data-0drkp8
    persistentVolumeClaim:
      claimName: data-2-data-0drkp8
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-0-data-0tsgn9-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 4c3b0661-7326-48fb-8279-ab09507527e3
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-0-data-0tsgn9
    ceph.rook.io/DeviceSet: data-0
    ceph.rook.io/pvc: data-0-data-0tsgn9
    controller-uid: 4c3b0661-7326-48fb-8279-ab09507527e3
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-0-data-0tsgn9
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-0-data-0tsgn9-bs8fd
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
        cpu: 20m
        memory: 64Mi
  nodeName: node3
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-0-data-0tsgn9
    persistentVolumeClaim:
      claimName: data-0-data-0tsgn9
status:
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-1-data-0r9spn-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 9cd458af-fe25-4c40-8a72-ef2c200946d5
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-1-data-0r9spn
    ceph.rook.io/DeviceSet: data-1
    ceph.rook.io/pvc: data-1-data-0r9spn
    controller-uid: 9cd458af-fe25-4c40-8a72-ef2c200946d5
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-1-data-0r9spn
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-1-data-0r9spn-f5m6v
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
        cpu: 20m
        memory: 64Mi
  nodeName: node2
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-1-data-0r9spn
    persistentVolumeClaim:
      claimName: data-1-data-0r9spn
status:
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-osd-prepare-data-2-data-0drkp8-
  generation: 1
  labels:
    app: rook-ceph-osd-prepare
    batch.kubernetes.io/controller-uid: 2db2fe38-1b58-4de8-a885-7410e55bf822
    batch.kubernetes.io/job-name: rook-ceph-osd-prepare-data-2-data-0drkp8
    ceph.rook.io/DeviceSet: data-2
    ceph.rook.io/pvc: data-2-data-0drkp8
    controller-uid: 2db2fe38-1b58-4de8-a885-7410e55bf822
    device-class: ssd
    job-name: rook-ceph-osd-prepare-data-2-data-0drkp8
    rook_cluster: openshift-storage
  name: rook-ceph-osd-prepare-data-2-data-0drkp8-whhpx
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
        cpu: 20m
        memory: 64Mi
  nodeName: node1
  priority: 2000001000
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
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
  - name: data-2-data-0drkp8
    persistentVolumeClaim:
      claimName: data-2-data-0drkp8
status:
  phase: Succeeded
---
apiVersion: v1
kind: Pod
metadata:
  generateName: rook-ceph-tools-68fcc99f4d-
  generation: 1
  labels:
    app: rook-ceph-tools
    pod-template-hash: 68fcc99f4d
  name: rook-ceph-tools-68fcc99f4d-nxwhm
  namespace: openshift-storage
spec:
  containers:
  - name: all
    resources: {}
  nodeName: node1
  priority: 0
status:
  phase: Running
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  creationTimestamp: "2026-12-25T16:56:37Z"
  name: local
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  creationTimestamp: "2026-12-25T16:58:02Z"
  generation: 1
  name: storage
  namespace: openshift-storage
spec:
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
        cpu: 140m
        memory: 256Mi
    osd:
      requests:
        cpu: 120m
        memory: 1Gi
    prepareosd:
      requests:
        cpu: 20m
        memory: 64Mi
  storageDeviceSets:
  - count: 1
    dataPVCTemplate:
      spec:
        resources:
          requests:
            storage: 10Gi
        storageClassName: local
    name: data
    portable: true
    replica: 3
status:
  images:
    ceph:
      actualImage: localhost/rook-ceph:dev
      desiredImage: localhost/rook-ceph:dev
