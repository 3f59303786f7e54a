apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-prometheus
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: roost-prometheus
subjects:
- kind: ServiceAccount
  name: prometheus-k8s
  namespace: openshift-monitoring
