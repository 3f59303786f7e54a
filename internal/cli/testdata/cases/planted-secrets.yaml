apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata:
  name: storage
  namespace: openshift-storage
  annotations: {note: SEKRET01}
spec:
  nfs: {enable: true}
  placement:
    all:
      tolerations:
      - {key: infra, operator: Exists, effect: NoSchedule}
  externalStorage: {onboardingTicket: SEKRET04, connectionString: "user:SEKRET05@host:6789", storageProviderEndpoint: "admin:SEKRET06@host"}
  backingStorageClasses:
  - {metadata: {name: b}, provisioner: x, parameters: {restuserkey: SEKRET07, password: SEKRET08}}
  multiCloudGateway:
    externalPgConfig: {pgSecretName: pg}
    dbStorageClassName: x
  managedResources:
    cephCluster:
      cephConfig:
        global: {rgw_keystone_admin_password: SEKRET09, rgw_ldap_secret: "90210909", mgr/dashboard/GRAFANA_API_PASSWORD: SEKRET10, rgw_crypt_default_encryption_key: SEKRET11}
        mgr: {mgr/influx/password: SEKRET12, mgr/smtp_pwd: "90210910"}
      healthCheck:
        livenessProbe:
          mon: {probe: {exec: {command: [sh, -c, "curl -u a:SEKRET13 x"]}}}
          mgr: {probe: {httpGet: {port: 80, path: "/h?token=SEKRET14", httpHeaders: [{name: Authorization, value: SEKRET15}]}}}
      security:
        kms: {connectionDetails: {VAULT_TOKEN: SEKRET16}, tokenSecretName: t}
    cephBlockPools:
      poolSpec: {parameters: {note: SEKRET17}}
    cephNonResilientPools: {parameters: {x: SEKRET18}}
  storageDeviceSets:
  - name: data
    count: 1
    replica: 3
    portable: true
    dataPVCTemplate:
      metadata: {annotations: {luksKey: SEKRET19}}
      spec:
        storageClassName: block
        accessModes: [ReadWriteOnce]
        volumeMode: Block
        resources: {requests: {storage: 512Gi}}
