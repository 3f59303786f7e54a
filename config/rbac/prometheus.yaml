# For a ClusterRoleBinding to whoever may scrape. OpenShift's and kube-prometheus's accounts have this right already.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-metrics-reader
rules:
- {nonResourceURLs: [/metrics], verbs: [get]}
---
# What Prometheus needs to find the targets in a namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: roost-prometheus
rules:
- {apiGroups: [""], resources: [services, endpoints, pods], verbs: [get, list, watch]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: roost-prometheus
  namespace: roost-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: roost-prometheus}
subjects:
- {kind: ServiceAccount, name: prometheus-k8s, namespace: openshift-monitoring}
