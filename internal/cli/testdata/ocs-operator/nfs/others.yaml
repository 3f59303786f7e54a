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
kind: CephBlockPoolRadosNamespace
metadata:
  labels:
    ocs.openshift.io/cephblockpool-name: ocs-storagecluster-cephblockpool
  name: ocs-storagecluster-cephblockpool-builtin-implicit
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
  blockPoolName: ocs-storagecluster-cephblockpool
  name: <implicit>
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
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
    port: 80
    priorityClassName: system-cluster-critical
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
    failureDomain: zone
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
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-cephfs-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mds: allow rw path=/volumes/csi
    mgr: allow rw
    mon: allow r
    osd: allow rw tag cephfs *=*
  secretName: csi-cephfs-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-cephfs-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mds: allow rw path=/volumes/csi
    mgr: allow rw
    mon: allow r, allow command 'osd blocklist'
    osd: allow rw tag cephfs metadata=*
  secretName: csi-cephfs-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-nfs-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mds: allow rw path=/volumes/csi
    mgr: allow rw
    mon: allow r
    osd: allow rw tag cephfs *=ocs-storagecluster-cephfilesystem
  secretName: csi-nfs-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-nfs-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mds: allow rw path=/volumes/csi
    mgr: allow rw
    mon: allow r, allow command 'osd blocklist'
    osd: allow rw tag cephfs metadata=ocs-storagecluster-cephfilesystem
  secretName: csi-nfs-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-rbd-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mgr: allow rw
    mon: profile rbd
    osd: profile rbd namespace=''
  secretName: csi-rbd-node-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  labels:
    ocs.openshift.io/csi-ceph-user-generation: '1'
  name: csi-rbd-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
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
  caps:
    mgr: allow rw
    mon: profile rbd, allow command 'osd blocklist'
    osd: profile rbd namespace=''
  secretName: csi-rbd-provisioner-ceph-user-g1-a4518c92-22ae-459d-adf3-33d2e8d60a26
  security:
    cephx:
      keyType: aes
---
apiVersion: ceph.rook.io/v1
kind: CephClient
metadata:
  annotations:
    ocs.openshift.io/created-with-cephx-features: ''
  name: ocs-metrics-exporter-ceph-auth
  namespace: openshift-storage
  ownerReferences:
  - apiVersion: ocs.openshift.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: StorageCluster
    name: ocs-storagecluster
spec:
  caps:
    mds: allow *
    mgr: allow rw
    mon: profile rbd, allow command 'osd blocklist'
    osd: profile rbd
  secretName: ocs-metrics-exporter-ceph-auth
  security:
    cephx:
      keyType: aes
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
