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
