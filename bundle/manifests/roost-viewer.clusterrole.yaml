apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-viewer
rules:
- apiGroups:
  - ocs.openshift.io
  resources:
  - storageclusters
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ceph.rook.io
  resources:
  - cephblockpoolradosnamespaces
  - cephblockpools
  - cephclusters
  - cephfilesystems
  - cephfilesystemsubvolumegroups
  - cephnfses
  - cephobjectstores
  - cephobjectstoreusers
  - cephrbdmirrors
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  - namespaces
  - pods
  - persistentvolumes
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resourceNames:
  - ocs-kms-connection-details
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  verbs:
  - get
  - list
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - cephclusters.ceph.rook.io
  - drivers.csi.ceph.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  - csidrivers
  verbs:
  - get
  - list
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshotclasses
  verbs:
  - get
  - list
- apiGroups:
  - csi.ceph.io
  resources:
  - drivers
  - operatorconfigs
  verbs:
  - get
  - list
- apiGroups:
  - route.openshift.io
  resources:
  - routes
  verbs:
  - get
  - list
- apiGroups:
  - config.openshift.io
  resources:
  - infrastructures
  verbs:
  - get
