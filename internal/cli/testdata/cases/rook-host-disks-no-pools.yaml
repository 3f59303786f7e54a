apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: c, namespace: rook-ceph}
spec:
  dataDirHostPath: /var/lib/rook
  cephVersion: {image: 'quay.io/ceph/ceph:v20.2.4'}
  mon: {count: 3}
  storage:
    useAllNodes: false
    nodes:
    - name: n1
      devices:
      - {name: sdb}
    - name: n2
      devices:
      - {name: sdb}
    - name: n3
      devices:
      - {name: sdb}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: {name: two, namespace: rook-ceph}
spec:
  failureDomain: host
  replicated: {size: 2}
  parameters: {min_size: '2'}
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
