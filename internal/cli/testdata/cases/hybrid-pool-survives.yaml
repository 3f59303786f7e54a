apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {name: storage, namespace: openshift-storage}
spec:
  flexibleScaling: true
  monDataDirHostPath: /var/lib/rook
  managedResources:
    cephFilesystems:
      dataPoolSpec:
        parameters: {min_size: '1'}
        replicated:
          size: 2
          hybridStorage: {primaryDeviceClass: ssd, secondaryDeviceClass: hdd}
  storageDeviceSets:
  - name: ssd
    count: 3
    replica: 1
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests: {storage: 512Gi}
    deviceClass: ssd
  - name: hdd
    count: 3
    replica: 1
    portable: false
    dataPVCTemplate:
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources:
          requests: {storage: 512Gi}
    deviceClass: hdd
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1, cluster.ocs.openshift.io/openshift-storage: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {kubernetes.io/hostname: n2, cluster.ocs.openshift.io/openshift-storage: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: n3
  labels: {kubernetes.io/hostname: n3, cluster.ocs.openshift.io/openshift-storage: ''}
