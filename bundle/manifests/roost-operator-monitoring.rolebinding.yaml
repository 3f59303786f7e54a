apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-monitoring
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: roost-operator-monitoring
subjects:
- kind: ServiceAccount
  name: roost-operator
