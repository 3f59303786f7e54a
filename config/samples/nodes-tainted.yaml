# Five storage nodes and one for applications. The only storage node in zone c has a taint.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    labels:
      cluster.ocs.openshift.io/openshift-storage: ""
      kubernetes.io/hostname: worker-1
      topology.kubernetes.io/zone: a
  status:
    allocatable: {cpu: "16", memory: 64Gi}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-2
    labels:
      cluster.ocs.openshift.io/openshift-storage: ""
      kubernetes.io/hostname: worker-2
      topology.kubernetes.io/zone: a
  status:
    allocatable: {cpu: "16", memory: 64Gi}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-3
    labels:
      cluster.ocs.openshift.io/openshift-storage: ""
      kubernetes.io/hostname: worker-3
      topology.kubernetes.io/zone: b
  status:
    allocatable: {cpu: "16", memory: 64Gi}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-4
    labels:
      cluster.ocs.openshift.io/openshift-storage: ""
      kubernetes.io/hostname: worker-4
      topology.kubernetes.io/zone: b
  status:
    allocatable: {cpu: "16", memory: 64Gi}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-5
    labels:
      cluster.ocs.openshift.io/openshift-storage: ""
      kubernetes.io/hostname: worker-5
      topology.kubernetes.io/zone: c
  spec:
    taints: [{key: gpu, value: "yes", effect: NoSchedule}]
  status:
    allocatable: {cpu: "16", memory: 64Gi}
- apiVersion: v1
  kind: Node
  metadata:
    name: apps-1
    labels:
      kubernetes.io/hostname: apps-1
      topology.kubernetes.io/zone: c
  status:
    allocatable: {cpu: "16", memory: 64Gi}
