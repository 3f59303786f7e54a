---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: roost-operator
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: roost-operator-webhook
      namespace: roost-system
      path: /validate-storagecluster
  failurePolicy: Ignore
  name: storageclusters.roost-operator.io
  rules:
  - apiGroups:
    - ocs.openshift.io
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    - DELETE
    resources:
    - storageclusters
  sideEffects: None
  timeoutSeconds: 10
