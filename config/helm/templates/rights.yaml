[[ .Rights -]]
{{- range $namespace := .Values.watchNamespaces }}
[[ .WatchedIn -]]
{{- else }}
[[ .WatchedEverywhere -]]
{{- end }}
{{- range $namespace := append (.Values.secretNamespaces | default list) .Release.Namespace | uniq }}
[[ .SecretsIn -]]
{{- end }}
