findings:
- daemon: mon
  field: spec.placement.all.tolerations
  fix: |-
    spec:
      placement:
        all:
          tolerations:
          - effect: NoSchedule
            key: gpu
            operator: Equal
            value: "yes"
  message: 'mon needs 3 zones and 2 have a usable node: worker-5 (zone c) has taint
    gpu=yes:NoSchedule; apps-1 (zone c) does not match cluster.ocs.openshift.io/openshift-storage
    (the default of spec.placement.all.nodeAffinity); worker-1, worker-2, worker-3
    and worker-4 have one mon in their zone already (the default of spec.placement.mon.podAntiAffinity).
    Add a toleration for the taint under spec.placement.all.tolerations, or add a
    storage node in zone c.'
  namespace: openshift-storage
  node: worker-5
  reason: Unschedulable
  severity: error
  storagecluster: storage
- daemon: osd
  field: spec.placement.all.tolerations
  fix: |-
    spec:
      placement:
        all:
          tolerations:
          - effect: NoSchedule
            key: gpu
            operator: Equal
            value: "yes"
  message: 'Only 2 of the 3 pods of osd (device set data) can be scheduled. For the
    next prepare job: worker-5 (zone c) has taint gpu=yes:NoSchedule; apps-1 (zone
    c) does not match cluster.ocs.openshift.io/openshift-storage (the default of spec.placement.all.nodeAffinity);
    worker-1, worker-2, worker-3 and worker-4 have 1 of these pods in their zone,
    and the topology spread constraint allows no more while only 2 of 3 zones (minDomains)
    are usable (the default of spec.placement.osd.topologySpreadConstraints). Add
    a toleration for the taint under spec.placement.all.tolerations, or add a storage
    node in zone c.'
  namespace: openshift-storage
  node: worker-5
  reason: Unschedulable
  severity: error
  storagecluster: storage
- daemon: csi-plugin
  field: spec.placement.csi-plugin
  fix: |-
    spec:
      placement:
        csi-plugin:
          tolerations:
          - effect: NoSchedule
            key: gpu
            operator: Exists
  message: 'Pods on worker-5 cannot mount Ceph''s volumes: the CSI node plugin does
    not tolerate gpu=yes:NoSchedule. If those pods need volumes, add a toleration
    under spec.placement.csi-plugin.tolerations.'
  namespace: openshift-storage
  reason: CannotMount
  severity: warning
  storagecluster: storage
