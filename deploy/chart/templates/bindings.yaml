{{- $home := .Release.Namespace }}
{{- $operator := dict "kind" "ServiceAccount" "name" "roost-operator" "namespace" $home }}
{{- $prometheus := dict "kind" "ServiceAccount" "name" "prometheus-k8s" "namespace" "openshift-monitoring" }}

{{- include "roost.binding" (dict "ClusterRole" "roost-operator" "to" $operator) }}
{{- include "roost.binding" (dict "Role" "roost-operator" "to" $operator "in" $home) }}
{{- include "roost.binding" (dict "Role" "roost-operator-monitoring" "to" $operator "in" $home) }}
{{- include "roost.binding" (dict "ClusterRole" "roost-prometheus" "to" $prometheus "in" $home) }}

{{- range .Values.watchNamespaces }}
{{- include "roost.binding" (dict "ClusterRole" "roost-operator-watched" "to" $operator "in" .) }}
{{- else }}
{{- include "roost.binding" (dict "ClusterRole" "roost-operator-watched" "to" $operator) }}
{{- end }}

{{- range append (.Values.secretNamespaces | default list) $home | uniq }}
{{- include "roost.binding" (dict "ClusterRole" "roost-operator-secrets" "to" $operator "in" .) }}
{{- end }}
