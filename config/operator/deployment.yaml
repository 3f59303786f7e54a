apiVersion: apps/v1
kind: Deployment
metadata:
  name: roost-operator
  namespace: roost-system
  labels: {app.kubernetes.io/name: roost-operator}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: roost-operator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: roost-operator}
    spec:
      serviceAccountName: roost-operator
      # No user is named: the image has one, and OpenShift picks its own.
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      nodeSelector: {kubernetes.io/os: linux}
      tolerations:
      - {key: node.ocs.openshift.io/storage, value: "true", effect: NoSchedule}
      containers:
      - name: operator
        # The tag is the version of the bundle, the chart and the archives.
        image: ghcr.io/roost-operator/roost-operator:v0.1.0
        imagePullPolicy: IfNotPresent
        # A Subscription can set variables, but no arguments.
        args:
        - --ceph-image=$(RELATED_IMAGE_CEPH)
        - --watch-namespaces=$(WATCH_NAMESPACE)
        - --anti-affinity-mode=$(ANTI_AFFINITY_MODE)
        - --anti-affinity-topology-key=$(ANTI_AFFINITY_TOPOLOGY_KEY)
        - --monitoring=$(MONITORING)
        - --monitoring-labels=$(MONITORING_LABELS)
        - --metrics-cert-dir=/etc/roost/metrics
        env:
        - {name: RELATED_IMAGE_CEPH, value: "quay.io/ceph/ceph:v20.2.4"}
        - {name: WATCH_NAMESPACE, value: ""}
        - {name: ANTI_AFFINITY_MODE, value: ""}
        - {name: ANTI_AFFINITY_TOPOLOGY_KEY, value: ""}
        - {name: MONITORING, value: "true"}
        - {name: MONITORING_LABELS, value: ""}
        ports:
        - {name: metrics, containerPort: 8443}
        - {name: probes, containerPort: 8081}
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          periodSeconds: 5
          timeoutSeconds: 5
        # Its memory grows with the number of nodes, so no one limit would suit.
        resources:
          requests: {cpu: 50m, memory: 128Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: metrics-cert, mountPath: /etc/roost/metrics, readOnly: true}
      volumes:
      - name: metrics-cert
        secret: {secretName: roost-operator-metrics-tls, optional: true}
