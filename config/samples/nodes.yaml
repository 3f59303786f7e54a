# Three storage nodes in three zones, for trying the CLI without a cluster.
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-a
    topology.kubernetes.io/zone: zone-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-b
    topology.kubernetes.io/zone: zone-b
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels:
    cluster.ocs.openshift.io/openshift-storage: ""
    kubernetes.io/hostname: node-c
    topology.kubernetes.io/zone: zone-c
