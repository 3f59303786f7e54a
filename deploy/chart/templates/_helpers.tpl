{{- define "roost.monitoringLabels" -}}
{{- $pairs := list -}}
{{- range $key, $value := .Values.monitoring.labels }}{{ $pairs = append $pairs (printf "%s=%s" $key $value) }}{{ end -}}
{{- join "," $pairs -}}
{{- end -}}

{{/* The data of the webhook's Secret, or nothing on OpenShift. An upgrade keeps the certificate that is there, if its CA is too. */}}
{{- define "roost.certificate" -}}
{{- if not (.Capabilities.APIVersions.Has "security.openshift.io/v1") -}}
{{- $stored := (lookup "v1" "Secret" .Release.Namespace "roost-operator-webhook-tls").data | default dict -}}
{{- if get $stored "ca.crt" -}}
{{- toYaml $stored -}}
{{- else -}}
{{- $host := printf "roost-operator-webhook.%s.svc" .Release.Namespace -}}
{{- $ca := genCA "roost-operator" 3650 -}}
{{- $pair := genSignedCert "roost-operator-webhook" nil (list $host) 3650 $ca -}}
{{- toYaml (dict "ca.crt" (b64enc $ca.Cert) "tls.crt" (b64enc $pair.Cert) "tls.key" (b64enc $pair.Key)) -}}
{{- end -}}
{{- end -}}
{{- end -}}

{{/* Binds the "Role" or the "ClusterRole" to the subject "to": in the namespace "in", or else cluster-wide. */}}
{{- define "roost.binding" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if .in }}RoleBinding{{ else }}ClusterRoleBinding{{ end }}
metadata:
  name: {{ .Role | default .ClusterRole }}
  {{- with .in }}
  namespace: {{ quote . }}
  {{- end }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ if .Role }}Role{{ else }}ClusterRole{{ end }}
  name: {{ .Role | default .ClusterRole }}
subjects:
- {{ toJson .to }}
{{- end }}
