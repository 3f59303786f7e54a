apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-operator-secrets
rules:
- apiGroups:
  - ""
  resourceNames:
  - rook-ceph-external-cluster-details
  resources:
  - secrets
  verbs:
  - watch
- apiGroups:
  - ""
  resources:
  - secrets
  - configmaps
  verbs:
  - get
  - create
  - patch
