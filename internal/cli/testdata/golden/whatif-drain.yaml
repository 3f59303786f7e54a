findings:
- daemon: mon
  field: spec.placement.mon
  message: 'mon-a could not be scheduled: it must run where it can attach the PersistentVolume
    mon-node1; node1 (zone zone-1) is cordoned.'
  namespace: openshift-storage
  reason: NowhereToGo
  severity: warning
  storagecluster: e2e
- daemon: osd
  field: spec.storageDeviceSets[0]
  message: 'osd-2 and osd-5 could not be scheduled. For osd-2: Rook pins it to kubernetes.io/hostname=node1;
    it must run where it can attach the PersistentVolume osd0-node1; node1 (zone zone-1)
    is cordoned.'
  namespace: openshift-storage
  reason: NowhereToGo
  severity: warning
  storagecluster: e2e
results:
- assumed: 0
  moves:
  - daemon: mon
    from: node1
    name: mon-a
    state: pending
  - daemon: mgr
    from: node1
    name: mgr-b
    node: node2
    state: expected
  - daemon: osd
    from: node1
    name: osd-2
    set: data-1
    state: pending
  - daemon: osd
    from: node1
    name: osd-5
    set: data-1
    state: pending
  - daemon: rgw
    from: node1
    name: rgw-e2e-cephobjectstore-a
    node: node3
    state: expected
  - daemon: toolbox
    from: node1
    name: tools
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
    name: e2e-cephblockpool
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: e2e-cephfilesystem-metadata
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: e2e-cephfilesystem-data0
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: e2e-cephfilesystem-coded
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
  - afterMoves: 2
    atOnce: 2
    name: e2e-cephobjectstore.rgw.buckets.index
    needed: 2
    outcome: survives
    size: 3
    survives: true
  - afterMoves: 2
    atOnce: 2
    name: e2e-cephobjectstore.rgw.buckets.data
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
  storagecluster: e2e
