findings:
- field: ""
  message: No CSI pods run for openshift-storage.rbd.csi.ceph.com, openshift-storage.cephfs.csi.ceph.com
    and openshift-storage.nfs.csi.ceph.com, so no volume can be provisioned or mounted.
    If this lasts, install ceph-csi-operator in the namespace openshift-storage, from
    Rook's deploy/examples/csi-operator.yaml, or see its log.
  namespace: openshift-storage
  reason: CSIOperatorMissing
  severity: warning
  storagecluster: e2e
- field: spec.mirroring.enabled
  message: Ceph runs on the pod network, where a mirroring peer in another Kubernetes
    cluster cannot reach its mons and OSDs. Set spec.hostNetwork, or use Multus or
    spec.network.multiClusterService, unless you route both clusters' pod and Service
    networks.
  namespace: openshift-storage
  reason: PeersCannotConnect
  severity: warning
  storagecluster: e2e
- field: spec.managedResources.cephObjectStores.tlsSecretName
  message: Roost has not checked that the Secret e2e-gateway exists, which takes the
    permission to get Secrets. Without that Secret, the object gateways do not start.
  namespace: openshift-storage
  reason: SecretMissing
  severity: info
  storagecluster: e2e
pods:
- affinity:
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
            - rook-ceph-mon
        topologyKey: topology.kubernetes.io/zone
      - labelSelector:
          matchLabels:
            app: rook-ceph-mon
        topologyKey: kubernetes.io/hostname
  count: 3
  daemon: mon
  eligibleNodes:
  - node1
  - node2
  - node3
  namespace: openshift-storage
  nodeSelector: null
  pinned: false
  replicas:
  - daemon: mon
    name: mon-a
    node: node1
    state: running
  - daemon: mon
    name: mon-b
    node: node2
    state: running
  - daemon: mon
    name: mon-c
    node: node3
    state: running
  requests:
    cpu: 100m
    memory: 256Mi
  resource: e2e-cephcluster
  rules:
  - field: spec.placement.all.nodeAffinity
    kind: nodeAffinity
    origin: default
    rule: on nodes with cluster.ocs.openshift.io/openshift-storage
    source: the default of spec.placement.all.nodeAffinity
  - field: spec.placement.all.tolerations
    kind: tolerations
    origin: default
    rule: tolerates node.ocs.openshift.io/storage=true:NoSchedule
    source: the default of spec.placement.all.tolerations
  - kind: tolerations
    origin: rook
    rule: tolerates node.kubernetes.io/unreachable:NoExecute for 5s
    source: Rook
  - field: spec.placement.mon.podAntiAffinity
    kind: podAntiAffinity
    origin: default
    rule: anti-affinity to pods with app=rook-ceph-mon, by topology.kubernetes.io/zone
    source: the default of spec.placement.mon.podAntiAffinity
  - kind: podAntiAffinity
    origin: rook
    rule: anti-affinity to pods with app=rook-ceph-mon, by kubernetes.io/hostname
    source: Rook
  set: ""
  storagecluster: e2e
  tolerations:
  - effect: NoSchedule
    key: node.ocs.openshift.io/storage
    operator: Equal
    value: "true"
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 5
  topologySpreadConstraints: null
