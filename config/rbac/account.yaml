# The operator's identity, and where each role of role.yaml holds.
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
kind: ClusterRoleBinding
metadata:
  name: roost-operator-watched
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-operator-watched}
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-monitoring
  namespace: roost-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: roost-operator-monitoring}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-secrets
  namespace: roost-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-operator-secrets}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
