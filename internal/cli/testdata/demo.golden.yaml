---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  annotations:
    roost-operator.io/layout: '{"failureDomain":"zone","copies":3,"mons":3,"mgrs":2}'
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
    image: quay.io/ceph/ceph:v20.2.4
  csi:
    cephfs:
      kernelMountOptions: ms_mode=prefer-crc
    readAffinity:
      enabled: true
  dataDirHostPath: /var/lib/rook
  disruptionManagement:
    managePodBudgets: true
  mgr:
    count: 2
  mon:
    count: 3
    volumeClaimTemplate:
      spec:
        resources:
          requests:
            storage: 50Gi
        storageClassName: block
  monitoring:
    enabled: true
  network:
    connections:
      requireMsgr2: true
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
      - effect: NoSchedule
        key: infra
        operator: Exists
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
      limits:
        cpu: "2"
        memory: 3Gi
      requests:
        cpu: "1"
        memory: 1536Mi
    mgr-sidecar:
      limits:
        cpu: 200m
        memory: 256Mi
      requests:
        cpu: 50m
        memory: 75Mi
    mon:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
  security:
    cephx:
      csi:
        keyType: aes
  storage:
    allowOsdCrushWeightUpdate: true
    backfillFullRatio: 0.8
    fullRatio: 0.85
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
        limits:
          cpu: "2"
          memory: 5Gi
        requests:
          cpu: "2"
          memory: 5Gi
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
              storage: 512Gi
          storageClassName: block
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
        limits:
          cpu: "2"
          memory: 5Gi
        requests:
          cpu: "2"
          memory: 5Gi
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
              storage: 512Gi
          storageClassName: block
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
        limits:
          cpu: "2"
          memory: 5Gi
        requests:
          cpu: "2"
          memory: 5Gi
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
              storage: 512Gi
          storageClassName: block
          volumeMode: Block
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: builtin-mgr
  namespace: openshift-storage
spec:
  deviceClass: ssd
  enableCrushUpdates: true
  failureDomain: zone
  name: .mgr
  replicated:
    replicasPerFailureDomain: 1
    size: 3
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephblockpool
  namespace: openshift-storage
spec:
  deviceClass: ssd
  enableCrushUpdates: true
  enableRBDStats: true
  failureDomain: zone
  replicated:
    replicasPerFailureDomain: 1
    size: 3
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephfilesystem
  namespace: openshift-storage
spec:
  dataPools:
  - deviceClass: ssd
    enableCrushUpdates: true
    failureDomain: zone
    replicated:
      replicasPerFailureDomain: 1
      size: 3
  metadataPool:
    deviceClass: ssd
    enableCrushUpdates: true
    failureDomain: zone
    replicated:
      replicasPerFailureDomain: 1
      size: 3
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
      - effect: NoSchedule
        key: infra
        operator: Exists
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
      limits:
        cpu: "2"
        memory: 6Gi
      requests:
        cpu: "2"
        memory: 6Gi
  preserveFilesystemOnDelete: true
  preservePoolsOnDelete: true
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystemSubVolumeGroup
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: csi
  namespace: openshift-storage
spec:
  filesystemName: storage-cephfilesystem
  name: csi
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephnfs-builtin-pool
  namespace: openshift-storage
spec:
  deviceClass: ssd
  enableCrushUpdates: true
  failureDomain: zone
  name: .nfs
  replicated:
    replicasPerFailureDomain: 1
    size: 3
---
apiVersion: ceph.rook.io/v1
kind: CephNFS
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephnfs
  namespace: openshift-storage
spec:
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
      - effect: NoSchedule
        key: infra
        operator: Exists
    priorityClassName: system-cluster-critical
    resources:
      limits:
        cpu: "3"
        memory: 8Gi
      requests:
        cpu: "3"
        memory: 8Gi
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephobjectstore
  namespace: openshift-storage
spec:
  dataPool:
    deviceClass: ssd
    enableCrushUpdates: true
    failureDomain: zone
    replicated:
      replicasPerFailureDomain: 1
      size: 3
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
                - storage-cephobjectstore
            topologyKey: topology.kubernetes.io/zone
          weight: 100
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: "true"
      - effect: NoSchedule
        key: infra
        operator: Exists
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_object_store
            operator: In
            values:
            - storage-cephobjectstore
        maxSkew: 1
        nodeTaintsPolicy: Honor
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
    port: 80
    priorityClassName: system-cluster-critical
    resources:
      limits:
        cpu: "2"
        memory: 2Gi
      requests:
        cpu: "2"
        memory: 2Gi
  metadataPool:
    deviceClass: ssd
    enableCrushUpdates: true
    failureDomain: zone
    replicated:
      replicasPerFailureDomain: 1
      size: 3
  preservePoolsOnDelete: true
  sharedPools: {}
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: storage-cephobjectstoreuser
  namespace: openshift-storage
spec:
  displayName: storage
  store: storage-cephobjectstore
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
  name: prometheus-user
  namespace: openshift-storage
spec:
  capabilities:
    user: read
  displayName: prometheus-user
  store: storage-cephobjectstore
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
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
    priorityClassName: system-cluster-critical
    replicas: 2
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
  nodePlugin:
    affinity: {}
    priorityClassName: system-node-critical
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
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
    priorityClassName: system-cluster-critical
    replicas: 2
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
  nodePlugin:
    affinity: {}
    priorityClassName: system-node-critical
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
---
apiVersion: csi.ceph.io/v1
kind: Driver
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: storage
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
    priorityClassName: system-cluster-critical
    replicas: 2
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
  nodePlugin:
    affinity: {}
    priorityClassName: system-node-critical
    tolerations:
    - effect: NoSchedule
      key: node.ocs.openshift.io/storage
      operator: Equal
      value: "true"
    - effect: NoSchedule
      key: infra
      operator: Exists
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-ceph-rbd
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
  imageFormat: "2"
  pool: storage-cephblockpool
provisioner: openshift-storage.rbd.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: snapshot.storage.k8s.io/v1
deletionPolicy: Delete
driver: openshift-storage.rbd.csi.ceph.com
kind: VolumeSnapshotClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-rbdplugin-snapclass
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/snapshotter-list-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/snapshotter-list-secret-namespace: openshift-storage
  csi.storage.k8s.io/snapshotter-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/snapshotter-secret-namespace: openshift-storage
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-cephfs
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
  fsName: storage-cephfilesystem
provisioner: openshift-storage.cephfs.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: snapshot.storage.k8s.io/v1
deletionPolicy: Delete
driver: openshift-storage.cephfs.csi.ceph.com
kind: VolumeSnapshotClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-cephfsplugin-snapclass
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/snapshotter-list-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/snapshotter-list-secret-namespace: openshift-storage
  csi.storage.k8s.io/snapshotter-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/snapshotter-secret-namespace: openshift-storage
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-ceph-rgw
parameters:
  objectStoreName: storage-cephobjectstore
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
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-ceph-nfs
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
  fsName: storage-cephfilesystem
  nfsCluster: storage-cephnfs
  server: rook-ceph-nfs-storage-cephnfs-a
  volumeNamePrefix: nfs-export-
provisioner: openshift-storage.nfs.csi.ceph.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: snapshot.storage.k8s.io/v1
deletionPolicy: Delete
driver: openshift-storage.nfs.csi.ceph.com
kind: VolumeSnapshotClass
metadata:
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/namespace: openshift-storage
    roost-operator.io/storagecluster: storage
  name: storage-nfsplugin-snapclass
parameters:
  clusterID: openshift-storage
  csi.storage.k8s.io/snapshotter-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/snapshotter-secret-namespace: openshift-storage
