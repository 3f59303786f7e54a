{{- if .Values.webhook.enabled }}
{{- $certificate := include "roost.certificate" . | fromYaml }}
{{- if $certificate }}
---
apiVersion: v1
kind: Secret
metadata:
  name: roost-operator-webhook-tls
  namespace: {{ .Release.Namespace | quote }}
type: kubernetes.io/tls
data: {{ toJson $certificate }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: roost-operator-webhook-tls
  labels:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/name: roost-operator
  name: roost-operator-webhook
  namespace: {{ $.Release.Namespace | toJson }}
spec:
  ports:
  - name: https
    port: 443
    targetPort: 9443
  selector:
    app.kubernetes.io/name: roost-operator
{{- if $certificate }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: roost-operator
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    caBundle: {{ get $certificate "ca.crt" | toJson }}
    service:
      name: roost-operator-webhook
      namespace: {{ $.Release.Namespace | toJson }}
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
{{- else }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  annotations:
    service.beta.openshift.io/inject-cabundle: "true"
  name: roost-operator
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: roost-operator-webhook
      namespace: {{ $.Release.Namespace | toJson }}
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
{{- end }}
{{- end }}
