{{- if .Values.webhook.enabled }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/name: roost-operator
  name: roost-operator
  namespace: {{ $.Release.Namespace | toJson }}
spec:
  replicas: {{ .Values.replicas | toJson }}
  selector:
    matchLabels:
      app.kubernetes.io/name: roost-operator
  strategy: {}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: roost-operator
    spec:
      affinity: {{ .Values.affinity | toJson }}
      containers:
      - args:
        - --ceph-image=$(RELATED_IMAGE_CEPH)
        - --watch-namespaces=$(WATCH_NAMESPACE)
        - --anti-affinity-mode=$(ANTI_AFFINITY_MODE)
        - --anti-affinity-topology-key=$(ANTI_AFFINITY_TOPOLOGY_KEY)
        - --monitoring=$(MONITORING)
        - --monitoring-labels=$(MONITORING_LABELS)
        - --metrics-cert-dir=/etc/roost/metrics
        - --webhook-bind-address=:9443
        env:
        - name: RELATED_IMAGE_CEPH
          value: {{ .Values.cephImage | toJson }}
        - name: WATCH_NAMESPACE
          value: {{ join "," .Values.watchNamespaces | toJson }}
        - name: ANTI_AFFINITY_MODE
          value: {{ .Values.antiAffinity.mode | toJson }}
        - name: ANTI_AFFINITY_TOPOLOGY_KEY
          value: {{ .Values.antiAffinity.topologyKey | toJson }}
        - name: MONITORING
          value: {{ toString .Values.monitoring.enabled | toJson }}
        - name: MONITORING_LABELS
          value: {{ include "roost.monitoringLabels" . | toJson }}
        image: {{ .Values.image | toJson }}
        imagePullPolicy: {{ .Values.imagePullPolicy | toJson }}
        livenessProbe:
          httpGet:
            path: /healthz
            port: probes
          periodSeconds: 20
          timeoutSeconds: 5
        name: operator
        ports:
        - containerPort: 8443
          name: metrics
        - containerPort: 8081
          name: probes
        - containerPort: 9443
          name: webhook
        readinessProbe:
          httpGet:
            path: /readyz
            port: probes
          periodSeconds: 5
          timeoutSeconds: 5
        resources: {{ .Values.resources | toJson }}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /etc/roost/metrics
          name: metrics-cert
          readOnly: true
        - mountPath: /tmp/k8s-webhook-server/serving-certs
          name: webhook-cert
          readOnly: true
      imagePullSecrets: {{ .Values.imagePullSecrets | toJson }}
      nodeSelector: {{ .Values.nodeSelector | toJson }}
      priorityClassName: {{ .Values.priorityClassName | toJson }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: roost-operator
      tolerations: {{ .Values.tolerations | toJson }}
      volumes:
      - name: metrics-cert
        secret:
          optional: true
          secretName: roost-operator-metrics-tls
      - name: webhook-cert
        secret:
          secretName: roost-operator-webhook-tls
{{- else }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/name: roost-operator
  name: roost-operator
  namespace: {{ $.Release.Namespace | toJson }}
spec:
  replicas: {{ .Values.replicas | toJson }}
  selector:
    matchLabels:
      app.kubernetes.io/name: roost-operator
  strategy: {}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: roost-operator
    spec:
      affinity: {{ .Values.affinity | toJson }}
      containers:
      - args:
        - --ceph-image=$(RELATED_IMAGE_CEPH)
        - --watch-namespaces=$(WATCH_NAMESPACE)
        - --anti-affinity-mode=$(ANTI_AFFINITY_MODE)
        - --anti-affinity-topology-key=$(ANTI_AFFINITY_TOPOLOGY_KEY)
        - --monitoring=$(MONITORING)
        - --monitoring-labels=$(MONITORING_LABELS)
        - --metrics-cert-dir=/etc/roost/metrics
        env:
        - name: RELATED_IMAGE_CEPH
          value: {{ .Values.cephImage | toJson }}
        - name: WATCH_NAMESPACE
          value: {{ join "," .Values.watchNamespaces | toJson }}
        - name: ANTI_AFFINITY_MODE
          value: {{ .Values.antiAffinity.mode | toJson }}
        - name: ANTI_AFFINITY_TOPOLOGY_KEY
          value: {{ .Values.antiAffinity.topologyKey | toJson }}
        - name: MONITORING
          value: {{ toString .Values.monitoring.enabled | toJson }}
        - name: MONITORING_LABELS
          value: {{ include "roost.monitoringLabels" . | toJson }}
        image: {{ .Values.image | toJson }}
        imagePullPolicy: {{ .Values.imagePullPolicy | toJson }}
        livenessProbe:
          httpGet:
            path: /healthz
            port: probes
          periodSeconds: 20
          timeoutSeconds: 5
        name: operator
        ports:
        - containerPort: 8443
          name: metrics
        - containerPort: 8081
          name: probes
        readinessProbe:
          httpGet:
            path: /readyz
            port: probes
          periodSeconds: 5
          timeoutSeconds: 5
        resources: {{ .Values.resources | toJson }}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /etc/roost/metrics
          name: metrics-cert
          readOnly: true
      imagePullSecrets: {{ .Values.imagePullSecrets | toJson }}
      nodeSelector: {{ .Values.nodeSelector | toJson }}
      priorityClassName: {{ .Values.priorityClassName | toJson }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: roost-operator
      tolerations: {{ .Values.tolerations | toJson }}
      volumes:
      - name: metrics-cert
        secret:
          optional: true
          secretName: roost-operator-metrics-tls
{{- end }}
