apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  annotations: {ocs.openshift.io/created-at-df-version: '4.23', ocs.openshift.io/created-with-cephx-features: ''}
  labels: {app: ocs-storagecluster}
  name: ocs-storagecluster-cephcluster
  namespace: openshift-storage
  ownerReferences:
  - {apiVersion: ocs.openshift.io/v1, blockOwnerDeletion: true, controller: true, kind: StorageCluster, name: ocs-storagecluster}
spec:
  cephConfig:
    global: {bdev_flock_retry: '20', bluestore_prefer_deferred_size_hdd: '0', bluestore_slow_ops_warn_lifetime: '0', mon_data_avail_warn: '15', mon_max_pg_per_osd: '1000', mon_pg_warn_max_object_skew: '0',
      mon_target_pg_per_osd: '200', rbd_default_pool: ocs-storagecluster-cephblockpool}
    osd: {osd_memory_target_cgroup_limit_ratio: '0.8'}
  cephVersion: {image: 'quay.io/ceph/ceph:v20.2.2'}
  cleanupPolicy:
    sanitizeDisks: {}
    wipeDevicesFromOtherClusters: false
  continueUpgradeAfterChecksEvenIfNotHealthy: true
  crashCollector: {}
  csi:
    cephfs: {kernelMountOptions: ms_mode=prefer-crc}
    readAffinity: {enabled: true}
    skipUserCreation: true
  dashboard: {}
  dataDirHostPath: /var/lib/rook
  disruptionManagement: {machineDisruptionBudgetNamespace: openshift-machine-api, managePodBudgets: true}
  external: {}
  healthCheck:
    daemonHealth:
      mon: {}
      osd: {}
      status: {}
  labels:
    exporter: {rook.io/managedBy: ocs-storagecluster}
    mgr: {odf-resource-profile: ''}
    mon: {odf-resource-profile: ''}
    monitoring: {rook.io/managedBy: ocs-storagecluster}
    osd: {odf-resource-profile: ''}
  logCollector: {enabled: true, maxLogSize: 500Mi, periodicity: daily}
  mgr:
    count: 2
    modules:
    - enabled: true
      name: pg_autoscaler
      settings: {}
    - enabled: true
      name: balancer
      settings: {}
    - name: rook
      settings: {}
  mon: {count: 3}
  monitoring: {enabled: true, interval: 30s}
  network:
    connections: {requireMsgr2: true}
    ipFamily: IPv4
    multiClusterService: {}
  placement:
    all:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - {key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}
      tolerations:
      - {effect: NoSchedule, key: node.ocs.openshift.io/storage, operator: Equal, value: 'true'}
    mgr: {}
    mon:
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: app
            operator: In
            values: [rook-ceph-mon]
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
  priorityClassNames: {crashcollector: system-node-critical, exporter: system-node-critical, mgr: system-node-critical, mon: system-node-critical, osd: system-node-critical}
  resources:
    crashcollector:
      limits: {cpu: 100m, memory: 100Mi}
      requests: {cpu: 50m, memory: 50Mi}
    exporter:
      limits: {cpu: 50m, memory: 128Mi}
      requests: {cpu: 50m, memory: 50Mi}
    logcollector:
      limits: {cpu: 50m, memory: 100Mi}
      requests: {cpu: 50m, memory: 100Mi}
    mgr:
      limits: {cpu: '2', memory: 3Gi}
      requests: {cpu: '1', memory: 1536Mi}
    mgr-sidecar:
      limits: {cpu: 200m, memory: 256Mi}
      requests: {cpu: 50m, memory: 75Mi}
    mon:
      limits: {cpu: '1', memory: 2Gi}
      requests: {cpu: '1', memory: 2Gi}
  security:
    cephx:
      allowedCiphers: [aes, aes256k]
      csi: {}
      daemon: {}
      rbdMirrorPeer: {keyType: aes}
    keyRotation: {enabled: false, schedule: '@weekly'}
    kms: {}
  storage:
    allowOsdCrushWeightUpdate: true
    backfillFullRatio: 0.8
    flappingRestartIntervalHours: 24
    fullRatio: 0.85
    migration: {}
    nearFullRatio: 0.75
    storageClassDeviceSets:
    - count: 3
      name: ocs-deviceset-localblock-0
      placement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
      preparePlacement:
        topologySpreadConstraints:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
      resources:
        limits: {cpu: '2', memory: 5Gi}
        requests: {cpu: '2', memory: 5Gi}
      tuneFastDeviceClass: true
      volumeClaimTemplates:
      - metadata:
          annotations: {crushDeviceClass: ssd}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: '1'}
          storageClassName: localblock
          volumeMode: Block
    store: {}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  labels: {ocs.openshift.io/for-internal-use-only: 'true'}
  name: builtin-mgr
  namespace: openshift-storage
  ownerReferences:
  - {apiVersion: ocs.openshift.io/v1, blockOwnerDeletion: true, controller: true, kind: StorageCluster, name: ocs-storagecluster}
spec:
  application: ''
  deviceClass: ssd
  enableCrushUpdates: true
  erasureCoded: {codingChunks: 0, dataChunks: 0}
  failureDomain: host
  mirroring: {}
  name: .mgr
  quotas: {}
  replicated: {replicasPerFailureDomain: 1, size: 3}
  statusCheck:
    mirror: {}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata:
  name: ocs-storagecluster-cephblockpool
  namespace: openshift-storage
  ownerReferences:
  - {apiVersion: ocs.openshift.io/v1, blockOwnerDeletion: true, controller: true, kind: StorageCluster, name: ocs-storagecluster}
spec:
  application: ''
  deviceClass: ssd
  enableCrushUpdates: true
  enableRBDStats: true
  erasureCoded: {codingChunks: 0, dataChunks: 0}
  failureDomain: host
  mirroring: {}
  quotas: {}
  replicated: {replicasPerFailureDomain: 1, size: 3}
  statusCheck:
    mirror: {}
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata:
  name: ocs-storagecluster-cephfilesystem
  namespace: openshift-storage
  ownerReferences:
  - {apiVersion: ocs.openshift.io/v1, blockOwnerDeletion: true, controller: true, kind: StorageCluster, name: ocs-storagecluster}
spec:
  dataPools:
  - application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded: {codingChunks: 0, dataChunks: 0}
    failureDomain: host
    mirroring: {}
    quotas: {}
    replicated: {replicasPerFailureDomain: 1, size: 3}
    statusCheck:
      mirror: {}
  metadataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded: {codingChunks: 0, dataChunks: 0}
    failureDomain: host
    mirroring: {}
    quotas: {}
    replicated: {replicasPerFailureDomain: 1, size: 3}
    statusCheck:
      mirror: {}
  metadataServer:
    activeCount: 1
    activeStandby: true
    labels: {odf-resource-profile: ''}
    placement:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - {key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}
      tolerations:
      - {effect: NoSchedule, key: node.ocs.openshift.io/storage, operator: Equal, value: 'true'}
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_file_system
            operator: In
            values: [ocs-storagecluster-cephfilesystem]
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
    priorityClassName: system-cluster-critical
    resources:
      limits: {cpu: '2', memory: 6Gi}
      requests: {cpu: '2', memory: 6Gi}
  statusCheck:
    mirror: {}
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystemSubVolumeGroup
metadata:
  name: csi
  namespace: openshift-storage
  ownerReferences:
  - apiVersion: ocs.openshift.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: StorageConsumer
    name: internal
  - apiVersion: v1
    kind: ConfigMap
    name: storageconsumer-internal
spec:
  dataPoolName: ''
  filesystemName: ocs-storagecluster-cephfilesystem
  name: csi
  pinning: {}
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata:
  name: ocs-storagecluster-cephobjectstore
  namespace: openshift-storage
  ownerReferences:
  - apiVersion: ocs.openshift.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: StorageCluster
    name: ocs-storagecluster
spec:
  auth: {}
  dataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: host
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
    labels:
      odf-resource-profile: ''
    placement:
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
      topologySpreadConstraints:
      - labelSelector:
          matchExpressions:
          - key: rook_object_store
            operator: In
            values:
            - ocs-storagecluster-cephobjectstore
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
    port: 80
    priorityClassName: system-cluster-critical
    readAffinity:
      type: localize
    resources:
      limits:
        cpu: '2'
        memory: 2Gi
      requests:
        cpu: '2'
        memory: 2Gi
    rgwCommandFlags:
      rgw_s3_auth_use_sts: 'true'
    rgwConfigFromSecret:
      rgw_sts_key:
        key: rgw_sts_key
        name: sts-key-ocs-storagecluster-cephobjectstore
    securePort: 443
    service:
      annotations:
        service.beta.openshift.io/serving-cert-secret-name: ocs-storagecluster-cos-ceph-rgw-tls-cert
  healthCheck: {}
  metadataPool:
    application: ''
    deviceClass: ssd
    enableCrushUpdates: true
    erasureCoded:
      codingChunks: 0
      dataChunks: 0
    failureDomain: host
    mirroring: {}
    quotas: {}
    replicated:
      replicasPerFailureDomain: 1
      size: 3
    statusCheck:
      mirror: {}
  protocols:
    swift: null
  security:
    keyRotation:
      enabled: false
    kms: {}
    s3: {}
    tlsGroups:
    - DEFAULT
  sharedPools:
    preserveRadosNamespaceDataOnDelete: false
  zone:
    name: ''
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  name: ocs-storagecluster-cephobjectstoreuser
  namespace: openshift-storage
  ownerReferences:
  - apiVersion: ocs.openshift.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: StorageCluster
    name: ocs-storagecluster
spec:
  displayName: ocs-storagecluster
  store: ocs-storagecluster-cephobjectstore
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata:
  name: prometheus-user
  namespace: openshift-storage
  ownerReferences:
  - apiVersion: ocs.openshift.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: StorageCluster
    name: ocs-storagecluster
spec:
  capabilities:
    user: read
  displayName: prometheus-user
  store: ocs-storagecluster-cephobjectstore
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  annotations:
    description: Provides Object Bucket Claims (OBCs)
  name: ocs-storagecluster-ceph-rgw
parameters:
  objectStoreName: ocs-storagecluster-cephobjectstore
  objectStoreNamespace: openshift-storage
  region: us-east-1
provisioner: openshift-storage.ceph.rook.io/bucket
reclaimPolicy: Delete
volumeBindingMode: Immediate
