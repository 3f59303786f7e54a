apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: c, namespace: rook-ceph}
spec:
  mon: {count: 3}
  security:
    cephx:
      csi: {keyType: aes}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {kubernetes.io/hostname: n2}
---
apiVersion: v1
kind: Node
metadata:
  name: n3
  labels: {kubernetes.io/hostname: n3}
