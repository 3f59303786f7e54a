---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-operator
rules:
- apiGroups:
  - ""
  resourceNames:
  - ocs-kms-connection-details
  resources:
  - configmaps
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - create
  - get
  - patch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - rook-ceph-external-cluster-details
  resources:
  - secrets
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - delete
  - list
  - patch
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - delete
  - list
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
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - ceph.rook.io
  resources:
  - cephbucketnotifications
  - cephbuckettopics
  - cephclients
  - cephfilesystemmirrors
  - cephnvmeofgateways
  - cephobjectrealms
  - cephobjectstoreaccounts
  - cephobjectzonegroups
  - cephobjectzones
  verbs:
  - delete
  - list
  - patch
- apiGroups:
  - csi.ceph.io
  resources:
  - drivers
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - csi.ceph.io
  resources:
  - operatorconfigs
  verbs:
  - list
  - watch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - noobaa.io
  resources:
  - noobaas
  verbs:
  - list
  - patch
- apiGroups:
  - objectbucket.io
  resources:
  - objectbucketclaims
  - objectbuckets
  verbs:
  - list
- apiGroups:
  - ocs.openshift.io
  resources:
  - storageclusters
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - ocs.openshift.io
  resources:
  - storageclusters/status
  verbs:
  - patch
- apiGroups:
  - ocs.openshift.io
  resources:
  - storageconsumers
  verbs:
  - delete
  - list
  - patch
- apiGroups:
  - route.openshift.io
  resources:
  - routes
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshotclasses
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshotcontents
  verbs:
  - list
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: roost-operator
  namespace: roost-system
rules:
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
  - get
  - update
