{{- if .Values.webhook.enabled }}
{{- $certificate := include "roost.certificate" . | fromYaml }}
{{- if $certificate }}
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
  name: roost-operator-webhook
  namespace: {{ .Release.Namespace | quote }}
  labels:
    app.kubernetes.io/name: roost-operator
    app.kubernetes.io/component: webhook
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: roost-operator-webhook-tls
spec:
  selector:
    app.kubernetes.io/name: roost-operator
  ports:
  - {name: https, port: 443, targetPort: 9443}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: roost-operator
  {{- if not $certificate }}
  annotations:
    service.beta.openshift.io/inject-cabundle: "true"
  {{- end }}
webhooks:
- name: storageclusters.roost-operator.io
  admissionReviewVersions: [v1]
  clientConfig:
    {{- if $certificate }}
    caBundle: {{ get $certificate "ca.crt" | toJson }}
    {{- end }}
    service:
      name: roost-operator-webhook
      namespace: {{ .Release.Namespace | quote }}
      path: /validate-storagecluster
  rules:
  - apiGroups: [ocs.openshift.io]
    apiVersions: [v1]
    resources: [storageclusters]
    operations: [CREATE, UPDATE, DELETE]
  failurePolicy: Ignore
  sideEffects: None
  timeoutSeconds: 10
{{- end }}
