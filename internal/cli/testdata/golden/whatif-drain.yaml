findings:
- daemon: mon
  field: spec.placement.mon
  message: 'mon-b would have nowhere to go: it must stay with the volume mon-node1;
    node1 (zone zone-1) is cordoned.'
  namespace: openshift-storage
  reason: NowhereToGo
  severity: warning
  storagecluster: storage
- daemon: osd
  field: spec.storageDeviceSets[0]
  message: 'osd-2 would have nowhere to go: Rook ties it to topology.kubernetes.io/zone=zone-1;
    it must stay with the volume osd-node1; node1 (zone zone-1) is cordoned.'
  namespace: openshift-storage
  reason: NowhereToGo
  severity: warning
  storagecluster: storage
results:
- assumed: 0
  moves:
  - daemon: mon
    from: node1
    name: mon-b
    state: pending
  - daemon: mgr
    from: node1
    name: mgr-b
    node: node3
    state: expected
  - daemon: osd
    from: node1
    name: osd-2
    set: data-2
    state: pending
  - daemon: mds
    from: node1
    name: mds-storage-cephfilesystem-b
    node: node3
    state: expected
  namespace: openshift-storage
  nodes:
  - node1
  pools:
  - afterMoves: 2
    atOnce: 2
    name: .mgr
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: storage-cephblockpool
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: storage-cephfilesystem-metadata
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: storage-cephfilesystem-data0
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: .nfs
    needed: 2
    outcome: survives
    size: 3
    survives: true
  quorum:
    afterMoves: 2
    atOnce: 2
    needed: 2
    outcome: survives
    size: 3
    survives: true
  replacements:
  - daemon: mon
    name: a new mon
    new: true
    state: pending
  storagecluster: storage
