---
apiVersion: ceph.rook.io/v1
kind: CephNFS
metadata:
  annotations:
    roost-operator.io/applied-spec: 4c648d105b5bfb845af26831
  creationTimestamp: '2026-12-26T08:07:39Z'
  generation: 2
  labels:
    app.kubernetes.io/managed-by: roost
    roost-operator.io/storagecluster: e2e
  name: my-own-nfs
  namespace: openshift-storage
spec:
  rados: {}
  security: null
  server:
    active: 1
    placement:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: cluster.ocs.openshift.io/openshift-storage
              operator: Exists
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchExpressions:
            - key: app
              operator: In
              values:
              - rook-ceph-nfs
          topologyKey: kubernetes.io/hostname
      tolerations:
      - effect: NoSchedule
        key: node.ocs.openshift.io/storage
        operator: Equal
        value: 'true'
    priorityClassName: system-cluster-critical
    resources:
      requests:
        cpu: 40m
        memory: 256Mi
status:
  observedGeneration: 2
  phase: Ready
