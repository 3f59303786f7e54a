apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: c, namespace: rook-ceph}
spec:
  dataDirHostPath: /var/lib/rook
  mon: {count: 3}
  storage:
    storageClassDeviceSets:
    - name: s
      count: 6
      portable: true
      placement:
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values: [rook-ceph-osd, rook-ceph-osd-prepare]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: gp2
          volumeMode: Block
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {kubernetes.io/hostname: a1, topology.kubernetes.io/zone: a}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {kubernetes.io/hostname: b1, topology.kubernetes.io/zone: b}
---
apiVersion: v1
kind: Node
metadata:
  name: c1
  labels: {kubernetes.io/hostname: c1, topology.kubernetes.io/zone: c}
---
apiVersion: v1
kind: Node
metadata:
  name: ma
  labels: {kubernetes.io/hostname: ma, topology.kubernetes.io/zone: a}
spec:
  taints:
  - {key: node-role.kubernetes.io/master, effect: NoSchedule}
---
apiVersion: v1
kind: Node
metadata:
  name: mb
  labels: {kubernetes.io/hostname: mb, topology.kubernetes.io/zone: b}
spec:
  taints:
  - {key: node-role.kubernetes.io/master, effect: NoSchedule}
---
apiVersion: v1
kind: Node
metadata:
  name: mc
  labels: {kubernetes.io/hostname: mc, topology.kubernetes.io/zone: c}
spec:
  taints:
  - {key: node-role.kubernetes.io/master, effect: NoSchedule}
