# The StorageClass makes volumes in three zones only, so mons and OSDs stay in those.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: three-zones
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - {key: topology.kubernetes.io/zone, values: [zone-a, zone-b, zone-c]}
---
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
spec:
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      spec:
        storageClassName: three-zones
        resources:
          requests:
            storage: 512Gi
