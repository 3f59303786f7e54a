apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-watched
  namespace: openshift-storage
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-operator-watched}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-operator-secrets
  namespace: openshift-storage
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-operator-secrets}
subjects:
- {kind: ServiceAccount, name: roost-operator, namespace: roost-system}
