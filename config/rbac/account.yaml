# The operator's identity. Its rights are in role.yaml, which is generated from controllers/.
apiVersion: v1
kind: Namespace
metadata:
  name: roost-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: roost-operator
  namespace: roost-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: roost-operator
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-operator}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator
  namespace: roost-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: roost-operator}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
