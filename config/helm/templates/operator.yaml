{{- if .Values.webhook.enabled }}
[[ .WithWebhook -]]
{{- else }}
[[ .WithoutWebhook -]]
{{- end }}
