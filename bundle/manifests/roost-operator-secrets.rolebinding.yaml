apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-secrets
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: roost-operator-secrets
subjects:
- kind: ServiceAccount
  name: roost-operator
