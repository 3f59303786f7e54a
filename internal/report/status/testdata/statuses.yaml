# Statuses that a real Rook operator wrote (Ceph 20.2.4), one entry for each change of phase, message, generation or health.
# t is seconds since all resources were created together; in "run", placement.all was edited at t=456.
# "failures" is from a run with a broken image.
run:
  cephcluster:
  - t: 0
    name: ocs-storagecluster-cephcluster
    generation: 1
    status: null
  - t: 2
    name: ocs-storagecluster-cephcluster
    generation: 2
    status: null
  - t: 2
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter: {}
        crashCollector: {}
        csi: {}
        mgr: {}
        mon: {}
        osd: {}
        rbdMirrorPeer: {}
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:14:23Z'
        lastTransitionTime: '2026-12-25T12:14:23Z'
        message: Detecting Ceph version
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Detecting Ceph version
      phase: Progressing
      state: Creating
  - t: 77
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: Uninitialized
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd: {}
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:15:38Z'
        lastTransitionTime: '2026-12-25T12:15:38Z'
        message: Configuring Ceph Mgr(s)
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring Ceph Mgr(s)
      phase: Progressing
      state: Creating
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 107
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd: {}
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:08Z'
        lastTransitionTime: '2026-12-25T12:16:08Z'
        message: Configuring Ceph OSDs
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring Ceph OSDs
      phase: Progressing
      state: Creating
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 124
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd: {}
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:25Z'
        lastTransitionTime: '2026-12-25T12:16:25Z'
        message: Processing OSD 2 on PVC "ocs-deviceset-2-data-0chvt8"
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Processing OSD 2 on PVC "ocs-deviceset-2-data-0chvt8"
      phase: Progressing
      state: Creating
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 141
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 2
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 144
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      ceph:
        capacity: {}
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_WARN
        lastChecked: '2026-12-25T12:16:43Z'
        versions:
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 8
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 2
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 217
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      ceph:
        capacity:
          bytesAvailable: 32125984768
          bytesTotal: 32212254720
          bytesUsed: 86269952
          lastUpdated: '2026-12-25T12:17:56Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:17:56Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 2
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 456
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32098332672
          bytesTotal: 32212254720
          bytesUsed: 113922048
          lastUpdated: '2026-12-25T12:21:14Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:21:14Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 2
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 466
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32098332672
          bytesTotal: 32212254720
          bytesUsed: 113922048
          lastUpdated: '2026-12-25T12:21:14Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:21:14Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:22:07Z'
        lastTransitionTime: '2026-12-25T12:22:07Z'
        message: Detecting Ceph version
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Detecting Ceph version
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 474
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32098332672
          bytesTotal: 32212254720
          bytesUsed: 113922048
          lastUpdated: '2026-12-25T12:22:11Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:22:11Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:22:15Z'
        lastTransitionTime: '2026-12-25T12:22:15Z'
        message: Configuring the Ceph cluster
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring the Ceph cluster
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 474
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32098332672
          bytesTotal: 32212254720
          bytesUsed: 113922048
          lastUpdated: '2026-12-25T12:22:11Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:22:11Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:22:15Z'
        lastTransitionTime: '2026-12-25T12:22:15Z'
        message: Configuring Ceph Mons
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring Ceph Mons
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 578
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32098099200
          bytesTotal: 32212254720
          bytesUsed: 114155520
          lastUpdated: '2026-12-25T12:23:30Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:23:30Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:23:58Z'
        lastTransitionTime: '2026-12-25T12:23:58Z'
        message: Configuring Ceph Mgr(s)
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring Ceph Mgr(s)
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 641
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32072847360
          bytesTotal: 32212254720
          bytesUsed: 139407360
          lastUpdated: '2026-12-25T12:24:35Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:24:35Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:25:02Z'
        lastTransitionTime: '2026-12-25T12:25:02Z'
        message: Configuring Ceph OSDs
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Configuring Ceph OSDs
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 642
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32072847360
          bytesTotal: 32212254720
          bytesUsed: 139407360
          lastUpdated: '2026-12-25T12:24:35Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:17:56Z'
        lastChecked: '2026-12-25T12:24:35Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:25:03Z'
        lastTransitionTime: '2026-12-25T12:25:03Z'
        message: Processing OSD 0 on PVC "ocs-deviceset-0-data-06p566"
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Processing OSD 0 on PVC "ocs-deviceset-0-data-06p566"
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 679
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32071553024
          bytesTotal: 32212254720
          bytesUsed: 140701696
          lastUpdated: '2026-12-25T12:25:39Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
          OSD_DOWN:
            message: 1 osds down
            severity: HEALTH_WARN
          OSD_HOST_DOWN:
            message: 1 host (1 osds) down
            severity: HEALTH_WARN
          OSD_ZONE_DOWN:
            message: 1 zone (1 osds) down
            severity: HEALTH_WARN
          PG_DEGRADED:
            message: 'Degraded data redundancy: 280/840 objects degraded (33.333%), 55 pgs degraded'
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_WARN
        lastChanged: '2026-12-25T12:25:39Z'
        lastChecked: '2026-12-25T12:25:39Z'
        previousHealth: HEALTH_OK
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:16:42Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      - lastHeartbeatTime: '2026-12-25T12:25:28Z'
        lastTransitionTime: '2026-12-25T12:25:28Z'
        message: Processing OSD 1 on PVC "ocs-deviceset-1-data-0xxnqx"
        reason: ClusterProgressing
        status: 'True'
        type: Progressing
      message: Processing OSD 1 on PVC "ocs-deviceset-1-data-0xxnqx"
      observedGeneration: 2
      phase: Progressing
      state: Creating
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 720
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32071553024
          bytesTotal: 32212254720
          bytesUsed: 140701696
          lastUpdated: '2026-12-25T12:25:39Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
          OSD_DOWN:
            message: 1 osds down
            severity: HEALTH_WARN
          OSD_HOST_DOWN:
            message: 1 host (1 osds) down
            severity: HEALTH_WARN
          OSD_ZONE_DOWN:
            message: 1 zone (1 osds) down
            severity: HEALTH_WARN
          PG_DEGRADED:
            message: 'Degraded data redundancy: 280/840 objects degraded (33.333%), 55 pgs degraded'
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_WARN
        lastChanged: '2026-12-25T12:25:39Z'
        lastChecked: '2026-12-25T12:25:39Z'
        previousHealth: HEALTH_OK
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:26:21Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 3
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 742
    name: ocs-storagecluster-cephcluster
    generation: 3
    status:
      ceph:
        capacity:
          bytesAvailable: 32069611520
          bytesTotal: 32212254720
          bytesUsed: 142643200
          lastUpdated: '2026-12-25T12:26:43Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
        fsid: e6316656-b396-4858-bb9a-77945dc81056
        health: HEALTH_OK
        lastChanged: '2026-12-25T12:26:43Z'
        lastChecked: '2026-12-25T12:26:43Z'
        previousHealth: HEALTH_WARN
        versions:
          mds:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          osd:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 11
          rgw:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 1
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:26:21Z'
        lastTransitionTime: '2026-12-25T12:16:42Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 3
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  cephblockpool:
  - t: 0
    name: builtin-mgr
    generation: 1
    status: null
  - t: 0
    name: ocs-storagecluster-cephblockpool
    generation: 1
    status: null
  - t: 0
    name: ocs-storagecluster-cephnfs-builtin-pool
    generation: 1
    status: null
  - t: 2
    name: builtin-mgr
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      phase: Progressing
  - t: 2
    name: ocs-storagecluster-cephblockpool
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      phase: Progressing
  - t: 2
    name: ocs-storagecluster-cephnfs-builtin-pool
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      phase: Progressing
  - t: 172
    name: builtin-mgr
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      observedGeneration: 1
      phase: Ready
      poolID: 1
  - t: 202
    name: ocs-storagecluster-cephblockpool
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      observedGeneration: 1
      phase: Ready
      poolID: 10
  - t: 218
    name: ocs-storagecluster-cephnfs-builtin-pool
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      observedGeneration: 1
      phase: Ready
      poolID: 2
  cephfilesystem:
  - t: 0
    name: ocs-storagecluster-cephfilesystem
    generation: 1
    status: null
  - t: 2
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status: null
  - t: 2
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: Uninitialized
      phase: Progressing
  - t: 221
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
      observedGeneration: 2
      phase: Progressing
  - t: 221
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
      observedGeneration: 2
      phase: Ready
  - t: 517
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
      observedGeneration: 2
      phase: Progressing
  - t: 517
    name: ocs-storagecluster-cephfilesystem
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
      observedGeneration: 2
      phase: Ready
  cephobjectstore:
  - t: 0
    name: ocs-storagecluster-cephobjectstore
    generation: 1
    status: null
  - t: 2
    name: ocs-storagecluster-cephobjectstore
    generation: 2
    status: null
  - t: 2
    name: ocs-storagecluster-cephobjectstore
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: Uninitialized
      endpoints:
        insecure:
        - http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
        secure: []
      phase: Progressing
      replicas: 0
      selector: app=rook-ceph-rgw,ceph_daemon_id=ocs-storagecluster-cephobjectstore,rgw=ocs-storagecluster-cephobjectstore,rook_cluster=openshift-storage,rook_object_store=ocs-storagecluster-cephobjectstore
  - t: 211
    name: ocs-storagecluster-cephobjectstore
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
      endpoints:
        insecure:
        - http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
        secure: []
      info:
        endpoint: http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
      observedGeneration: 2
      phase: Ready
      replicas: 1
      selector: app=rook-ceph-rgw,ceph_daemon_id=ocs-storagecluster-cephobjectstore,rgw=ocs-storagecluster-cephobjectstore,rook_cluster=openshift-storage,rook_object_store=ocs-storagecluster-cephobjectstore
  - t: 461
    name: ocs-storagecluster-cephobjectstore
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
      endpoints:
        insecure:
        - http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
        secure: []
      info:
        endpoint: http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
      observedGeneration: 2
      phase: Progressing
      replicas: 1
      selector: app=rook-ceph-rgw,ceph_daemon_id=ocs-storagecluster-cephobjectstore,rgw=ocs-storagecluster-cephobjectstore,rook_cluster=openshift-storage,rook_object_store=ocs-storagecluster-cephobjectstore
  - t: 510
    name: ocs-storagecluster-cephobjectstore
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
      endpoints:
        insecure:
        - http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
        secure: []
      info:
        endpoint: http://rook-ceph-rgw-ocs-storagecluster-cephobjectstore.openshift-storage.svc:80
      observedGeneration: 2
      phase: Ready
      replicas: 1
      selector: app=rook-ceph-rgw,ceph_daemon_id=ocs-storagecluster-cephobjectstore,rgw=ocs-storagecluster-cephobjectstore,rook_cluster=openshift-storage,rook_object_store=ocs-storagecluster-cephobjectstore
  cephnfs:
  - t: 0
    name: ocs-storagecluster-cephnfs
    generation: 1
    status: null
  - t: 1
    name: ocs-storagecluster-cephnfs
    generation: 2
    status: null
  - t: 173
    name: ocs-storagecluster-cephnfs
    generation: 2
    status:
      cephx:
        daemon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
      observedGeneration: 2
      phase: Ready
  cephobjectstoreuser:
  - t: 0
    name: ocs-storagecluster-cephobjectstoreuser
    generation: 1
    status: null
  - t: 0
    name: prometheus-user
    generation: 1
    status: null
  - t: 155
    name: ocs-storagecluster-cephobjectstoreuser
    generation: 1
    status:
      phase: ReconcileFailed
  - t: 157
    name: prometheus-user
    generation: 1
    status:
      phase: ReconcileFailed
  - t: 253
    name: ocs-storagecluster-cephobjectstoreuser
    generation: 1
    status:
      info:
        secretName: rook-ceph-object-user-ocs-storagecluster-cephobjectstore-ocs-storagecluster-cephobjectstoreuser
      observedGeneration: 1
      phase: Ready
  - t: 262
    name: prometheus-user
    generation: 1
    status:
      info:
        secretName: rook-ceph-object-user-ocs-storagecluster-cephobjectstore-prometheus-user
      observedGeneration: 1
      phase: Ready
  cephfilesystemsubvolumegroup:
  - t: 0
    name: csi
    generation: 1
    status: null
  - t: 2
    name: csi
    generation: 1
    status:
      info:
        clusterID: 5bb69c306a7d011c3e91c3cec112fb7a
        pinning: distributed=1
      phase: Progressing
  - t: 224
    name: csi
    generation: 1
    status:
      info:
        clusterID: 5bb69c306a7d011c3e91c3cec112fb7a
        pinning: distributed=1
      observedGeneration: 1
      phase: Ready
failures:
  cephcluster:
  - t: 117
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd: {}
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:02:13Z'
        lastTransitionTime: '2026-12-25T12:02:13Z'
        message: "failed to create cluster: failed to start ceph osds: 3 failures encountered while running osds on nodes in namespace \"openshift-storage\". \nfailed to provision OSD(s) on PVC ocs-deviceset-1-data-0ll6mw.\
          \ &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device mapper version: failed to find device mapper version. /dev/mapper/control: open failed: No such device\nFailure to communicate\
          \ with kernel device-mapper driver.\nCheck that device-mapper is available in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and kernel driver (unknown version).\nCommand failed.\n\
          Library version:   1.02.205 (2025-02-27): exit status 1}\nfailed to provision OSD(s) on PVC ocs-deviceset-0-data-09hkhv. &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device\
          \ mapper version: failed to find device mapper version. /dev/mapper/control: open failed: No such device\nFailure to communicate with kernel device-mapper driver.\nCheck that device-mapper is\
          \ available in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and kernel driver (unknown version).\nCommand failed.\nLibrary version:   1.02.205 (2025-02-27): exit status 1}\nfailed\
          \ to provision OSD(s) on PVC ocs-deviceset-2-data-0crtjs. &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device mapper version: failed to find device mapper version. /dev/mapper/control:\
          \ open failed: No such device\nFailure to communicate with kernel device-mapper driver.\nCheck that device-mapper is available in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and\
          \ kernel driver (unknown version).\nCommand failed.\nLibrary version:   1.02.205 (2025-02-27): exit status 1}"
        reason: ClusterProgressing
        status: 'False'
        type: Progressing
      message: "failed to create cluster: failed to start ceph osds: 3 failures encountered while running osds on nodes in namespace \"openshift-storage\". \nfailed to provision OSD(s) on PVC ocs-deviceset-1-data-0ll6mw.\
        \ &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device mapper version: failed to find device mapper version. /dev/mapper/control: open failed: No such device\nFailure to communicate\
        \ with kernel device-mapper driver.\nCheck that device-mapper is available in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and kernel driver (unknown version).\nCommand failed.\n\
        Library version:   1.02.205 (2025-02-27): exit status 1}\nfailed to provision OSD(s) on PVC ocs-deviceset-0-data-09hkhv. &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device\
        \ mapper version: failed to find device mapper version. /dev/mapper/control: open failed: No such device\nFailure to communicate with kernel device-mapper driver.\nCheck that device-mapper is available\
        \ in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and kernel driver (unknown version).\nCommand failed.\nLibrary version:   1.02.205 (2025-02-27): exit status 1}\nfailed to provision\
        \ OSD(s) on PVC ocs-deviceset-2-data-0crtjs. &{OSDs:[] Status:failed PvcBackedOSD:true Message:failed to print device mapper version: failed to find device mapper version. /dev/mapper/control: open\
        \ failed: No such device\nFailure to communicate with kernel device-mapper driver.\nCheck that device-mapper is available in the kernel.\nIncompatible libdevmapper 1.02.205 (2025-02-27) and kernel\
        \ driver (unknown version).\nCommand failed.\nLibrary version:   1.02.205 (2025-02-27): exit status 1}"
      phase: Progressing
      state: Error
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  - t: 434
    name: ocs-storagecluster-cephcluster
    generation: 2
    status:
      ceph:
        capacity:
          bytesAvailable: 32128204800
          bytesTotal: 32212254720
          bytesUsed: 84049920
          lastUpdated: '2026-12-25T12:07:28Z'
        details:
          AUTH_INSECURE_CLIENT_KEY_TYPE:
            message: 1 auth client entities with insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_ALLOWED:
            message: Monitors are configured to allow auth using insecure key types
            severity: HEALTH_WARN
          AUTH_INSECURE_KEYS_CREATABLE:
            message: Monitors are configured to allow creation of insecure key types
            severity: HEALTH_WARN
          MGR_MODULE_ERROR:
            message: 'Module ''devicehealth'' has failed: disk I/O error'
            severity: HEALTH_ERR
          OSD_DOWN:
            message: 3 osds down
            severity: HEALTH_WARN
          OSD_HOST_DOWN:
            message: 3 hosts (3 osds) down
            severity: HEALTH_WARN
          OSD_ROOT_DOWN:
            message: 1 root (3 osds) down
            severity: HEALTH_WARN
          OSD_ZONE_DOWN:
            message: 3 zones (3 osds) down
            severity: HEALTH_WARN
          RECENT_MGR_MODULE_CRASH:
            message: 1 mgr modules have recently crashed
            severity: HEALTH_WARN
        fsid: c41b3e7c-2d82-4040-8d51-ccdb51703068
        health: HEALTH_ERR
        lastChanged: '2026-12-25T12:07:28Z'
        lastChecked: '2026-12-25T12:07:28Z'
        previousHealth: HEALTH_WARN
        versions:
          mgr:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 2
          mon:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 3
          overall:
            ceph version 20.2.4 (7f793731f1b39eb4f465e960113d2363c311b964) tentacle (stable - RelWithDebInfo): 5
      cephx:
        admin: {}
        cephExporter:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        crashCollector:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        csi:
          keyCephVersion: Uninitialized
        mgr:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        mon:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
        osd:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes256k
        rbdMirrorPeer:
          keyCephVersion: 20.2.4-0
          keyGeneration: 1
          keyType: aes
      conditions:
      - lastHeartbeatTime: '2026-12-25T12:06:30Z'
        lastTransitionTime: '2026-12-25T12:06:30Z'
        message: Cluster created successfully
        reason: ClusterCreated
        status: 'True'
        type: Ready
      message: Cluster created successfully
      observedGeneration: 2
      phase: Ready
      state: Created
      storage:
        deviceClasses:
        - name: ssd
        osd:
          migrationStatus: {}
          storeType:
            bluestore: 3
      version:
        image: localhost/rook-ceph:dev
        version: 20.2.4-0
  cephblockpool:
  - t: 129
    name: builtin-mgr
    generation: 1
    status:
      cephx:
        peerToken: {}
      info:
        failureDomain: zone
        type: Replicated
      phase: Failure
