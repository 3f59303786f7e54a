apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
  deletionTimestamp: '2026-12-01T00:00:00Z'
  finalizers: [storagecluster.ocs.openshift.io]
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests: {storage: 512Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-1}
spec:
  storageClassName: storage-ceph-rbd
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {name: db, namespace: shop}
  csi:
    driver: openshift-storage.rbd.csi.ceph.com
    volumeHandle: x
    volumeAttributes: {clusterID: openshift-storage}
status: {phase: Bound}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: {name: mine, namespace: openshift-storage}
spec:
  failureDomain: zone
  replicated: {size: 3}
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  annotations: {roost-operator.io/layout: '{"failureDomain":"zone","copies":3,"mons":3,"mgrs":2}'}
  labels: {app.kubernetes.io/managed-by: roost, roost-operator.io/storagecluster: storage}
  name: storage-cephcluster
  namespace: openshift-storage
spec:
  cephConfig:
    global: {mon_max_pg_per_osd: '1000', mon_target_pg_per_osd: '200', rbd_default_pool: storage-cephblockpool}
    osd: {osd_memory_target_cgroup_limit_ratio: '0.8'}
  cephVersion: {image: 'quay.io/ceph/ceph:v20.2.4'}
  csi:
    cephfs: {kernelMountOptions: ms_mode=prefer-crc}
    readAffinity: {enabled: true}
  dataDirHostPath: /var/lib/rook
  disruptionManagement: {managePodBudgets: true}
  mgr: {count: 2}
  mon:
    count: 3
    volumeClaimTemplate:
      spec:
        resources:
          requests: {storage: 50Gi}
        storageClassName: block
  monitoring: {enabled: true}
  network:
    connections: {requireMsgr2: true}
  placement:
    all:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - {key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}
      tolerations:
      - {effect: NoSchedule, key: node.ocs.openshift.io/storage, operator: Equal, value: 'true'}
    mon:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-mon]
          topologyKey: topology.kubernetes.io/zone
  priorityClassNames: {crashcollector: system-node-critical, exporter: system-node-critical, mgr: system-node-critical, mon: system-node-critical, osd: system-node-critical}
  resources:
    crashcollector:
      limits: {cpu: 100m, memory: 100Mi}
      requests: {cpu: 50m, memory: 50Mi}
    exporter:
      limits: {cpu: 50m, memory: 128Mi}
      requests: {cpu: 50m, memory: 50Mi}
    mgr:
      limits: {cpu: '2', memory: 3Gi}
      requests: {cpu: '1', memory: 1536Mi}
    mgr-sidecar:
      limits: {cpu: 200m, memory: 256Mi}
      requests: {cpu: 50m, memory: 75Mi}
    mon:
      limits: {cpu: '1', memory: 2Gi}
      requests: {cpu: '1', memory: 2Gi}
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
              values: [rook-ceph-osd]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd]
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
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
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
            requests: {storage: 512Gi}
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
              values: [rook-ceph-osd]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd]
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
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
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
            requests: {storage: 512Gi}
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
              values: [rook-ceph-osd]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd]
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
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
            - key: device-class
              operator: In
              values: [ssd]
          maxSkew: 1
          minDomains: 3
          nodeTaintsPolicy: Honor
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
          maxSkew: 1
          nodeTaintsPolicy: Honor
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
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
            requests: {storage: 512Gi}
          storageClassName: block
          volumeMode: Block
---
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: a}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: b}
---
apiVersion: v1
kind: Node
metadata:
  name: c1
  labels: {kubernetes.io/hostname: c1, cluster.ocs.openshift.io/openshift-storage: '', topology.kubernetes.io/zone: c}
