---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-operator
rules:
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
  - delete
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
  - cephbucketnotifications
  - cephbuckettopics
  - cephclients
  - cephfilesystemmirrors
  - cephfilesystemsubvolumegroups
  - cephnvmeofgateways
  - cephobjectrealms
  - cephobjectstoreaccounts
  - cephobjectstores
  - cephobjectstoreusers
  - cephobjectzonegroups
  - cephobjectzones
  - cephrbdmirrors
  verbs:
  - delete
  - list
  - patch
- apiGroups:
  - ceph.rook.io
  resources:
  - cephblockpools
  - cephclusters
  - cephfilesystems
  - cephnfses
  verbs:
  - create
  - delete
  - get
  - list
  - patch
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
  - delete
  - list
  - patch
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshotclasses
  verbs:
  - delete
  - list
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshotcontents
  verbs:
  - list
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - delete
  - list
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
