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
[[ .Webhook -]]
{{- end }}
